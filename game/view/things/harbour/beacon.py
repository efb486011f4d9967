"""Draws a lighthouse, dark or with two beams that sweep round."""

import math

import numpy as np

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import length, mix, painted, ramp, rgb
from game.kinds.harbour.beacon import BeaconState, BeaconView
from game.view.effects.splashes import Splashes
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.placing import set_down

_LAMP = 318.0  # px above its foot
_GLOWS = 12  # in each beam
_SPREADS_IN = 0.6  # s


def _beacon(scene: Scene, beacon: BeaconView, level: Level) -> None:
    is_lit = beacon.state == BeaconState.LIT
    set_down(scene, beacon, "prop/beacon" if is_lit else "harbour/dark_beacon", radius=beacon.radius)
    if not is_lit:
        return
    x, y, z, age = beacon.x, beacon.y, beacon.z + _LAMP, scene.moment.age(beacon.since)
    scene.hang(_glow(110, 0.9, scene.scale), x, y, z)
    for way in (age * 0.9, age * 0.9 + math.pi):
        for step in range(round(_GLOWS * min(1.0, age / _SPREADS_IN))):
            out, glow = 50 + step * (20 + 2.2 * step), _glow(30 + 8 * step, 0.85 - 0.05 * step, scene.scale)
            scene.hang(glow, x + out * math.cos(way), y + out * math.sin(way) * 0.45, z)


@cached
def _glow(radius: int, strength: float, scale: float) -> Sprite:
    inside = ramp(length(*shapes.square_of(2 * radius * scale)), 1, 0.2)
    return sprites.centred(painted(mix(rgb("#ffb400"), rgb("#ffe95a"), inside), np.square(inside) * strength))


def _lights(scene: Scene, beacon: BeaconView, level: Level) -> list[Light]:
    return [Light(beacon.x, beacon.y - beacon.z - _LAMP, 420)] if beacon.state == BeaconState.LIT else []


def _flare(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == BeaconState.LIT:
        splashes.celebrate(event.x, event.y, event.z + _LAMP - 80, 40)


LOOK = Look(BeaconView, _beacon, on_state=_flare, lights=_lights, sheets=("prop/beacon", "harbour/dark_beacon"))
