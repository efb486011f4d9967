"""Models the clockwork fan."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, limb, ring
from assets.source.art.parts.ornaments import wind_up_key
from assets.source.art.parts.paints import BLUE, GOLD, RED, WHITE, YELLOW
from assets.source.art.recipe import Recipe


def fan(turn: float) -> Model:
    """The fan is clockwork, and blows along +x."""
    blade = egg(26, 15, 4, YELLOW).roll(24).at(28)
    rotor = (blade.around(4) + ball(12, RED)).yaw(turn) + ring(60, 4.5, WHITE)
    head = rotor.pitch(-90).at(28) + egg(30, 24, 24, BLUE) + wind_up_key(30, GOLD).pitch(90).at(-24)
    return drum(36, 9, 8, BLUE).at(z=6) + limb((0, 0, 8), (0, 0, 84), 9, WHITE) + head.pitch(6).at(z=100)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/fan", [fan(turn).scaled(1.25) for turn in (0, 30, 60)], facings=8)
