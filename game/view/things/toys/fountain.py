"""Draws a row of jets along a line."""

import math

from game.content.level import Level
from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS, Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear
from game.kinds.toys.fountain import FountainView
from game.view.effects.particle_sprites import bead, emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.scenery.line import line_of, steps_in_sight
from game.view.wiring import wire_of

JET_SPACING, JET_HEIGHT = 46, 150  # px
JET_FRAMES = 6


def _fountain(scene: Scene, fountain: FountainView, level: Level) -> None:
    scale, nozzle = scene.scale, WIRE_COLOURS[wire_of(level, fountain.id)]
    for distance, x, y in steps_in_sight(scene, line_of(fountain, level), JET_SPACING):
        floor = scene.floor_under(x, y, math.inf)
        beat = int(scene.seconds * 18 + distance) % JET_FRAMES
        scene.stand(_jet(round(JET_HEIGHT + max(0.0, fountain.z - floor)), beat, nozzle, scale), x, y, floor)


@cached
def _jet(height: int, beat: int, nozzle: str, scale: float) -> Sprite:
    """A nozzle, a column of water, and the froth that dances on it."""
    image, phase = clear((round(72 * scale), round((height + 64) * scale))), beat / JET_FRAMES * math.tau

    def dab(sprite: Sprite, x: float, z: float) -> None:
        image.blit(sprite.image, ((36 + x) * scale + sprite.offset[0], (height + 40 - z) * scale + sprite.offset[1]))

    dab(emblem(shapes.disc, 17 * scale, nozzle), 0, 0)
    for light, dark, size in (("#7fdcfb", "#4cbcf0", 1.0), ("white", "#d8f4ff", 0.5)):
        for z in range(4, height, 4):
            girth = (8 + 4 * z / height + 2 * math.sin(z / 9 - phase)) * size
            dab(bead(round(girth * scale), light, dark, 0), 2 * math.sin(z / 23 - phase), z)
    for drop in range(7):
        life = (beat / JET_FRAMES + drop * 0.43) % 1
        froth = bead(round((12 - 7 * life) * scale), "white", "#bfe6fb")
        dab(froth, 28 * life * math.cos(drop * 2.4), height + 70 * life - 100 * life**2)
    return Sprite(image, (round(-36 * scale), round(-(height + 40) * scale)))


LOOK = Look(FountainView, _fountain, badge_at=lambda fountain: (0, 220))
