"""Draws whitecaps that boil up and fall back across the rapids."""

import math

import numpy as np
import shapely

from game.content.level import Level, MapObject
from game.content.properties import Properties
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import chance, ease, length, mix, painted, ramp, rgb
from game.kinds.boating.rapids import RapidsView
from game.view.effects.streaks import FOAM, in_view
from game.view.look import Look
from game.view.scene import Scene

WHITECAP_SPACING = 135  # px
WHITECAP_STEPS = 8


def _rapids(scene: Scene, rapids: RapidsView, level: Level) -> None:
    if squares := in_view(scene):
        seen, area = squares[0].unionall(squares), level.objects[rapids.id]
        columns = np.arange(seen.left // WHITECAP_SPACING, seen.right / WHITECAP_SPACING).astype(int).tolist()
        rows = np.arange(seen.top // WHITECAP_SPACING, seen.bottom / WHITECAP_SPACING).astype(int).tolist()
        for column in columns:
            for row in rows:
                if cap := _whitecap_at(area, column, row):
                    x, y, luck = cap
                    step = int((scene.seconds * 1.7 + luck * 7) * WHITECAP_STEPS) % WHITECAP_STEPS
                    scene.lay(_whitecap(int(luck * 3), step, scene.scale), x, y)


@cached
def _whitecap_at(area: MapObject[Properties], column: int, row: int) -> tuple[float, float, float] | None:
    x, y = (column + chance(column, row, 1)) * WHITECAP_SPACING, (row + chance(column, row, 2)) * WHITECAP_SPACING
    return (x, y, chance(column, row, 3)) if shapely.contains_xy(area.outline, x, y) else None


@cached
def _whitecap(variant: int, step: int, scale: float) -> Sprite:
    """A crest of suds that boils up and falls back."""
    x, y = shapes.square_of(130 * scale, 65)
    y = y[np.abs(y[:, 0]) < 38]
    inside = np.full((len(y), x.shape[1]), -99, np.float32)
    for lump in range(9):
        across = (lump - 4) * 11
        swell = 0.75 + 0.35 * math.sin(math.tau * (step / WHITECAP_STEPS + chance(variant, lump)))
        down = across * across / 130 - 8 + 12 * (chance(lump, variant, 1) - 0.5) + across * (variant - 1) * 0.2
        inside = np.maximum(inside, (15 - abs(across) / 4.6) * swell - length(x - across, y - down))
    colour = mix(rgb("#aee6fa"), rgb(FOAM), ease(inside, 0, 5))
    return sprites.centred(painted(colour, ramp(inside, -0.7, 0.7) * 0.9))


LOOK = Look(RapidsView, _rapids)
