"""Models the checkpoint's buoy and flag."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, limb
from assets.source.art.parts.ornaments import pennant
from assets.source.art.parts.paints import GOLD, GREEN, RED, WHITE
from assets.source.art.recipe import Recipe, cycle


def _checkpoint(flutter: float | None) -> Model:
    buoy = egg(25, 25, 15, WHITE).paint(drum(30, 3.5, 0, RED if flutter is None else GREEN).at(z=7))
    pole = limb((0, 0, 8), (0, 0, 92), 3, WHITE) + ball(6, GOLD).at(z=96)
    if flutter is None:
        return buoy + pole + pennant(36, finish("#c5cfe0", 0.3)).pitch(-52).at(0, -2, 50)
    return buoy + pole + pennant(52, GREEN, flutter).at(0, 0, 74)


def recipes() -> Iterator[Recipe]:
    yield Recipe(
        "thing/checkpoint", [_checkpoint(None), *(_checkpoint(26 * s + 8 * c) for s, c in cycle(4))], waterline=0
    )
