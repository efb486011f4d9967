"""Models the things that are there for Dozer to smash, and what is left of them."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, drum, finish, heap, slab
from assets.source.art.parts.paints import RAINBOW, WOOD
from assets.source.art.recipe import FOOTPRINT, Recipe

_PAPER = finish("#fff0f6", 0)


def _brick(coat: Finish) -> Model:
    return slab(50, 27, 17, 4, coat) + heap(drum(10, 5, 2, coat).at(x, y, 20) for x in (-25, 25) for y in (-13, 13))


def _bricks() -> Model:
    layers = (_brick(RAINBOW[(2 * row + side) % 6]).at(0, 27 * side).yaw(90 * row + 5 * (-1) ** row).at(z=17 + 35 * row)
              for row in range(5) for side in (-1, 1))  # fmt: skip
    return heap(layers)


def _roll() -> Model:
    return drum(30, 27, 6, _PAPER).carve(drum(10, 40, 0, WOOD), 1).at(z=27)


def _rolls() -> Model:
    pile = _roll().at(33).around(3).yaw(30) + _roll().at(26, 0, 54).around(2) + _roll().at(z=108)
    return pile + slab(20, 1.5, 40, 1, _PAPER).at(0, -31, 112)


def _wreck(piece: list[Model]) -> Model:
    dice = random.Random(4)
    return heap(it.yaw(dice.uniform(0, 180)).at(34 * (i + 1) ** 0.5).yaw(137.5 * i) for i, it in enumerate(piece))


def recipes() -> Iterator[Recipe]:
    yield Recipe("prop/bricks", [_bricks()])
    yield Recipe("prop/paper_rolls", [_rolls()])
    yield Recipe(
        "clutter/bricks", [_wreck([_brick(coat).scaled(0.42, 0.42, 0.3).at(z=5) for coat in RAINBOW])], FOOTPRINT
    )
    yield Recipe(
        "clutter/paper_rolls",
        [_wreck([slab(44, 11, 2, 2, finish("#ffc9de", 0)).at(z=3 + i / 2) for i in range(9)])],
        FOOTPRINT,
    )
