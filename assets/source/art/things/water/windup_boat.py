"""Models the wind-up boats that run off with ducklings."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, drum, egg, limb, ring, slab
from assets.source.art.parts.paints import CREAM, GOLD, RED, TEAL, WHITE
from assets.source.art.recipe import SHORTENED, Recipe


def _boat(paint: Finish, turn: float, *, has_fins: bool) -> Model:
    hull = egg(64, 40, 30, paint).trim(slab(90, 60, 16, 0).at(z=-8), 3).paint(drum(90, 3, 0, WHITE).at(z=0))
    hull = hull.carve(egg(34, 25, 12, CREAM).at(4, 0, 10), 3).at(z=20)
    bows = ring(10, 4, GOLD).roll(90).at(12, 0, 0).around(2).yaw(turn).at(-46, 0, 66)
    fins = limb((-34, 30, 26), (-70, 44, 44), 9, WHITE, tip=4).paired()
    boat = hull + limb((-46, 0, 24), (-46, 0, 64), 4, GOLD) + bows
    return boat + fins if has_fins else boat


def recipes() -> Iterator[Recipe]:
    for name, paint, has_fins in (("dinghy", TEAL, False), ("speedboat", RED, True)):
        frames = [_boat(paint, turn, has_fins=has_fins) for turn in (0, 60, 120)]
        yield Recipe(f"runaway/{name}", frames, SHORTENED, facings=12)
