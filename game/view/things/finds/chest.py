"""Draws a chest, whose lid opens on a star."""

import math

from game.content.level import Level
from game.gfx import sprites
from game.kinds.finds.chest import ChestState, ChestView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle
from game.view.things.reactions import on_entering, throw_confetti


def _chest(scene: Scene, chest: ChestView, level: Level) -> None:
    age = scene.moment.age(chest.since) if chest.since else math.inf
    set_down(scene, chest, "thing/chest", int(min(3, age * 14)) if chest.state == ChestState.OPEN else 0, radius=48)
    if chest.state == ChestState.CLOSED:
        twinkle(scene, chest, 46)
    elif age < 2.4:
        size = min(1.0, 0.2 + age * 3, (2.4 - age) * 4)
        star = sprites.stretched(scene.atlas.sprite("thing/star", int(age * 14)), size, size)
        scene.hang(star, chest.x, chest.y, chest.z + 150 - 120 * math.exp(-age * 5))


LOOK = Look(ChestView, _chest, on_state=on_entering(ChestState.OPEN, throw_confetti))
