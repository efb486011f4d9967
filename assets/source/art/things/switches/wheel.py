"""Models the wheel that a duck sprays."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, limb, ring
from assets.source.art.parts.glow import lit
from assets.source.art.parts.paints import WHITE, YELLOW
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.gfx.atlas import WIRE_COLOURS


def rotor(coat: Finish, turn: float) -> Model:
    """Model the wheel without its stand, lying flat."""
    scoop = egg(15, 13, 10, coat).carve(egg(11, 9, 8, lit(coat, 0.6)).at(0, 0, 8), 1.5).roll(20).at(34)
    wheel = (scoop + limb((0, 0, 0), (22, 0, 0), 4, WHITE)).around(6) + ring(34, 4.5, WHITE).at(z=-6)
    return (wheel + drum(12, 7, 5, WHITE) + ball(7, YELLOW).at(z=6)).yaw(-turn)


def _wheel(coat: Finish, turn: float) -> Model:
    # Leaning back and flattened, it comes out round under the stretched camera.
    wheel = rotor(coat, turn).scaled(1, 0.707, 0.707).roll(45).at(0, -14, 92)
    base = drum(44, 9, 8, WHITE).paint(ring(36, 4, coat).at(z=8))
    return base + limb((0, 0, 8), (0, 0, 80), 12, WHITE, tip=7) + wheel


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/wheel/{wire}", [_wheel(coat, 10 * step) for step in range(6)], FOOTPRINT, waterline=0)
