"""Models a bank of mud, at each stage of being washed away."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Model, egg, finish, heap, slab
from assets.source.art.parts.paints import GREEN
from assets.source.art.recipe import FOOTPRINT, Recipe


def mud(left: float) -> Model:
    """Model a bank of mud, with Dozer's paw print on top."""
    damp, wet = finish("#96663f", 0.6), finish("#55351f")
    dice = random.Random(4)
    sizes = [dice.uniform(15, 27) for _ in range(13)]
    skirt = heap(egg(r, r, 0.7 * r, damp).at(78 - r, 0, 2).yaw(28 * i + r) for i, r in enumerate(sizes))
    clods = heap(egg(r, r, r, damp).at(66 - r, 0, 10 + r / 2).yaw(50 * i + r) for i, r in enumerate(sizes[:7]))
    toes = heap(egg(11, 8.5, 12, wet).at(33, 0, -2).yaw(90 + aside) for aside in (-56, -19, 19, 56))
    bank = (
        slab(64, 46, 27, 19, damp)
        .at(z=21)
        .melt(skirt + clods, 7)
        .carve((egg(21, 16, 11, wet) + toes).at(0, -12, 51), 3)
    )
    pebbles = heap(
        egg(7 + i, 6, 5, finish("#b9b4c4", 0.5)).at(63, 0, 18).yaw(a) for i, a in enumerate((-44, -118, -136))
    )
    weed = heap(egg(16, 5, 2, GREEN).at(14).pitch(50).yaw(a) for a in (10, 80, 160))
    weeds = weed.at(46, 26, 42) + weed.scaled(0.7).at(-54, 4, 40)
    width = 0.55 + 0.45 * left
    return (bank + pebbles + weeds).scaled(width, width, 0.12 + 0.88 * left)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/mud", [mud(1 - step / 5.5) for step in range(6)], FOOTPRINT, waterline=0)
