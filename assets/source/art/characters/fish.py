"""Models what can bite. Each swims along +x about the origin; `wag` is the degrees that its tail is swung."""

from collections.abc import Callable, Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.face import Eyes, cheeks, eyes
from assets.source.art.parts.ornaments import wind_up_key
from assets.source.art.parts.paints import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    MOUTH,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from assets.source.art.recipe import OVERHEAD, Recipe, cycle


def _fins(length: float, girth: float, size: float, coat: Finish, wag: float) -> Model:
    # The tail leans over, or it would be a mere line from above.
    fan = heap(egg(size, 2.6, 0.42 * size, coat).at(-0.8 * size).pitch(slant) for slant in (-32, 0, 32))
    tail = ball(4, coat).melt(fan, 2).roll(42).yaw(wag).at(2 - length, -wag / 14)
    side = egg(8, 5, 2, coat).at(-6).yaw(-50).roll(-20).at(3, girth - 1, -3)
    return tail + side.yaw(wag / 4) + side.yaw(-wag / 4).mirrored() + egg(11, 2.2, 8, coat).pitch(-18).at(-5, 0, girth)


def _face(length: float, girth: float, lips: Finish, look: Eyes = Eyes.OPEN) -> Model:
    mouth = ring(2.6, 1.8, lips).pitch(90).at(length - 0.6, 0, -3) + ball(2, MOUTH).at(length - 1.2, 0, -3)
    return mouth + eyes(look, lips, "#3f86f5", (girth - 0.2, 48, 30), 0.44 * girth).at(0.8 * (length - girth))


def _guppy(wag: float) -> Model:
    body = egg(21, 14, 15, TEAL).paint(egg(24, 16, 9, CREAM).at(z=-11), 1).paint(cheeks(16, 58, -14, 3.4, "#ff9fc4"), 2)
    return body + _fins(21, 14, 14, PINK, wag) + _face(21, 14, PINK)


def _clownfish(wag: float) -> Model:
    bands = heap(slab(half, 20, 20, 0, coat).at(x) for x in (1, -14) for half, coat in ((4.4, INK), (3.2, WHITE)))
    return (
        egg(25, 15, 16, ORANGE).paint(bands)
        + _fins(25, 15, 11, ORANGE, wag)
        + _face(25, 15, ORANGE)
        + ball(4, RED).at(24.5, 0, 3)
    )


def _puffer(wag: float) -> Model:
    spike = limb((20, 0, 0), (28, 0, 0), 3.4, ORANGE, tip=1)
    spikes = heap(
        spike.yaw(back).roll(360 * i / count + back)
        for back, count in ((76, 9), (108, 9), (140, 6))
        for i in range(count)
    )
    body = ball(22, YELLOW).paint(egg(26, 26, 14, CREAM).at(z=-15), 1).paint(cheeks(22, 44, -14, 5), 2)
    face = eyes(Eyes.KEEN, ORANGE, "#8a5a30", (20.4, 30, 20), 7.6) + ring(2.8, 2, RED).pitch(90).at(22, 0, -4)
    return body + spikes + face + _fins(22, 21, 8, ORANGE, wag)


def _shark(wag: float) -> Model:
    skin = finish("#6f8fd0")
    teeth = heap(
        limb((0, 0, 0), (0, 0, -3), 1.8, WHITE, tip=0.5).at(15.4).yaw(a).scaled(1.3, 0.95, 1).at(11, 0, -3.4)
        for a in range(-75, 76, 25)
    )
    body = egg(33, 17, 17, skin).melt(limb((-14, 0, 0), (-34, -wag / 7, 0), 11, skin, tip=4), 4)
    body = body.paint(egg(38, 20, 10, WHITE).at(z=-11)).paint(egg(21, 20, 3.4, MOUTH).at(24, 0, -6))
    fin = limb((-8, 0, 12), (-16, 0, 29), 9, skin, tip=2).scaled(1, 0.4, 1)
    face = eyes(Eyes.KEEN, skin, "#2a4aa0", (15.2, 54, 30), 6.4).at(12)
    return body + teeth + fin + face + _fins(36, 14, 13, skin, wag) + wind_up_key(11, GOLD).yaw(3 * wag).at(3, 0, 15)


def _goldfish(wag: float) -> Model:
    crown = drum(5.5, 2.4, 1, GOLD) + limb((5, 0, 0), (7, 0, 7), 1.8, GOLD, tip=1.3).around(5) + ball(2.6, RED).at(z=4)
    scales = heap(
        ring(5, 0.7, finish("#e8920f"), arc=150).yaw(180).scaled(1, 1, 7).at(x, 0, 15).roll(a)
        for x, shift in ((0, 0), (-7, 18))
        for a in range(shift - 108, 109, 36)
    )
    return (
        egg(23, 17, 18, GOLD).paint(scales)
        + _fins(23, 16, 18, finish("#ffa51f", glow=0.3), wag)
        + _face(23, 17, ORANGE)
        + crown.at(8, 0, 19)
    )


def _angelfish(wag: float) -> Model:
    pearl, wing = finish("#d9c4ff", pearl=0.3), finish("#ffffff", 0.4, glow=0.3)
    feathers = heap(egg(13 - 2 * i, 4, 2, wing).at(-11 + i).yaw(-60 - 22 * i + wag / 2) for i in range(3))
    body = egg(21, 13, 19, pearl).paint(heap(slab(2, 20, 30, 0, PINK).at(x) for x in (0, -9)))
    halo = ring(8, 1.6, finish("#ffe45c", glow=0.7)).at(7, 0, 27)
    return body + feathers.roll(24).at(2, 11, 6).paired() + halo + _fins(21, 13, 12, PINK, wag) + _face(21, 14, PINK)


def _boxfish(wag: float) -> Model:
    spots = heap(ball(3.2, BLUE).at(x, y, 15) for x in (-11, -2) for y in (-8, 8))
    spots += heap(ball(3.2, BLUE).at(x, 16, z) for x, z in ((-11, 5), (-3, -5))).paired()
    face = eyes(Eyes.WIDE, YELLOW, "#3f86f5", (19, 28, 20), 6.4) + ring(2.8, 2, RED).pitch(90).at(19, 0, -6)
    return slab(18, 16, 15, 5, YELLOW).paint(spots) + face + _fins(19, 16, 9, RED, wag)


def _sailfish(wag: float) -> Model:
    sail = limb((-6, 0, 18), (-6, 0, 40), 11, WHITE, tip=2).scaled(1, 0.2, 1).paint(drum(40, 3, 0, RED).at(z=24))
    body = egg(27, 12, 13, BLUE).paint(egg(32, 16, 8, WHITE).at(z=-9)) + limb((24, 0, 0), (46, 0, 1), 3, NAVY, tip=1)
    mast = (sail + limb((5, 0, 8), (5, 0, 43), 1.4, WOOD)).roll(32 + wag / 4)
    return body + mast + _fins(27, 11, 12, NAVY, wag) + _face(25, 12, BLUE)


def _catfish(wag: float) -> Model:
    fur = finish("#a9aec4", 0.3)
    ear = limb((10, 9, 12), (9, 13, 24), 6, fur, tip=1).paint(egg(3, 3, 5, PINK).at(14, 11, 19))
    whiskers = heap(limb((22, 6, -2), (24, 25, -2 + 5 * i), 0.8, INK).at(-3 * abs(i)) for i in (-1, 0, 1))
    body = egg(25, 17, 16, fur).paint(heap(slab(2, 12, 9, 0, finish("#5d6280")).at(x, 0, 14) for x in (-3, -10, -17)))
    nose = ball(2.6, PINK).at(25, 0, 2)
    return body + (ear + whiskers).paired() + nose + _fins(25, 15, 11, fur, wag) + _face(25, 16, fur, Eyes.KEEN)


def _lanternfish(wag: float) -> Model:
    stalk = limb((8, 0, 17), (18, 0, 31), 1.6, PURPLE) + limb((18, 0, 31), (31, wag / 6, 29), 1.4, PURPLE)
    lamp = ball(6.5, finish("#fff1a8", glow=1)).at(33, wag / 6, 24)
    dots = heap(ball(2.2, finish("#9ff6ff", glow=1)).at(x, 17 + x / 4, 3) for x in (0, -7, -13)).paired()
    return egg(22, 18, 19, PURPLE) + stalk + lamp + dots + _fins(22, 17, 11, TEAL, wag) + _face(22, 18, PINK)


def _sock(wag: float) -> Model:
    wool, darn = finish("#f6f1ff", 0.0), finish("#ff6f7d", 0.0)
    sock = limb((-24, 8, 0), (8, 8, 0), 11, wool).melt(limb((8, 8, 0), (22, -13 + wag / 8, 0), 11.5, wool, tip=10), 3)
    sock = sock.paint(heap(slab(2.4, 20, 20, 0, finish("#5a9cff", 0.0)).at(x) for x in (-20, -11, -2)))
    sock = sock.paint(ball(11, darn).at(16, 16) + ball(13, darn).at(26, -20)).trim(slab(40, 50, 20, 0).at(12))
    return (sock + ring(9.4, 3, darn).pitch(90).at(-28, 8)).scaled(1, 1, 0.7)


def _cap(wag: float) -> Model:
    cap = drum(16, 14, 3, RED, top=12).melt(limb((15.4, 0, -10), (12, 0, 10), 1.9, RED).around(14), 0.6)
    paste = limb((0, 0, -12), (3, 4, -21), 8, WHITE, tip=3).paint(slab(20, 2, 30, 0, TEAL))
    return (cap + paste).pitch(66).yaw(wag / 3)


MODELS: dict[str, Callable[[float], Model]] = {
    "guppy": _guppy,
    "clownfish": _clownfish,
    "puffer": _puffer,
    "shark": _shark,
    "goldfish": _goldfish,
    "angelfish": _angelfish,
    "boxfish": _boxfish,
    "sailfish": _sailfish,
    "catfish": _catfish,
    "lanternfish": _lanternfish,
    "sock": _sock,
    "cap": _cap,
}


def recipes() -> Iterator[Recipe]:
    for key, model in MODELS.items():
        yield Recipe(f"fish/{key}", [model(26 * s) for s, _ in cycle(4)], OVERHEAD, facings=16)
