"""Draws a see-saw, its weight, the arc of its throw and the height of its drop."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import Spot, apart, on_arc
from game.gfx import shapes, sprites
from game.kinds.finds.glow_star import TOUCH_REACH
from game.kinds.harbour.seesaw import (
    SEESAW,
    SEESAW_SIZE,
    BullseyeView,
    DropMarkView,
    SeesawState,
    SeesawView,
    WeightView,
    ends_of,
)
from game.kinds.switches.bell import BellView
from game.kinds.switches.switch import SwitchState
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING, aim_mark, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing

PEDAL_RED = "#ff5257"
_ARC_SHOWS = 420  # px from a duck to the see-saw
_LEVEL = 54  # px above or below a bell at which a duck is sure to ring it

_THUD_STARS = Scatter(Mote.STAR, number=4, speed=320, life=0.5, around=30, above=30)


def _seesaw(scene: Scene, seesaw: SeesawView, level: Level) -> None:
    tilt = seesaw.tilt
    if seesaw.state == SeesawState.STRAINED:
        tilt = 0.25 * (int(scene.moment.age(seesaw.since) * 14) % 2 == 0)
    for x, y, _ in ends_of(seesaw, seesaw.z, seesaw.angle):
        scene.lay(sprites.shadow(round(SEESAW_SIZE.pad), scene.scale), x + 6, y + 8, seesaw.z)
    sprite = scene.atlas.sprite("harbour/seesaw_west" if seesaw.angle else "harbour/seesaw", round(tilt * 4))
    scene.stand(sprite, seesaw.x, seesaw.y, seesaw.z, seesaw.y + seesaw.z - SEESAW_SIZE.pad - 20)


def _bullseye(scene: Scene, target: BullseyeView, level: Level) -> None:
    """Where a see-saw throws to, and the way there."""
    seesaw = scene.moment.now.things[target.seesaw]
    is_watched = min(apart(seesaw, duck) for duck in scene.moment.now.ducks) <= _ARC_SHOWS
    if scene.moment.now.cutscene or (not is_watched and seesaw.state != SeesawState.TIPPED):
        return
    is_awaited = any(
        apart(duck, target) < apart(duck, seesaw) and duck.floor < seesaw.z for duck in scene.moment.now.ducks
    )
    if SEESAW.properties_in(level, seesaw.id).load == "tool" and target.z < seesaw.z and not is_awaited:
        return
    seat, landing = ends_of(seesaw, seesaw.z, seesaw.angle)[0], (target.x, target.y, target.z)
    scene.stand(landing_mark(scene, 66), *landing, target.y + target.z - 60)
    if SEESAW.properties_in(level, seesaw.id).far:
        _show_the_pound_it_takes(scene, target)
    if seesaw.state == SeesawState.TIPPED and not target.is_picked:
        return
    count, colour = min(24, round((target.radius + 2 * target.rise) / 62)), PEDAL_RED if target.is_hard else LANDING
    for dot in range(count):
        share = (dot + scene.seconds * 1.5 % 1) / count
        size = 4 + round(4 * math.sin(math.pi * share)) * target.is_picked
        scene.hang(emblem(shapes.disc, size * scene.scale, colour), *on_arc(seat, landing, target.rise, share))
    if SEESAW.properties_in(level, seesaw.id).load == "nothing":
        _ring_the_bells_in_line(scene, seat, target, colour)


def _ring_the_bells_in_line(scene: Scene, seat: Spot, target: BullseyeView, colour: str) -> None:
    """A bell that the arc goes through gets a cross-hair of the arc's colour, as heights are hard to judge."""
    arc = [on_arc(seat, (target.x, target.y, target.z), target.rise, step / 24) for step in range(25)]
    for bell in scene.moment.now.things.values():
        if isinstance(bell, BellView) and bell.state == SwitchState.OFF and apart(bell, target) < target.radius:
            mouth = bell.x, bell.y, bell.z + bell.above
            if any(math.dist(spot[:2], mouth[:2]) < TOUCH_REACH and abs(spot[2] - mouth[2]) < _LEVEL for spot in arc):
                scene.hang(aim_mark(scene, 70, colour), bell.x, bell.y, mouth[2] + 40)


def _show_the_pound_it_takes(scene: Scene, target: BullseyeView) -> None:
    """One small arrow stands over the near target, and a tall stack of them over the far one."""
    count, size = (3, 30) if target.is_hard else (1, 18)
    arrow = emblem(shapes.chevron, size * scene.scale, PEDAL_RED, math.pi)
    for step in range(count):
        scene.hang(arrow, target.x, target.y, target.z + 40 + 34 * step + 6 * math.sin(scene.seconds * 4))


def _weight(scene: Scene, weight: WeightView, level: Level) -> None:
    sprite = scene.atlas.sprite("harbour/weight")
    if weight.state == SeesawState.TIPPED:
        floor = scene.floor_under(weight.x, weight.y, weight.z)
        scene.lay(sprites.shadow(36, scene.scale), weight.x, weight.y, floor)
    scene.stand(springing(scene, weight, sprite), weight.x, weight.y, weight.z)


def _drop_mark(scene: Scene, mark: DropMarkView, level: Level) -> None:
    """Arrows come down from the height that the pound needs."""
    arrow = emblem(shapes.chevron, 20 * scene.scale, PEDAL_RED, math.pi)
    for step in range(3):
        height = mark.drop * (1 - (step + scene.seconds * 1.2 % 1) / 4.5)
        scene.stand(arrow, mark.x, mark.y - 1, mark.z + height, mark.y - 1)
    scene.stand(emblem(shapes.star, 32 * scene.scale, PEDAL_RED), mark.x, mark.y, mark.z + mark.drop + 40, mark.y)


def _thud(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.ring(event.x, event.y, event.z, 120, 0.35)
    splashes.particles.scatter(_THUD_STARS, event.x, event.y, event.z)


LOOK = Look(SeesawView, _seesaw, sheets=("harbour/", "float/tug"))
BULLSEYE_LOOK = Look(BullseyeView, _bullseye, on_state=_thud)
WEIGHT_LOOK = Look(WeightView, _weight)
DROP_MARK_LOOK = Look(DropMarkView, _drop_mark)
