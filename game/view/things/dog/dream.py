"""Draws the bubble in which a sleeping Dozer dreams of a duck."""

import math

from game.content.level import Level
from game.core.command import Player, Vec
from game.gfx import shapes, sprites
from game.kinds.dog.dog import DogView
from game.view.effects.particle_sprites import emblem
from game.view.scene import Scene

DREAM = (120, 330)  # px east of him and above his feet
DREAM_RADIUS = 62  # px
NIGHT, LIKENESS = "#3b3f8f", 0.72  # a small duck on a night sky is not taken for a real one


def add_dream(scene: Scene, dozer: DogView, level: Level, of: Player, pose: str, at: Vec = DREAM) -> None:
    """`at` is px east of him and above his feet."""
    side = math.copysign(1, at[0])
    scale, colour = scene.scale, level.tables.character(of.tag).colour
    x, z = dozer.x + at[0], dozer.z + at[1] + 5 * math.sin(scene.seconds * 2)
    for radius, back in ((9, 1.0), (15, 0.72)):
        puff = emblem(shapes.disc, radius * scale, "white", 0, colour)
        scene.hang(puff, x - side * 70 * back, dozer.y, z - 100 * back)
    scene.hang(emblem(shapes.disc, (DREAM_RADIUS + 7) * scale, colour), x, dozer.y, z)
    scene.hang(emblem(shapes.disc, (DREAM_RADIUS - 7) * scale, NIGHT), x, dozer.y, z)
    duck = scene.atlas.sprite(f"{of.tag}/{pose}", int(scene.seconds * 5), math.pi * (0.5 + 0.2 * side), dry=True)
    scene.hang(sprites.resized(duck, LIKENESS), x, dozer.y, z - 26)
