"""Models the alarm clock."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, heap, limb, ring
from assets.source.art.parts.ornaments import suds
from assets.source.art.parts.paints import CREAM, GOLD, INK, RED
from assets.source.art.recipe import Recipe


def clock() -> Model:
    hands = limb((0, 0, 17), (0, 24, 17), 2.8, INK) + limb((0, 0, 17), (15, -7, 17), 3.2, INK)
    hours = ball(2.6, INK).at(28, 0, 15).around(12)
    case = drum(42, 15, 7, RED) + drum(34, 15.5, 2, CREAM) + ring(37, 3.5, GOLD).at(z=14) + hands + hours
    bells = heap(egg(20, 20, 13, GOLD).at(z=54).pitch(lean) for lean in (-34, 34))
    feet = heap(limb((side * 18, 0, -30), (side * 30, 0, -48), 6, GOLD) for side in (-1, 1))
    return (case.roll(72) + bells + feet + limb((0, 0, 40), (0, 0, 62), 4, GOLD)).at(z=52)


def recipes() -> Iterator[Recipe]:
    muffled = clock() + heap(
        suds(25, seed, 12).at(x, -8, z) for seed, (x, z) in enumerate(((-28, 98), (28, 98), (0, 108)))
    )
    yield Recipe("thing/clock", [clock(), clock().pitch(-13).at(z=9), clock().pitch(13).at(z=9), muffled])
