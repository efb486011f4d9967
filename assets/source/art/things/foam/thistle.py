"""Models the thistle that pops bubbles."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, egg, finish, heap, limb, ring
from assets.source.art.parts.paints import GREEN, RED, TEAL, WHITE
from assets.source.art.recipe import Recipe


def thistle(turn: float = 0) -> Model:
    """The thistle is combs set round a stalk, with their teeth at the height of a bubble."""
    teeth = heap(limb((34, 0, 0), (74, 0, 0), 5.2, WHITE, tip=1).pitch(up) for up in range(-54, 73, 21))
    comb = ring(36, 8, RED, arc=150).roll(90).pitch(9) + teeth
    head = (ball(34, finish("#b02a6e")) + comb.around(8)).yaw(turn) + limb((0, 0, 30), (0, 0, 76), 5, WHITE, tip=1)
    leaf = egg(30, 11, 4, GREEN).at(30).pitch(34)
    stalk = limb((0, 0, 0), (0, 0, 290), 8, finish("#3fae7a"), tip=6) + leaf.at(z=70) + leaf.yaw(180).at(z=130)
    return egg(32, 32, 14, TEAL).at(z=6) + ring(30, 5, RED).at(z=8) + stalk + head.at(z=320)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/thistle", [thistle(turn) for turn in (0, 11.25, 22.5, 33.75)], waterline=4)
