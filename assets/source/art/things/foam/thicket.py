"""Models the tufts that a thicket is made of."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, egg, finish, heap, limb
from assets.source.art.parts.foam import BERRY, MINT, flower, puff
from assets.source.art.parts.paints import SUDS, WHITE
from assets.source.art.recipe import Recipe

_MELTING = (1.0, 0.84, 0.68, 0.5, 0.3)  # a tuft's size, frame by frame
_CLOUD_COATS = {"mint": finish("#a9bdf5"), "berry": finish("#ffa6d2")}


def tuft(coat: Finish, size: float = 1.0) -> Model:
    """Model one bush of a thicket. It falls apart as it shrinks."""
    dice = random.Random(3)
    lobes = heap(
        (
            ball(dice.uniform(21, 27) * size, coat)
            + ball(9 * size, coat).at(22 * size, 9, -3)
            + ball(5, SUDS).at(20, -12)
        )
        .at(19 + 9 * size, 0, 14 * size)
        .yaw(72 * n)
        for n in range(5)
    )
    crown = puff(40 * size**1.3, coat, 7, 18).at(z=40 * size**2)
    if size < 1:
        return lobes + crown
    trim = flower(WHITE) if coat is MINT else ball(5.5, finish("#d82a7a"))
    return lobes + crown + (trim.at(z=41).pitch(40) + trim.at(z=41).pitch(58).yaw(150)).at(z=40)


def cloud(coat: Finish, size: float = 1.0) -> Model:
    """Model one puff of a cloud. It is smooth and bare, so as not to be taken for a hedge or a bank."""
    lobes = heap(egg(34 * size, 34 * size, 25 * size, coat).at(30 * size, 0, 24).yaw(90 * n + 20) for n in range(4))
    return lobes + ball(40 * size, coat).at(z=24 + 20 * size)


def balloon() -> Model:
    """Model a balloon that a cloud hangs from. It is striped, so as not to be taken for a bell's."""
    skin = egg(29, 29, 35, WHITE).paint(egg(60, 60, 9, finish("#2f7fe0")))
    return limb((0, 0, 0), (0, 0, 100), 2, finish("#2f5fa0")) + ball(6, WHITE).at(z=98) + skin.at(z=134)


def recipes() -> Iterator[Recipe]:
    yield Recipe("tuft/balloon", [balloon()])
    for name, coat in (("mint", MINT), ("berry", BERRY)):
        yield Recipe(f"tuft/{name}", [tuft(coat, size) for size in _MELTING], facings=3)
    for name, coat in _CLOUD_COATS.items():
        yield Recipe(f"tuft/cloud/{name}", [cloud(coat, size) for size in _MELTING], facings=3)
