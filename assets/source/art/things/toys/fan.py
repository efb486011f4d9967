"""Models the clockwork fan."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, limb, ring
from assets.source.art.parts.ornaments import wind_up_key
from assets.source.art.parts.paints import GOLD, WHITE
from assets.source.art.recipe import Recipe
from game.gfx.atlas import WIRE_COLOURS


def fan(coat: Finish, turn: float) -> Model:
    """The fan is clockwork, and blows along +x."""
    blade = egg(26, 15, 4, coat).roll(24).at(28)
    rotor = (blade.around(4) + ball(12, WHITE)).yaw(turn) + ring(60, 4.5, WHITE)
    head = rotor.pitch(-90).at(28) + egg(30, 24, 24, coat) + wind_up_key(30, GOLD).pitch(90).at(-24)
    return drum(36, 9, 8, coat).at(z=6) + limb((0, 0, 8), (0, 0, 84), 9, WHITE) + head.pitch(6).at(z=100)


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/fan/{wire}", [fan(coat, turn).scaled(1.25) for turn in (0, 30, 60)], facings=8)
