"""Models the bell."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring
from assets.source.art.parts.paints import GOLD, NAVY, WHITE
from assets.source.art.recipe import Recipe
from game.gfx.atlas import WIRE_COLOURS


def bell(swing: float, coat: Finish) -> Model:
    """It hangs from balloons, with its mouth at z = 0."""
    brass = drum(27, 22, 9, GOLD, top=15).at(z=24).melt(ring(27, 6, GOLD).at(z=4), 4).melt(ball(16, GOLD).at(z=42), 3)
    brass += ball(8, NAVY).at(-swing / 3, 0, -5)
    tops = ((-27, 0, 118), (28, 0, 122), (0, -10, 142))
    balloons = heap(egg(25, 25, 29, coat).at(*top) + limb((0, 0, 60), top, 1.2, WHITE) for top in tops)
    return brass.at(z=-60).pitch(swing).at(z=60) + balloons


def recipes() -> Iterator[Recipe]:
    for wire, colour in enumerate(WIRE_COLOURS):
        yield Recipe(f"harbour/bell/{wire}", [bell(swing, finish(colour)) for swing in (0, 26, -26)])
