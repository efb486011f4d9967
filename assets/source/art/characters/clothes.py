"""Models the things that the ducks can wear. Whatever is BLUE takes the colour of its wearer, so nothing else is blue.

What goes on the head, the face or the neck is built about the middle of the head, and the rest about the body's.
"""

import math
from collections.abc import Callable

from assets.source.art.characters.duck_body import Breed, Pose, duck
from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import BLUE, CHROME, CREAM, GOLD, GREEN, INK, ORANGE, RED, WHITE, WOOD, YELLOW

_WOOL = BLUE._replace(gloss=0.2)
_FLUFF, _FOAM = finish("#ffffff", 0.2, glow=0.1), finish("#ffffff", 0.8, glow=0.15)
_FUR = finish("#c98a4b", 0.3)


def _perched(hat: Model, back: float = 16, askew: float = -7) -> Model:
    """Put a hat, whose opening is at z = 0, far enough back to leave the eyes clear."""
    return hat.scaled(1.08).at(z=17).pitch(back).roll(askew)


def _bands(coat: Finish, half: float, *heights: float) -> Model:
    return heap(drum(45, half, 0, coat).at(z=height) for height in heights)


def _above(height: float, coat: Finish) -> Model:
    return slab(60, 60, 30, 0, coat).at(z=30 + height)


def _dome(radius: float, height: float, coat: Finish) -> Model:
    return egg(radius, radius, height, coat).trim(_above(-1, coat))


def _spots(radius: float, size: float, coat: Finish, rows: dict[int, int]) -> Model:
    return heap(ball(size, coat).at(radius).pitch(up).yaw(up).around(count) for up, count in rows.items())


def _over_each_eye(lens: Model, out: float = 27) -> Model:
    return lens.pitch(90).at(out).pitch(16).yaw(26).paired()


def _strap(tube: float) -> Model:
    return ring(24, tube, BLUE, arc=270).yaw(180).pitch(8).at(z=4)


def party_hat() -> Model:
    cone = drum(15, 17, 1, BLUE, top=1.5).at(z=17).paint(_bands(WHITE, 2.2, 10, 21))
    return _perched(cone + ball(5.5, RED).at(z=36) + ball(3.6, _FLUFF).at(15, 0, 1).around(12), 14, -14)


def paper_boat() -> Model:
    hull = drum(12, 7, 1, WHITE, top=21).at(z=7).paint(_bands(BLUE, 4, 10.5))
    hull = hull.carve(drum(8, 6, 0, WHITE, top=18).at(z=11))
    sail = drum(12, 12, 0.6, WHITE, top=0.8).at(z=20)
    flag = limb((0, 0, 30), (0, 0, 41), 0.9, WOOD) + egg(5, 1.4, 3.4, BLUE).at(-5, 0, 38)
    return _perched(((hull + sail).scaled(1.55, 0.66, 1) + flag).yaw(55), 14)


def spectacles() -> Model:
    return _over_each_eye(ring(11, 2.3, BLUE)) + limb((28, -3, 10), (28, 3, 10), 1.8, BLUE) + _strap(1.8)


def bow_tie() -> Model:
    spots = heap(ball(2.4, WHITE).at(4, y, z) for y, z in ((12, 3), (19, -1), (12, -4)))
    loop = limb((0, 2, 0), (0, 15, 0), 3, BLUE, tip=9).scaled(0.55, 1, 1).paint(spots)
    return (loop.paired() + ball(4.6, BLUE).at(2)).pitch(24).at(25, 0, -23) + ring(19, 3, BLUE).pitch(-8).at(z=-19)


def shower_cap() -> Model:
    puff = egg(25, 25, 19, WHITE).paint(_spots(22.5, 4.4, BLUE, {10: 9, 40: 6})).at(z=7).trim(_above(-3, WHITE))
    return _perched(puff + egg(7, 4.8, 3.2, BLUE).roll(28).at(24, 0, -3).around(18), 22)


def snorkel() -> Model:
    mask = ring(12, 2.8, BLUE).scaled(1, 1.85, 1.4).pitch(90).at(25).pitch(17)
    pipe = limb((20, -16, -9), (6, -28, -8), 3.3, ORANGE).melt(limb((6, -28, -8), (-2, -29, 36), 3.3, ORANGE), 2)
    return mask + _strap(2.8) + pipe + limb((-2, -29, 34), (-8, -29, 42), 4.6, BLUE)


def rubber_ring() -> Model:
    stripes = heap(slab(60, 7.5, 20, 0, WHITE).yaw(turn) for turn in (30, 90, 150))
    return ring(39, 10.5, BLUE).paint(stripes).scaled(1.1, 1, 1).at(-2, 0, 1)


def spare_duck() -> Model:
    toy = duck(Breed(BLUE, BLUE, "#8a5a30", head=1.2, size=0.44), Pose(beak=0.5, tucked=True))
    return _perched(toy.at(-1, 0, 1), 8)


def bubble_wig() -> Model:
    tiers = ((19, 0, 8.5, 9), (18, 11, 9, 8), (12, 22, 8.5, 6), (4, 32, 7.5, 3))
    curls = heap(ball(size, _FOAM).at(out, 0, z).yaw(3 * z).around(count) for out, z, size, count in tiers)
    rollers = heap(drum(4.6, 7, 2, BLUE).roll(90).at(24 - z / 4, 0, z).yaw(z * 5).around(3) for z in (8, 23))
    return _perched(curls + rollers, 22)


def toadstool() -> Model:
    cap = egg(29, 29, 20, BLUE).paint(_spots(25, 6.5, WHITE, {16: 7, 58: 3})).trim(_above(-1, CREAM), 3)
    return _perched(cap.at(z=3), 21)


def foam_beard() -> Model:
    tufts = ((14, 21, -8, 6.5), (19, 16, -16, 7.5), (25, 7, -21, 8), (29, 3, -30, 6.5), (33, 0, -37, 4.5))
    beard = heap(ball(size, _FOAM).at(x, y, z) for x, y, z, size in tufts).paired()
    brows = limb((21, 6, 19), (16, 19, 17), 3.6, _FOAM, tip=2.6).paired()
    ribbon = limb((37, 1, -29), (36, 8, -29), 1.6, BLUE, tip=4).paired()
    return beard + brows + ribbon + _strap(1.8).at(z=-7)


def flower_pot() -> Model:
    pot = drum(12, 8, 1.5, BLUE, top=15).at(z=10) + drum(17, 2.8, 1.5, BLUE).at(z=18)
    bloom = (star(14, WHITE, 7, plump=0.34) + ball(5, ORANGE).at(z=2.5)).pitch(-42).at(3, 0, 42)
    leaves = egg(3.5, 7, 1.6, GREEN).at(0, 7).roll(32).at(z=25).paired()
    soil = drum(13.5, 1, 0.5, finish("#6b452c", 0.2)).at(z=20.4)
    return _perched(pot + soil + limb((0, 0, 20), (2, 0, 40), 1.7, GREEN) + leaves + bloom, 12)


def hard_hat() -> Model:
    shell = _dome(21.5, 20, BLUE).melt(egg(28, 24, 2.2, BLUE).at(3), 2)
    ridge = ring(18.5, 3.2, WHITE, arc=150).pitch(90).yaw(90)
    lamp = (drum(6.5, 3, 1.5, WHITE) + egg(5, 5, 2, finish("#fff3a0", glow=1)).at(z=3)).pitch(-80).at(21, 0, 10)
    return _perched((shell + ridge + lamp).at(z=-2), 20)


def disguise() -> Model:
    curl = limb((37, 2, 1), (35, 14, -1), 4.4, INK, tip=3).melt(limb((35, 14, -1), (33, 23, 6), 3, INK, tip=1), 1)
    brows = limb((24, 5, 20), (19, 21, 21), 3.4, INK, tip=2.4).paired()
    nose = egg(7, 5.5, 6, finish("#ffb08a")).at(34, 0, 6)
    return _over_each_eye(ring(10.5, 2, BLUE)) + curl.paired() + brows + nose + _strap(1.8)


def traffic_cone() -> Model:
    cone = drum(14, 20, 1.5, BLUE, top=3.6).at(z=23).paint(_bands(WHITE, 3.6, 16, 30))
    return _perched(cone + slab(18, 18, 2.2, 2, BLUE).at(z=3.5).yaw(20), 19, -13)


def propeller_cap() -> Model:
    panels = slab(30, 5, 30, 0, WHITE).yaw(45) + slab(30, 5, 30, 0, WHITE).yaw(-45)
    cap = egg(20.5, 20.5, 17, BLUE).paint(panels).trim(_above(-1, BLUE)) + egg(13, 14, 1.8, BLUE).pitch(10).at(19, 0, 2)
    blades = heap(egg(11, 4.4, 1.4, coat).roll(18).at(11).yaw(50 + 120 * n) for n, coat in enumerate((RED, GREEN, RED)))
    return _perched((cap + limb((0, 0, 15), (0, 0, 27), 1.5, WHITE) + (blades + ball(3, GOLD)).at(z=28)).at(z=-2), 19)


def pirate_hat() -> Model:
    bones = heap(limb((11, -9, 9 + up), (11, 9, 9 - up), 1.5, WHITE) for up in (-4, 4))
    hat = egg(12, 34, 25, BLUE).trim(_above(0, BLUE), 3).melt(_dome(18, 14, BLUE), 3)
    braid = ring(32.5, 2, GOLD, arc=176).pitch(90).scaled(1, 1.02, 0.76)
    skull = egg(3, 5.6, 5.2, WHITE).paint(ball(1.7, INK).at(2.6, 2.2).paired()).at(13, 0, 14)
    return _perched(hat + braid + bones.at(6, 0, -2) + skull)


def star_shades() -> Model:
    lens = star(15.5, BLUE, plump=0.5).scaled(1, 1, 0.4) + egg(7.5, 7.5, 2.4, INK._replace(gloss=1)).at(z=-1.6)
    return _over_each_eye(lens) + _strap(2)


def shark_fin() -> Model:
    fin = egg(27, 4.6, 46, BLUE).trim(_above(0, BLUE)).carve(egg(24, 20, 37, BLUE).at(-25, 0, 12), 2)
    belt = ring(29, 2.8, WHITE).pitch(90).scaled(1, 1.08, 0.8).at(-15)
    return fin.pitch(16).at(-28, 0, 14) + belt


def viking_helmet() -> Model:
    horn = limb((0, 18, 8), (0, 30, 14), 6, CREAM, tip=4.6).melt(limb((0, 30, 14), (2, 33, 31), 4.6, CREAM, tip=1), 2)
    rim = ring(20.5, 3, GOLD) + ball(1.8, WHITE).at(23).around(10)
    return _perched((_dome(20.5, 19, BLUE) + rim + horn.paired() + ball(3.4, GOLD).at(z=20)).at(z=-2), 19)


def puppy_ears() -> Model:
    ear = limb((0, 13, 25), (0, 26, 25), 5, _FUR, tip=7).melt(egg(10, 5, 18, _FUR).roll(14).at(0, 33, 9), 4)
    bone = limb((0, -8, 0), (0, 8, 0), 3, BLUE) + heap(ball(4.2, BLUE).at(0, 9, z) for z in (-3, 3)).paired()
    return (ear.paired() + ring(23.5, 3.6, BLUE, arc=190).pitch(90) + bone.roll(12).at(z=32)).pitch(12)


def towel_turban() -> Model:
    coils = ((19, 0, 8), (16.5, 9, -12), (12, 18, 12), (7, 26, -10))
    wrap = heap(ring(out, 6.2, _FLUFF if n % 2 else _WOOL).roll(tip).at(z=z) for n, (out, z, tip) in enumerate(coils))
    return _perched(wrap + limb((0, 0, 28), (-14, 4, 33), 6.5, _WOOL, tip=3.5) + ball(15, _WOOL).at(z=6), 22)


def scarf() -> Model:
    stripes = heap(slab(40, 2.6, 20, 0, _FLUFF).yaw(turn) for turn in range(15, 180, 45))
    tail = limb((0, 0, 0), (40, 0, 0), 6, _WOOL, tip=7.5).paint(heap(slab(3, 9, 9, 0, _FLUFF).at(x) for x in (16, 30)))
    flying = heap(tail.scaled(1, 0.5, 1).pitch(up).yaw(turn).at(-8, -17, 2) for up, turn in ((24, 200), (2, 216)))
    return (ring(21, 6.6, _WOOL).paint(stripes) + flying).pitch(-10).at(z=-20)


def tutu() -> Model:
    frill = egg(14, 8, 2.2, _WOOL).roll(24).pitch(8).at(38).around(18)
    lace = egg(14, 8, 2.2, _FLUFF).roll(-24).at(43, 0, -3).yaw(10).around(18)
    return (frill + lace).scaled(1.08, 0.98, 1).at(-3, 0, 5)


def crown() -> Model:
    point = limb((15.5, 0, 6), (19, 0, 20), 4.6, GOLD, tip=1.2) + ball(3, BLUE).at(19, 0, 22)
    band = drum(17, 4, 1.5, GOLD).at(z=5) + ring(17, 3.6, _FLUFF).at(z=1)
    return _perched(band + egg(14.5, 14.5, 15, _WOOL).at(z=9) + point.around(6) + ball(3.6, GOLD).at(z=26), 16, -12)


def plunger() -> Model:
    cup = _dome(17, 15, BLUE).melt(drum(5.5, 4, 1, BLUE).at(z=16), 2) + ring(17, 2.8, BLUE)
    return _perched(cup + limb((0, 0, 16), (0, 0, 52), 2.9, WOOD, tip=3.4), 12, -16)


def wizard_hat() -> Model:
    cone = drum(16, 14, 1, _WOOL, top=6.5).at(z=16).melt(limb((0, 0, 29), (-10, 6, 46), 6.5, _WOOL, tip=1.6), 2)
    stars = heap(star(5, YELLOW).pitch(108).at(16.6 - z / 3, 0, z).yaw(z * 4).around(3) for z in (12, 24)) + star(
        6.5, GOLD
    ).pitch(60).at(-12, 7, 49)
    return _perched(cone.melt(egg(29, 29, 2.2, _WOOL).at(z=2), 2) + ring(16, 2, CHROME).at(z=5) + stars, 22)


def nightcap() -> Model:
    path = [(-7 * n * math.sin(n / 3), -5.5 * n * math.sin(n / 2.6), 25 * math.sin(n * 0.5)) for n in range(6)]
    sock = heap(
        limb(path[n], path[n + 1], 18 - 3.1 * n, _FLUFF if n % 2 else _WOOL, tip=15 - 3.1 * n) for n in range(5)
    )
    return _perched(sock.at(z=3) + ring(19.5, 4.4, _WOOL) + ball(6.5, _FLUFF).at(*path[-1]), 22)


MODELS: dict[str, Callable[[], Model]] = {
    model.__name__: model
    for model in (
        *(party_hat, paper_boat, spectacles, bow_tie),
        *(shower_cap, snorkel, rubber_ring, spare_duck),
        *(bubble_wig, toadstool, foam_beard, flower_pot),
        *(hard_hat, disguise, traffic_cone, propeller_cap),
        *(pirate_hat, star_shades, shark_fin, viking_helmet),
        *(puppy_ears, towel_turban, scarf, tutu),
        *(crown, plunger, wizard_hat, nightcap),
    )
}
