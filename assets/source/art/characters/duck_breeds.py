"""Gives each duck its colours and clothes."""

from assets.source.art.characters.duck_body import Breed
from assets.source.art.modelling import Model, ball, drum, egg, finish, heap, limb, ring
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import BLUE, CREAM, GOLD, NAVY, PINK, RED, ROSE, WHITE, YELLOW


def _sailor_cap() -> Model:
    crown = egg(18.5, 18.5, 6.2, WHITE).at(0, 0, 9).melt(drum(13, 4, 2, WHITE).at(z=4), 4)
    ribbon = limb((-13, 2, 1), (-24, 6, -7), 2, NAVY, tip=2.8).paired()
    cap = (
        crown
        + drum(15, 3.4, 2, BLUE).at(z=1.2)
        + ball(4.4, BLUE).at(z=16.5)
        + ribbon
        + egg(1.6, 2.8, 2.8, GOLD).at(15, 0, 2)
    )
    return cap.at(z=20).pitch(19).roll(-9)


def _neckerchief() -> Model:
    ends = egg(2.4, 3.8, 7, BLUE).at(z=-6).roll(26).pitch(34).at(19.5, 0, -1).paired()
    return ring(16.5, 4.2, BLUE) + ball(4, BLUE).at(20.5) + ends


def _bow() -> Model:
    spots = heap(ball(2.3, WHITE).at(x, y, z) for x in (-5.4, 5.4) for y, z in ((13, 6), (20, 0), (14, -6)))
    loop = (
        limb((0, 2, 0), (0, 15, 4), 3.5, PINK, tip=8.5)
        .melt(limb((0, 2, 0), (0, 15, -4), 3.5, PINK, tip=7.5), 3)
        .scaled(0.8, 1, 1)
        .paint(spots)
    )
    # Set askew, so that it keeps its outline from the side too.
    return (loop.roll(16).paired() + ball(5.6, PINK)).yaw(18).at(z=27).pitch(20).roll(10)


def _grandma_hat() -> Model:
    hair = finish("#f1edfa", 0.25)
    curls = heap(
        ball(7.4, hair).at(0, 0, 21).pitch(tip).roll(side)
        for tip, side in ((-6, 0), (0, 27), (0, -27), (14, 54), (14, -54))
    )
    bun = egg(21, 23, 19, hair).at(-5.5, 0, 6).melt(curls, 1.5) + ball(10.5, hair).at(-11, 0, 29)
    pin = limb((-11, -16, 27), (-11, 16, 35), 1.1, GOLD) + ball(2.8, PINK).at(-11, 16, 35)
    lens = ring(9, 1.15, finish("#a2579f")).pitch(90).at(26).pitch(14).yaw(26)
    return bun + pin + lens.paired() + limb((25, -2.5, 8), (25, 2.5, 8), 1, finish("#a2579f"))


def _shawl() -> Model:
    wool, lace = finish("#a97cec", 0.15), finish("#e2d0ff", 0.1)
    cape = egg(30, 34, 13, wool).at(-3, 0, -3).paint(drum(40, 1.4, 0, lace).at(z=1))
    return cape + ball(4.4, wool).at(30).around(18).scaled(0.92, 1.08, 1).at(-3, 0, -8) + ball(4.6, GOLD).at(25, 0, -1)


def _swim_cap() -> Model:
    daisy = star(10, WHITE, 6, plump=0.42) + ball(3.6, YELLOW).at(z=2.4)
    return egg(22.5, 24.6, 18, RED).at(-3, 0, 8).pitch(22) + daisy.at(z=27).roll(-38).pitch(8)


def _downy_cap() -> Model:
    tuft = heap(limb((0, 0, 0), (0, 0, 11), 2.2, _COCOA, tip=3.2).pitch(lean).at(z=22) for lean in (-28, 8, 44))
    return egg(16, 16, 10, _COCOA).at(z=15.5).pitch(8) + tuft


def _bobble_hat() -> Model:
    wool = finish("#f5222d", 0.2)
    crown = egg(19, 19, 21, wool).at(z=4).paint(drum(30, 2.4, 0, WHITE).at(z=13))
    return (crown + ring(18.5, 4.6, wool).at(z=2) + ball(9.5, wool).at(z=32)).at(z=15).pitch(24)


# Ducklings have no yellow, so that the two ducks are the only yellow in a crowd. The cocoa shows them against foam.
_DOWN, _COCOA = finish("#fff8f0", 0.4), finish("#a8683c", 0.4)
_PEARLS = ball(3.3, finish("#fff0f6", pearl=0.4)).at(17.6).around(16) + egg(2.6, 4, 4.4, ROSE).at(21, 0, -3)

DUSTIN = Breed(finish("#ffd024"), finish("#ffbf1c"), "#3f86f5", _sailor_cap(), _neckerchief(), girth=1.1, beak=1.08)
DARLENE = Breed(
    finish("#ffe04a"),
    finish("#ffcf38"),
    "#b8569a",
    _bow(),
    _PEARLS,
    girth=0.92,
    beak=0.92,
    curled_tail=True,
    lashes=True,
)
DUCKLING = Breed(_DOWN, _COCOA, "#8a5a30", _downy_cap(), head=1.28, beak=0.78, size=0.5)
PIP = Breed(_DOWN, _COCOA, "#8a5a30", _bobble_hat(), ring(17, 5.5, RED), head=1.28, beak=0.78, size=0.54)
GRANDMA = Breed(
    finish("#ffeeb0"), finish("#ffe08c"), "#7a62c9", _grandma_hat(), _shawl(), girth=1.14, lashes=True, size=1.26
)
NEIGHBOUR = Breed(finish("#3fd6bd"), finish("#22b7a6"), "#2a7a60", _swim_cap(), ring(16, 3, CREAM), size=1.12)
