"""Models the magnet, and the tin that it pulls."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, finish, limb, ring, slab
from assets.source.art.parts.paints import RED
from assets.source.art.recipe import Recipe, cycle

TIN = finish("#dfe9f7", metal=0.55)


def magnet() -> Model:
    """Its poles point along +x."""
    prongs = limb((0, 19, 0), (16, 19, 0), 9, RED) + slab(8, 9.4, 9.4, 3, TIN).at(23, 19)
    return ring(19, 9, RED, arc=190).yaw(180) + prongs.paired()


def magnet_sign(size: float) -> Model:
    """Model the sign of a magnet, which all tin carries. It lies flat."""
    horseshoe = ring(19, 9, RED, arc=190).yaw(180) + limb((0, 19, 0), (22, 19, 0), 9, RED).paired()
    return horseshoe.yaw(90).scaled(size, size, 1)


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/magnet", [magnet().pitch(12)], facings=16)
    yield Recipe("harbour/magnet_up", [magnet().yaw(90).roll(70).yaw(40 * s).scaled(1.25) for s, _ in cycle(8)])
