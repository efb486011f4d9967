"""Draws a hair-dryer and its draught: in the air where bubbles meet it, and as a lane of shadows on the water."""

import math
from typing import Any

from game.content.level import Level, MapObject
from game.core.command import Vec
from game.core.maths import clamp
from game.gfx import shapes, sprites
from game.gfx.atlas import WIRE_COLOURS, Sprite
from game.gfx.cache import cached
from game.gfx.pixels import chance, see_through
from game.kinds.finds.glow_star import GlowStarState, GlowStarView
from game.kinds.foam.dryer import DRAUGHT_CLIMB, DRAUGHT_HEIGHT, DRYER, NOZZLE_HEIGHT, DryerProperties, DryerView
from game.kinds.foam.net import MOUTH_HEIGHT, NetView
from game.kinds.switches.target import TargetView
from game.view.effects.particle_sprites import emblem
from game.view.effects.streaks import streak_at
from game.view.look import Look
from game.view.scene import Scene
from game.view.tether import add_beads
from game.view.things.placing import set_down
from game.view.wiring import NO_WIRE, wire_of

_NOZZLE = 70  # px ahead of its foot
_ARROW, _ARROW_GAP = 38, 260  # px
_GONE_AT, _SHRINKS_OVER, _SIZES = 70, 70, 6  # px from an aim, px, and sizes on the way
_BULLSEYE = 58  # px above a target's foot
_LANE_MARK, _LANE_GAP = 30, 130  # px
_LANE_WIDTH = 0.8  # share of the spread, to the middle of the outer marks
_GUST_AREA = 14000  # px² of draught to each streak
_MOST_GUSTS = 60
_GUST_LIFE = 0.7  # s


def _dryer(scene: Scene, dryer: DryerView, level: Level) -> None:
    figure = set_down(scene, dryer, f"thing/dryer/{wire_of(level, dryer.id)}", radius=44)
    figure.rect.x += round(1.5 * dryer.power * scene.scale * math.sin(scene.seconds * 70))
    if dryer.power < 0.5:
        return
    properties, wire = DRYER.properties_in(level, dryer.id), wire_of(level, dryer.id)
    _add_lane(scene, dryer, properties)
    _add_gusts(scene, dryer, properties)
    _add_arrows(scene, dryer, properties, WIRE_COLOURS[wire])


def _spot(dryer: DryerView, ahead: float, aside: float) -> Vec:
    cos, sin = math.cos(dryer.angle), math.sin(dryer.angle)
    return dryer.x + ahead * cos - aside * sin, dryer.y + ahead * sin + aside * cos


def _height(dryer: DryerView, ahead: float) -> float:
    climbed = clamp((ahead - _NOZZLE) / (DRAUGHT_CLIMB - _NOZZLE))
    return dryer.z + NOZZLE_HEIGHT + (DRAUGHT_HEIGHT - NOZZLE_HEIGHT) * climbed


def _add_lane(scene: Scene, dryer: DryerView, draught: DryerProperties) -> None:
    """Add the shadow of the draught, as rows of chevrons. A bubble whose own shadow is among them is blown along."""
    mark = _shadow_of_an_arrow(_LANE_MARK * scene.scale, dryer.angle)
    rows = max(2, round(2 * draught.spread / _LANE_GAP))
    for ahead in range(int(scene.seconds * draught.speed) % _LANE_GAP, int(draught.reach), _LANE_GAP):
        for row in range(rows + 1):
            scene.lay(mark, *_spot(dryer, ahead, draught.spread * _LANE_WIDTH * (2 * row / rows - 1)))


def _add_gusts(scene: Scene, dryer: DryerView, draught: DryerProperties) -> None:
    for gust in range(min(_MOST_GUSTS, round(2 * draught.reach * draught.spread / _GUST_AREA))):
        life = (scene.seconds / _GUST_LIFE + gust * 0.618) % 1
        ahead = _NOZZLE + chance(gust, 1) * max(0, draught.reach - 250) + 180 * life
        aside = (2 * (gust * 0.382 % 1) - 1) * min(draught.spread, 0.6 * ahead)
        if streak := streak_at(scene, dryer.angle, 1, life, NO_WIRE):
            scene.hang(streak, *_spot(dryer, ahead, aside), _height(dryer, ahead))


def _add_arrows(scene: Scene, dryer: DryerView, draught: DryerProperties, colour: str) -> None:
    """Add a file of arrows up in the draught, tied by beads to the lane. They shrink away before what is aimed at."""
    aims = _aims_in_picture(scene)
    for ahead in range(_NOZZLE + int(scene.seconds * draught.speed) % _ARROW_GAP, int(draught.reach), _ARROW_GAP):
        (x, y), z = _spot(dryer, ahead, 0), _height(dryer, ahead)
        gap = min((math.dist((x, y - z), aim) for aim in aims), default=math.inf)
        if size := round(_SIZES * clamp((gap - _GONE_AT) / _SHRINKS_OVER)) / _SIZES:
            add_beads(scene, x, y, scene.floor_under(x, y, z), z - _ARROW, colour)
            scene.hang(emblem(shapes.chevron, size * _ARROW * scene.scale, colour, dryer.angle + math.pi / 2), x, y, z)


def _aims_in_picture(scene: Scene) -> list[Vec]:
    aims: list[Vec] = []
    for it in scene.moment.now.things.values():
        if isinstance(it, TargetView | NetView):
            aims.append((it.x, it.y - it.z - (MOUTH_HEIGHT if isinstance(it, NetView) else _BULLSEYE)))
        elif isinstance(it, GlowStarView) and it.state == GlowStarState.WAITING:
            aims.append((it.x, it.y - it.z - it.above))
    return aims


@cached
def _shadow_of_an_arrow(radius: float, heading: float) -> Sprite:
    image, offset = emblem(shapes.chevron, radius, sprites.SHADE, heading + math.pi / 2, sprites.SHADE)
    return Sprite(see_through(image, 0.34), offset)


def _sheets_for(dryer: MapObject[Any], level: Level) -> list[str]:
    return [f"thing/dryer/{wire_of(level, dryer.id)}"]


LOOK = Look(DryerView, _dryer, sheets_for=_sheets_for, badge_at=lambda dryer: (0, 190))
