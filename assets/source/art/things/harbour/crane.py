"""Models the parts that the game builds a crane from."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, finish, heap, limb, ring, slab
from assets.source.art.parts.paints import INK, RED, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe
from assets.source.art.things.harbour.magnet import TIN
from game.kinds.harbour.crane import CRANE_SIZE

_STEEL = finish("#ffc226")


def girder(length: float, half: float) -> Model:
    """Model one bay of lattice, along +x."""
    rails = heap(
        limb((-length / 2, y, z), (length / 2, y, z), 3.6, _STEEL) for y in (-half, half) for z in (-half, half)
    )
    brace = limb((-length / 2, -half, half), (0, half, half), 2.6, _STEEL)
    brace += limb((0, half, half), (length / 2, -half, half), 2.6, _STEEL)
    return rails + brace + brace.roll(90) + brace.roll(-90)


def _mast_bay() -> Model:
    return girder(CRANE_SIZE.bay, 17).pitch(90).at(z=CRANE_SIZE.bay / 2)


def crane() -> Model:
    """Model the mast, with a seat half way up. The rest is laid on by the game, a bay at a time."""
    mast = heap(_mast_bay().at(z=CRANE_SIZE.mast - CRANE_SIZE.bay * bay) for bay in range(1, 7))
    stripes = heap(slab(7, 80, 40, 0, INK).pitch(35).at(x) for x in range(-45, 60, 30))
    base = drum(CRANE_SIZE.foot, 13, 6, _STEEL).paint(stripes).at(z=10) + drum(CRANE_SIZE.foot - 8, 3, 2, RED).at(z=24)
    levers = (limb((0, 0, 0), (0, -6, 26), 2, TIN) + ball(6, RED).at(0, -6, 28)).at(36, -26)
    seat = drum(46, 7, 5, RED) + ring(44, 4, WHITE).at(z=6) + levers + levers.scaled(-1, 1, 1)
    return base + mast + seat.at(0, -22, CRANE_SIZE.seat - 7)


def pallet() -> Model:
    half = CRANE_SIZE.pallet
    target = ring(34, 5, RED) + ball(12, RED)
    deck = slab(half, half, 7, 6, WHITE).paint(target.at(z=7)) + ring(7, 2.6, TIN).roll(90).at(
        0.9 * 1.414 * half, 0, 9
    ).around(4).yaw(45)
    stripes = heap(slab(8, 120, 40, 0, INK).yaw(40).at(x) for x in range(-120, 140, 40))
    return slab(half + 5, half + 5, 6, 5, _STEEL).paint(stripes).at(z=-11) + deck.at(z=-7)


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/crane", [crane()], FOOTPRINT)
    yield Recipe("harbour/mast", [_mast_bay()], FOOTPRINT)
    yield Recipe("harbour/jib", [girder(CRANE_SIZE.bay, 13)], FOOTPRINT, facings=24, symmetry=2)
    yield Recipe("harbour/pivot", [drum(30, 12, 7, RED) + ball(9, WHITE).at(z=14)], FOOTPRINT)
    yield Recipe("harbour/pallet", [pallet()], FOOTPRINT)
