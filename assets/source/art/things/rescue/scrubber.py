"""Models the brush that scrubs Dozer."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, heap, limb, ring
from assets.source.art.parts.paints import PINK, SKY, WHITE, YELLOW
from assets.source.art.recipe import SHORTENED, Recipe

_TUFTS = 8  # in each ring


def _scrubber(turn: float) -> Model:
    tufts = heap(
        limb((8, 0, 0), (50, 0, 0), 6, (PINK, SKY)[row % 2], tip=12)
        .around(_TUFTS)
        .yaw(turn + 22 * row)
        .at(z=44 + 26 * row)
        for row in range(5)
    )
    return ring(38, 13, WHITE).at(z=4) + limb((0, 0, 0), (0, 0, 176), 8, WHITE) + ball(15, YELLOW).at(z=182) + tufts


def recipes() -> Iterator[Recipe]:
    yield Recipe("rescue/scrubber", [_scrubber(step * 120 / _TUFTS) for step in range(3)], SHORTENED, waterline=0)
