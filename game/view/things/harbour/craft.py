"""Draws the berth of a sponge or a tug, and the suds as one moors."""

import math

import numpy as np

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import from_middle, mix, painted, ramp, rgb
from game.kinds.harbour.craft import BerthView
from game.kinds.toys.adrift import AdriftState
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING
from game.view.look import Look
from game.view.scene import Scene

_BERTH_SUDS = Scatter(Mote.SUDS, number=22, speed=330, life=0.9, around=90)


def _berth(scene: Scene, berth: BerthView, level: Level) -> None:
    size, colour = level.tables.floats[berth.look].size, LANDING
    scene.lay(_outline(size, colour, scene.scale), berth.x, berth.y)
    arrow = emblem(shapes.chevron, 26 * scene.scale, colour, math.pi)
    scene.stand(arrow, berth.x, berth.y, berth.z + 16 + 12 * abs(math.sin(scene.seconds * 3.4)))


@cached
def _outline(size: tuple[float, float], colour: str, scale: float) -> Sprite:
    x, y = shapes.square_of((max(size) + 30) * scale, max(size) / 2 + 15)
    inset = shapes.box(x, y, size[0] / 2 + 4, size[1] / 2 + 4, 26)
    stripe = ramp(np.abs(from_middle(x + y, 36)), 8.4, 9.6)
    alpha = np.maximum(ramp(np.abs(inset), 6.6, 5.4), ramp(inset, -1, 1) * 0.3)
    return sprites.centred(painted(mix(rgb("white"), rgb(colour), stripe * ramp(inset, 8, 6)), alpha))


def churn_at_berth(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (AdriftState.MOORED, AdriftState.HOME, AdriftState.SHRINKING):
        splashes.particles.scatter(_BERTH_SUDS, event.x, event.y, 0)
        splashes.ripples.poke(event.x, event.y, 80, 0.8)


BERTH_LOOK = Look(BerthView, _berth)
