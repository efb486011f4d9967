"""Draws the bubble in which a sleeping Dozer dreams of a duck."""

import math

from game.content.level import Level
from game.core.command import Player
from game.gfx import shapes, sprites
from game.kinds.dog.dog import DogView
from game.view.effects.particle_sprites import emblem
from game.view.scene import Scene

DREAM = (120, 330)  # px east of him and above his feet
DREAM_RADIUS = 62  # px


def add_dream(scene: Scene, dozer: DogView, level: Level, of: Player, pose: str, side: int = 1) -> None:
    """`side` is 1 for east of him and -1 for west."""
    scale, colour = scene.scale, level.tables.character(of.tag).colour
    x, z = dozer.x + side * DREAM[0], dozer.z + DREAM[1] + 5 * math.sin(scene.seconds * 2)
    for radius, back in ((9, 1.0), (15, 0.72)):
        puff = emblem(shapes.disc, radius * scale, "white", 0, colour)
        scene.hang(puff, x - side * 70 * back, dozer.y, z - 100 * back)
    scene.hang(emblem(shapes.disc, (DREAM_RADIUS + 7) * scale, colour), x, dozer.y, z)
    scene.hang(emblem(shapes.disc, (DREAM_RADIUS - 7) * scale, "white"), x, dozer.y, z)
    duck = scene.atlas.sprite(f"{of.tag}/{pose}", int(scene.seconds * 5), math.pi * (0.5 + 0.2 * side), dry=True)
    scene.hang(sprites.resized(duck, 0.9), x, dozer.y, z - 32)
