"""Draws Dozer walking in his sleep, under a dream of the duck whose quack he will follow."""

import math

from game.content.level import Level
from game.gfx import shapes, sprites
from game.kinds.dog.sleepwalker import SleepwalkerView
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.dog.dog import ROAMING_SHEETS, add_dozer, answer_state, churn

DREAM = (120, 330)  # px east of him and above his feet
DREAM_RADIUS = 62  # px


def _sleepwalker(scene: Scene, dozer: SleepwalkerView, level: Level) -> None:
    add_dozer(scene, dozer, level)
    if not dozer.dreams_of:
        return
    scale, colour = scene.scale, level.tables.character(dozer.dreams_of.tag).colour
    x, z = dozer.x + DREAM[0], dozer.z + DREAM[1] + 5 * math.sin(scene.seconds * 2)
    for radius, back in ((9, 1.0), (15, 0.72)):
        scene.hang(emblem(shapes.disc, radius * scale, "white", 0, colour), x - 70 * back, dozer.y, z - 100 * back)
    scene.hang(emblem(shapes.disc, (DREAM_RADIUS + 7) * scale, colour), x, dozer.y, z)
    scene.hang(emblem(shapes.disc, (DREAM_RADIUS - 7) * scale, "white"), x, dozer.y, z)
    duck = scene.atlas.sprite(f"{dozer.dreams_of.tag}/quack", int(scene.seconds * 5), math.pi * 0.7, dry=True)
    scene.hang(sprites.resized(duck, 0.9), x, dozer.y, z - 32)


LOOK = Look(SleepwalkerView, _sleepwalker, on_state=answer_state, on_tick=churn, sheets=ROAMING_SHEETS)
