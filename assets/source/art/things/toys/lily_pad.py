"""Models the lily pad, which is a float."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, limb, ring, slab
from assets.source.art.parts.paints import ROSE, WHITE, YELLOW
from assets.source.art.recipe import FOOTPRINT, Recipe


def lily() -> Model:
    """The pad is of green sponge, 190 px across."""
    leaf = finish("#58cf6a", 0.4)
    veins = slab(40, 1.8, 30, 0, finish("#a6ee9a", 0.4)).at(44).around(9)
    pad = drum(92, 13, 10, leaf).melt(ring(87, 8, leaf).at(z=10), 4).paint(veins)
    petals = egg(13, 6.5, 4, ROSE).at(13).pitch(22).around(8) + egg(10, 5, 4, WHITE).at(8).pitch(52).around(6)
    return pad.carve(limb((70, 0, 0), (120, 0, 0), 2, leaf, tip=22).scaled(1, 1, 9), 3).yaw(-50).at(z=11) + (
        petals + ball(5, YELLOW).at(z=5)
    ).at(-60, 52, 30)


def recipes() -> Iterator[Recipe]:
    yield Recipe("float/lily", [lily()], FOOTPRINT, waterline=4)
