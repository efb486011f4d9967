"""Draws what tells a pair which way the water must go: striped poles that it climbs, and arrows."""

import math

import numpy as np

from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.cache import cached_briefly
from game.gfx.pixels import length, mix, painted, ramp, rgb
from game.view.effects.particle_sprites import emblem
from game.view.scene import Scene

UP, DOWN, CLEAR = "#2f8cff", "#ff8a26", "#5fd35c"
_STRIPE = 26  # px
_STEP = 3  # px between the heights at which a pole is painted


def add_pole(scene: Scene, x: float, y: float, height: float, colour: str, radius: int = 11) -> None:
    """Stand a pole in the water. Its stripes hang from its top, so the water is seen to climb them."""
    if height > _STEP:
        scene.stand(_pole(_STEP * round(height / _STEP), radius, colour, scene.scale), x, y, 0)


def add_tide_arrow(scene: Scene, x: float, y: float, z: float, *, is_up: bool) -> None:
    """Hang two arrowheads that nod the way that the water must go."""
    way = 1 if is_up else -1
    arrow = emblem(shapes.chevron, 26 * scene.scale, UP if is_up else DOWN, 0 if is_up else math.pi)
    for ahead in (0, 26):
        scene.hang(arrow, x, y, z + way * (ahead - 13 + 14 * (scene.seconds * 1.6 % 1)))


@cached_briefly
def _pole(height: int, radius: int, colour: str, scale: float) -> Sprite:
    x = np.arange(-radius - 1, radius + 1, 1 / scale, dtype=np.float32)[None]
    down = np.arange(0, height + radius / 2, 1 / scale, dtype=np.float32)[:, None]
    past_the_ends = (radius - down).clip(0) + 2 * (down - height).clip(0)
    stripes = ramp(np.sin((down - np.sqrt((radius**2 - x * x).clip(0)) / 2) * math.pi / _STRIPE), -0.1, 0.1)
    lit = mix(rgb("#2a2a60"), mix(rgb("#ffffff"), rgb(colour), stripes), 1 - 0.45 * ramp(x + 0 * down, -3, radius + 3))
    image = painted(lit, ramp(length(x + 0 * down, past_the_ends + 0 * x), radius + 0.6, radius - 0.6))
    return Sprite(image, (-image.width // 2, -round(height * scale)))
