"""Draws a wind-up shark, which spins when it is beaten."""

import math

from game.content.level import Level
from game.core.geometry import along
from game.gfx import shapes, sprites
from game.kinds.pests.pest import PestState
from game.kinds.pests.shark import SharkView
from game.view.effects.particle_sprites import emblem
from game.view.ground_marks import DANGER
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.pests.pest import bubble_when_beaten, leave_wake
from game.view.things.placing import set_down


def _shark(scene: Scene, shark: SharkView, level: Level) -> None:
    age = scene.moment.age(shark.since)
    if shark.state in (PestState.BEATEN, PestState.SPENT):
        spin = 14 * (1 - math.exp(-3 * age)) if shark.state == PestState.BEATEN else 0
        sprite = scene.atlas.sprite("river/shark", 0, shark.angle + spin)
        if age < 0.7:
            scene.stand(sprite, shark.x, shark.y, shark.z + 500 * age * (0.7 - age) * bool(spin))
        else:
            scene.sink(sprites.far_down(sprite), shark.x, shark.y + 20)
        return
    set_down(scene, shark, "river/shark", int(scene.seconds * (5 if shark.state == PestState.STILL else 16)), radius=50)
    if shark.state == PestState.WINDING:
        for step in range(3):
            arrow = emblem(shapes.chevron, 24 * scene.scale, DANGER, round(shark.angle * 4) / 4 + math.pi / 2)
            scene.lay(arrow, *along(shark, shark.angle, 100 + 36 * step))


LOOK = Look(SharkView, _shark, on_state=bubble_when_beaten, on_tick=leave_wake)
