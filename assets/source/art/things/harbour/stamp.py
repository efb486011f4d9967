"""Models Clack's forms, and the rubber stamp with its ink pad."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, finish, heap, ring, slab
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import CHROME, NAVY, PURPLE, RED, WHITE, WOOD
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.kinds.harbour.crane import CRANE_SIZE

INK = finish("#7a3df0", 0.9)
_DRY = finish("#d9d4de", 0.2)


def _sheet(wide: float, long: float, rules: int) -> Model:
    heading = slab(wide * 0.7, long * 0.09, 9, 1, RED).at(0, long * 0.72)
    lines = heap(slab(wide * 0.7, 1.6, 9, 0, NAVY).at(0, long * (0.42 - 0.24 * rule)) for rule in range(rules))
    return slab(wide + 3, long + 3, 1.5, 1, NAVY) + slab(wide, long, 2, 1, WHITE).paint(heading + lines).at(z=2)


def form() -> Model:
    return _sheet(30, 40, 5).yaw(-8)


def big_form(stamps: int) -> Model:
    """Model the form with three rings, of which so many have been stamped."""
    rings = heap(ring(17, 2.2, NAVY).at(x, -26, 4) for x in (-42, 0, 42))
    prints = heap((drum(19, 1.5, 1, INK) + star(13, WHITE).at(z=2)).at(x, -26, 6) for x in (-42, 0, 42)[:stamps])
    return _sheet(68, 62, 2) + rings + prints


def stamp(rubber: Finish) -> Model:
    """Its top is the deck of a pallet, so its handle stands at the back."""
    half = CRANE_SIZE.pallet
    block = slab(half, half, 9, 6, RED).paint((ring(30, 5, WHITE) + ball(10, WHITE)).at(0, -10, 9)).at(z=-9)
    handle = drum(13, 26, 3, WOOD).at(z=24).melt(ball(28, NAVY).at(z=66), 6).at(0, half - 14)
    return block + slab(half + 7, half + 7, 7, 4, rubber).at(z=-21) + handle


def ink_pad() -> Model:
    return (
        slab(78, 78, 4, 4, CHROME).at(z=2) + slab(68, 68, 4, 4, INK).at(z=5) + slab(78, 3, 22, 3, PURPLE).at(0, 80, 22)
    )


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/form", [form()], FOOTPRINT)
    yield Recipe("harbour/big_form", [big_form(stamps) for stamps in range(4)], FOOTPRINT)
    yield Recipe("harbour/dry_stamp", [stamp(_DRY)], FOOTPRINT)
    yield Recipe("harbour/inked_stamp", [stamp(INK)], FOOTPRINT)
    yield Recipe("harbour/ink_pad", [ink_pad()], FOOTPRINT)
