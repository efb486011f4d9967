"""Draws a hammerhead, and red arrows along its charge once it is wound up."""

import math

from game.content.level import Level
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import shapes
from game.kinds.pests.hammerhead import HammerheadView
from game.kinds.pests.ram import RamState
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import DANGER
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.pests.ram import add_dots
from game.view.things.placing import set_down

_WAKE_SUDS = Scatter(Mote.SUDS, number=2, speed=90, life=0.7, around=50)


def _hammerhead(scene: Scene, shark: HammerheadView, level: Level) -> None:
    pace = 18 if shark.state in (RamState.WINDING, RamState.RUNNING) else 3
    set_down(scene, shark, "river/hammerhead", int(scene.seconds * pace), radius=shark.radius)
    if shark.state == RamState.READY:
        add_dots(scene, shark, 10)
    elif shark.state == RamState.WINDING:
        arrow = emblem(shapes.chevron, 30 * scene.scale, DANGER, round(shark.angle * 4) / 4 + math.pi / 2)
        for step in range(8):
            scene.hang(arrow, *along(shark, shark.angle, 110 + 56 * (step + scene.seconds * 4 % 1)), 0)


def _wake(splashes: Splashes, shark: HammerheadView, frame: Frame) -> None:
    if shark.state in (RamState.WINDING, RamState.RUNNING) and frame.tick % 2:
        splashes.particles.scatter(_WAKE_SUDS, shark.x, shark.y, 0)


LOOK = Look(HammerheadView, _hammerhead, on_tick=_wake, sheets=("river/hammerhead",))
