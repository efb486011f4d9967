"""Models the flower that sneezes."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, egg, finish, heap, limb
from assets.source.art.parts.paints import GREEN, INK, RED, WHITE
from assets.source.art.recipe import Recipe

_FACE, _PETAL, _MOUTH = finish("#fff3d6"), finish("#4a6cf0"), finish("#5a1030", 0.2)


def _head(gape: float, *, is_awake: bool) -> Model:
    """It faces up. `gape` is how far its mouth is open, from 0 to 1."""
    petals = egg(30, 21, 8, _PETAL).at(66 + 12 * gape).pitch(-8 * gape).around(9)
    if is_awake:
        eye = egg(12, 14, 7, WHITE).at(21, 25, 17) + ball(6, INK).at(17, 25, 22)
    else:
        eye = limb((12, 22, 22), (32, 25, 15), 3.2, INK)
    mouth = egg(13 + 15 * gape, 3 + 19 * gape, 9, _MOUTH).at(0, -25, 16)
    nose = ball(15 + 4 * gape, RED).at(0, 7 + 4 * gape, 28)
    return petals + egg(54, 54, 22, _FACE) + heap(eye.scaled(side, 1, 1) for side in (1, -1)) + mouth + nose


def sneezewort(gape: float, lean: float, *, is_awake: bool) -> Model:
    leaf = egg(36, 15, 5, GREEN).at(36).pitch(30)
    stalk = limb((0, 0, 0), (0, lean, 130), 11, GREEN, tip=8) + leaf.at(z=20) + leaf.yaw(180).at(z=30)
    return (
        egg(34, 34, 12, GREEN).at(z=5)
        + stalk
        + _head(gape, is_awake=is_awake).roll(54 - lean / 2).at(0, lean - 14, 150)
    )


def recipes() -> Iterator[Recipe]:
    dozing, tickled = sneezewort(0, 0, is_awake=False), sneezewort(0.6, 12, is_awake=True)
    bursting, sneezing = sneezewort(1, 26, is_awake=True), sneezewort(0.8, -40, is_awake=False)
    yield Recipe("thing/sneezewort", [dozing, tickled, bursting, sneezing], waterline=4)
