"""Models the mouth of a pipe, in a shape for each way that it can be used."""

from collections.abc import Iterator

from assets.source.art.modelling import NOTHING, Finish, Model, ball, drum, egg, finish, heap, limb, ring
from assets.source.art.parts.ornaments import suds
from assets.source.art.parts.paints import BLUE, CHROME, TEAL, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe

_DARK, _LILAC, _LEAD = finish("#0b4658", 0.2, glow=0.5), finish("#c9aef7"), finish("#9aa8c0", 0.5)


def _mouth(coat: Finish, bulge: float) -> Model:
    pipe = drum(42, 20, 4, coat).at(z=8).melt(ring(40 + 3 * bulge, 10 + 2 * bulge, coat).at(z=28 + 6 * bulge), 3)
    pipe = pipe.carve(drum(31, 20, 4, _DARK).at(z=28), 3)
    return pipe + ring(43, 4, WHITE).at(z=8) + (suds(28, 1).at(z=28) if bulge else NOTHING)


def _one_way(bulge: float) -> Model:
    """An arrow points down it."""
    arrow = limb((0, 0, 0), (0, 0, 44), 7, WHITE) + limb((0, 0, 0), (17, 0, 18), 7, WHITE).around(2)
    return _mouth(BLUE, bulge) + arrow.at(z=34 + 20 * bulge)


def _outlet(bulge: float) -> Model:
    """Bars show that there is no way in. They lift for whoever comes out."""
    bars = heap(limb((x, -reach, 0), (x, reach, 0), 4, CHROME) for x, reach in ((-20, 30), (0, 36), (20, 30)))
    return _mouth(_LEAD, bulge) + bars.at(0, -38).roll(-70 * bulge).at(0, 38, 37)


def _private(bulge: float) -> Model:
    """It has a lid with a lace frill, which lifts for its owner."""
    lid = egg(44, 44, 13, _LILAC) + ball(9, WHITE).at(45, 0, -3).around(14)
    return _mouth(_LILAC, bulge) + lid.at(0, -42).roll(-70 * bulge).at(0, 42, 38)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/pipe/two_way", [_mouth(TEAL, 0), _mouth(TEAL, 1)], FOOTPRINT, waterline=0)
    for use, model in {"one_way": _one_way, "outlet": _outlet, "private": _private}.items():
        yield Recipe(f"thing/pipe/{use}", [model(0), model(1)], FOOTPRINT, waterline=0)
