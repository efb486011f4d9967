"""Draws what hangs in the air over a mark on the ground."""

import math

import numpy as np

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.core.geometry import apart
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import from_middle, length, mix, painted, ramp, rgb
from game.kinds.finds.glow_star import TOUCH_REACH, GlowStarState, GlowStarView
from game.kinds.harbour.sponge import SpongeView
from game.kinds.switches.bell import BellView
from game.kinds.switches.switch import SwitchState
from game.view.effects.splashes import Splashes
from game.view.ground_marks import FLATNESS
from game.view.scene import Scene
from game.view.terrain.materials.kerbs import HIGH_JUMP, INK, LAUNCH, OUT_OF_REACH, climbs_of

_LOW, _LINED_UP = "#7be08f", "#fff7a8"
_POLE, _BAND = 6.0, 46.0  # px: half its width, and one stripe with its gap


def hang_over_its_mark(
    scene: Scene, thing: BellView | GlowStarView, sprite: Sprite, level: Level, *, is_wanted: bool
) -> None:
    """A pole stands under it on a dark spot, striped like an edge that takes the same move."""
    x, y, z = thing.x, thing.y, thing.z
    foot = max([z, *(step.z + step.top for step in _sponges_under(scene, thing))])
    if is_wanted and (height := z + thing.above - foot) > 60:
        tuning, depth = level.tables.tuning, y + foot - 40
        grade = sum(height - tuning.duck.height > most for most in climbs_of(tuning)[1:])
        colour = (_LOW, HIGH_JUMP, LAUNCH, OUT_OF_REACH)[grade]
        is_under = any(apart(duck, thing) < TOUCH_REACH for duck in scene.moment.now.ducks)
        if foot == z:
            scene.stand(_spot(colour, scene.scale), x, y, foot, depth - 20)
        scene.stand(_pole(8 * round(height / 8), colour, is_under, scene.scale), x, y, foot, depth)
    scene.stand(sprite, x, y, z + thing.above + 5 * math.sin(scene.seconds * 2 + thing.id))


def _sponges_under(scene: Scene, thing: ThingView) -> list[SpongeView]:
    return [
        it for it in scene.moment.now.things.values() if isinstance(it, SpongeView) and apart(it, thing) < it.radius
    ]


@cached
def _spot(colour: str, scale: float) -> Sprite:
    x, y = shapes.square_of(110 * scale, 55)
    out = length(x, y / FLATNESS)
    paint = mix(mix(rgb(INK), rgb(colour), ramp(out, 33, 35)), rgb("white"), ramp(out, 45, 47))
    return sprites.centred(painted(paint, ramp(out, 52, 50) * (0.5 + 0.5 * ramp(out, 33, 35))))


@cached
def _pole(height: int, colour: str, is_lit: bool, scale: float) -> Sprite:
    """It is lit while a duck is right beneath it, where going straight up is enough."""
    half = _POLE + 8
    x, y = (np.indices((round(height * scale), round(2 * half * scale)), np.float32)[::-1] + 0.5) / scale
    across = np.abs(x - half)
    paint = mix(rgb(colour), rgb("white"), ramp(np.abs(from_middle(y + x, _BAND)), 14, 16))
    paint = mix(
        mix(paint, rgb(INK), ramp(across, _POLE - 2.5, _POLE - 1)), rgb(_LINED_UP), ramp(across, _POLE, _POLE + 1)
    )
    edge = _POLE + 6 * is_lit
    image = painted(paint, ramp(across, edge + 1, edge - 0.5))
    return Sprite(image, (-(image.width // 2), -image.height))


def cheer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    thing = frame.things.get(event.id)
    if isinstance(thing, BellView | GlowStarView) and event.state in (SwitchState.ON, GlowStarState.TAKEN):
        splashes.celebrate(event.x, event.y, event.z + thing.above - 80, 28)
