"""Models the sponge that swells, at its size in floats.toml."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, finish, heap, limb, slab
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.content.tables import load_tables
from game.kinds.harbour.sponge import TALLEST_SPONGE

_SPONGE = load_tables().floats["step_sponge"]


def sponge(top: float, half: float = _SPONGE.size[0] / 2) -> Model:
    foam, pore, dice = finish("#ffd955", 0.05), finish("#e8a52c", 0.0), random.Random(3)
    pores = heap(
        ball(dice.uniform(4, 9), pore).at(
            (x + dice.random()) * half / 2.6 - half * 0.78, -half, z + dice.uniform(0, 16)
        )
        for x in range(4)
        for z in range(14, int(top) - 46, 27)
    )
    body = slab(half, half, top / 2, 16, foam).at(z=top / 2 - 14).carve(pores, 1.5)
    drop = limb((0, -0.12 * half, 0), (0, 0.42 * half, 0), 0.28 * half, finish("#d9f8ff", 0.1), tip=2)
    scourer = slab(half, half, 11, 10, finish("#ff7fb0", 0.05)).paint(drop.at(z=11))
    return body + scourer.at(z=top - 11)


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/sponge", [sponge(TALLEST_SPONGE)], FOOTPRINT, waterline=0)
    yield Recipe("float/step_sponge", [sponge(_SPONGE.top)], FOOTPRINT, waterline=0)
