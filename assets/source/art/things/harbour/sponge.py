"""Models the sponge that swells, at its size in floats.toml."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, finish, heap, limb, slab
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.content.tables import load_tables
from game.kinds.harbour.sponge import BAKED_SPONGE

_SPONGE = load_tables().floats["step_sponge"]


def sponge(top: float, half: float = _SPONGE.size[0] / 2, *, swells: bool = False) -> Model:
    """One that is only pushed is pink, with arrows. One that also swells is blue, with a drop of water."""
    side, hole, crust = ("#b5ecff", "#58b4e8", "#3f86f5") if swells else ("#ffd3e4", "#f08cb4", "#ff6fa5")
    foam, pore, dice = finish(side, 0.05), finish(hole, 0.0), random.Random(3)
    pores = heap(
        ball(dice.uniform(4, 9), pore).at(
            (x + dice.random()) * half / 2.6 - half * 0.78, -half, z + dice.uniform(0, 16)
        )
        for x in range(4)
        for z in range(14, int(top) - 46, 27)
    )
    body = slab(half, half, top / 2, 16, foam).at(z=top / 2 - 14).carve(pores, 1.5)
    chalk = finish("#ffffff", 0.1)
    drop = limb((0, -0.16 * half, 0), (0, 0.55 * half, 0), 0.34 * half, chalk, tip=2)
    arrows = limb((0.7 * half, 0, 0), (0.46 * half, 0.22 * half, 0), 6, chalk).paired().around(4)
    scourer = slab(half, half, 11, 10, finish(crust, 0.05)).paint((drop if swells else arrows).at(z=11))
    return body + scourer.at(z=top - 11)


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/sponge", [sponge(BAKED_SPONGE)], FOOTPRINT, waterline=0)
    yield Recipe("harbour/thirsty_sponge", [sponge(BAKED_SPONGE, swells=True)], FOOTPRINT, waterline=0)
    yield Recipe("float/step_sponge", [sponge(_SPONGE.top)], FOOTPRINT, waterline=0)
