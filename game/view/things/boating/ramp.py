"""Draws a ramp as a wedge, by lifting the far end of its board."""

import math

import numpy as np

from game.content.level import Level
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, surface_of, washed
from game.kinds.boating.ramp import RampView
from game.view.look import Look
from game.view.scene import Scene

LENGTH, RISE = 190, 30  # px
SIDE = "#d9701a"


def _ramp(scene: Scene, ramp: RampView, level: Level) -> None:
    wedge = _wedge(scene.atlas.sprite("river/ramp", 0, ramp.angle), ramp.angle, scene.scale)
    scene.stand(sprites.with_shadow(wedge, scene.scale), ramp.x, ramp.y, ramp.z, depth=ramp.y - 420)


@cached
def _wedge(board: Sprite, angle: float, scale: float) -> Sprite:
    """Copies of the board, tilted from the water upward, make the sides, and the last is the top."""
    (image, (left, top)), rise = board, round(RISE * scale)
    pad = 2 * rise
    flat = clear((image.width, image.height + 2 * pad))
    flat.blit(image, (0, pad))
    pixels, wedge = np.asarray(flat.get_view()).T, clear(flat.size)
    rows, columns = np.indices(pixels.shape)
    ahead = ((columns + left) * math.cos(angle) + (rows - pad + top) * math.sin(angle)) / (LENGTH * scale) + 0.5
    for lift in (*range(-rise, rise, 2), rise):
        drop = np.rint(lift * ahead.clip(0) / (1 - lift * math.sin(angle) / (LENGTH * scale))).astype(np.intp)
        layer = surface_of(pixels[(rows + drop).clip(0, flat.height - 1), columns])
        wedge.blit(layer if lift == rise else washed(layer, SIDE, 1))
    return Sprite(wedge, (left, top - pad))


LOOK = Look(RampView, _ramp)
