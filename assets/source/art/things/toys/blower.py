"""Models the fan that a duck steers."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, limb, ring
from assets.source.art.parts.paints import NAVY, RED, TEAL, WHITE, YELLOW
from assets.source.art.recipe import Recipe


def blower(turn: float) -> Model:
    """It blows along +x, and has handlebars behind."""
    rotor = (egg(24, 14, 4, YELLOW).roll(24).at(26).around(3) + ball(11, WHITE)).yaw(turn)
    duct = ring(54, 8, TEAL) + ring(50, 7, WHITE).at(z=14) + ring(46, 6, TEAL).at(z=-12)
    head = (rotor + duct).pitch(-90).at(26) + egg(30, 22, 22, TEAL).at(-6)
    bars = (limb((-20, 0, 0), (-44, 34, -14), 5, WHITE) + limb((-44, 34, -14), (-62, 40, -16), 8, RED)).paired()
    return drum(44, 7, 6, NAVY).at(z=6) + limb((0, 0, 8), (0, 0, 62), 10, WHITE) + (head + bars).at(z=78)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/blower", [blower(turn).scaled(1.15) for turn in (0, 60)], facings=16)
