"""Draws a hair-dryer and the streaks of its draught, in the air where bubbles meet them."""

import math
from typing import Any

from game.content.level import Level, MapObject
from game.core.maths import clamp
from game.gfx.pixels import chance
from game.kinds.foam.dryer import DRAUGHT_CLIMB, DRAUGHT_HEIGHT, DRYER, NOZZLE_HEIGHT, DryerView
from game.view.effects.streaks import ARROW, streak_at
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.wiring import wire_of

_GUST_AREA = 9000  # px² of draught to each streak
_MOST_GUSTS = 60
_GUST_LIFE = 0.7  # s


def _dryer(scene: Scene, dryer: DryerView, level: Level) -> None:
    figure = set_down(scene, dryer, f"thing/dryer/{wire_of(level, dryer.id)}", radius=44)
    figure.rect.x += round(1.5 * dryer.power * scene.scale * math.sin(scene.seconds * 70))
    if dryer.power < 0.5:
        return
    properties, cos, sin = DRYER.properties_in(level, dryer.id), math.cos(dryer.angle), math.sin(dryer.angle)
    reach, spread, wire = properties.reach, properties.spread, wire_of(level, dryer.id)
    for gust in range(min(_MOST_GUSTS, round(2 * reach * spread / _GUST_AREA))):
        life = (scene.seconds / _GUST_LIFE + gust * 0.618) % 1
        ahead = 70 + chance(gust, 1) * max(0, reach - 250) + 180 * life
        aside = (2 * (gust * 0.382 % 1) - 1) * min(spread, 0.6 * ahead)
        x, y = dryer.x + ahead * cos - aside * sin, dryer.y + ahead * sin + aside * cos
        if streak := streak_at(scene, dryer.angle, 1 if gust % 3 else ARROW, life, wire):
            climbed = clamp((ahead - 70) / (DRAUGHT_CLIMB - 70))
            scene.hang(streak, x, y, dryer.z + NOZZLE_HEIGHT + (DRAUGHT_HEIGHT - NOZZLE_HEIGHT) * climbed)


def _sheets_for(dryer: MapObject[Any], level: Level) -> list[str]:
    return [f"thing/dryer/{wire_of(level, dryer.id)}"]


LOOK = Look(DryerView, _dryer, sheets_for=_sheets_for, badge_at=lambda dryer: (0, 190))
