"""Draws a fan and the gusts of its breeze."""

import math
from typing import Any

from game.content.level import Level, MapObject
from game.core.geometry import along
from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.gfx.pixels import chance
from game.kinds.toys.fan import FAN, FanState, FanView
from game.view.effects.particle_sprites import soap_bubble
from game.view.effects.telegraph_strokes import pointing
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.wiring import NO_WIRE, wire_of

MOST_GUSTS = 600  # from one fan; a vast one has them further apart


def _fan(scene: Scene, fan: FanView, level: Level) -> None:
    is_on, about = fan.state == FanState.ON, FAN.properties_in(level, fan.id)
    set_down(scene, fan, f"thing/fan/{wire_of(level, fan.id)}", int(scene.seconds * 24 * is_on), radius=44)
    width, speed, wire = about.width, about.speed, wire_of(level, fan.id)
    arrow = pointing(shapes.chevron, 17 * scene.scale, "#bfeaff" if wire == NO_WIRE else WIRE_COLOURS[wire], fan.angle)
    for number in range(round(min(MOST_GUSTS, fan.radius * width / 11_000) * is_on)):
        blown = (scene.seconds * (speed + 200) / fan.radius + number * 0.618) % 1
        aside = width / 2 * (2 * chance(number, 1) - 1) * min(1.0, 0.15 + blown * 4)
        x, y = along(fan, fan.angle, 40 + blown * (fan.radius - 40))
        sprite = arrow if number % 2 else soap_bubble((8 + number % 3 * 3) * scene.scale)
        scene.hang(sprite, x - math.sin(fan.angle) * aside, y + math.cos(fan.angle) * aside, fan.z + 70)


def _sheets_for(fan: MapObject[Any], level: Level) -> list[str]:
    return [f"thing/fan/{wire_of(level, fan.id)}"]


LOOK = Look(FanView, _fan, sheets_for=_sheets_for, badge_at=lambda fan: (0, 230))
