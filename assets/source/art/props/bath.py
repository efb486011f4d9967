"""Models the common scenery, at the radii in props.toml. Each stands on z = 0 and faces south, which is -y."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, mark, ring, slab
from assets.source.art.parts import paints as coats
from assets.source.art.parts.face import Eyes, cheeks, eyes
from assets.source.art.parts.ornaments import droplet, heart, pennant, star, suds, upright
from assets.source.art.parts.paints import (
    BLUE,
    CHROME,
    CREAM,
    GOLD,
    MOUTH,
    NAVY,
    PINK,
    RED,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from assets.source.art.recipe import FOOTPRINT, SHORTENED, Recipe


def _stencil(flat: Model, height: float) -> Model:
    """Draws a flat shape out toward the south, to paint it on whatever is there."""
    return upright(flat.scaled(1, 1, 12)).at(0, -44, height)


def _bands(coat: Finish, thickness: float, *heights: float) -> Model:
    return heap(drum(120, thickness / 2, 0, coat).at(z=height) for height in heights)


def shampoo(cap: float = 0) -> Model:
    label = slab(38, 40, 44, 16, CREAM).at(0, -44, 74)
    duck = egg(11, 19, 6, YELLOW).at(-9) + egg(10, 10, 6, YELLOW).at(8, -8) + egg(3, 7, 6, coats.ORANGE).at(7, -19)
    bottle = slab(55, 44, 76, 34, coats.PURPLE).at(z=70).melt(drum(24, 14, 4, coats.PURPLE).at(z=148), 12)
    bottle = bottle.paint(label).paint(_stencil(duck, 84), 0.01).paint(slab(22, 40, 2.6, 2, NAVY).at(0, -44, 50))
    return (
        bottle
        + drum(27, 15, 7, WHITE).carve(egg(11, 6, 4, SKY).at(0, -27, 5)).pitch(cap / 3).at(z=172 + cap)
        + suds(17, 2, 10).at(10, 0, 188)
    )


def pump(pressed: float = 0) -> Model:
    bottle = drum(54, 56, 28, finish("#ffb04a"), top=46).at(z=52).paint(_bands(CREAM, 50, 52))
    bottle = bottle.paint(_stencil(heart(19, PINK), 52).at(0, -8), 0.01)
    spout = limb((0, 0, 160), (-42, -14, 156), 9, WHITE, tip=6).melt(drum(20, 7, 6, WHITE).at(z=163), 4)
    return (
        bottle
        + drum(22, 10, 4, CHROME).at(z=114)
        + drum(7, 22, 2, WHITE).at(z=138 - pressed)
        + spout.at(z=-pressed)
        + droplet(6, PINK).at(-44, -15, 130 - pressed)
    )


def _tube() -> Model:
    """Model a tube of toothpaste, standing on its cap."""
    tube = drum(33, 20, 12, WHITE).at(z=46)
    for step in range(1, 6):
        tube = tube.melt(egg(33 + 2 * step, 33 - 5.4 * step, 34, WHITE).at(z=40 + 20 * step), 8)
    stripes = heap(slab(70, 50, 6, 0, coat).pitch(24).at(z=z) for coat, z in ((RED, 74), (TEAL, 90), (BLUE, 106)))
    crimp = slab(45, 4, 10, 3, TEAL).at(z=168)
    return tube.paint(stripes) + crimp + drum(38, 14, 4, RED).melt(drum(3.4, 12, 2, RED).at(37).around(20), 1).at(z=13)


def _toothbrush(coat: Finish) -> Model:
    bristles = heap(slab(7, 9, 3.6, 3, WHITE if i % 2 else SKY).at(0, -11, 154 + 8 * i) for i in range(4))
    return limb((0, 0, 0), (0, 0, 146), 8, coat, tip=5).melt(slab(9, 5, 21, 5, coat).at(z=166), 4) + bristles


def tooth_mug(left: float = 0, right: float = 0) -> Model:
    """Model the mug, with each brush lifted so far."""
    dots = (ball(9, WHITE).at(54, 0, 28) + ball(9, WHITE).at(57, 0, 60).yaw(22.5)).around(8)
    cup = (
        drum(52, 46, 8, TEAL, top=60).at(z=44).paint(dots).carve(drum(44, 46, 8, finish("#1b9c98"), top=53).at(z=56), 4)
    )
    return (
        cup
        + _toothbrush(PINK).yaw(30).pitch(15).at(-4, 8, 14 + left)
        + _toothbrush(BLUE).yaw(-30).pitch(-17).at(6, 0, 6 + right)
    )


def _boat() -> Model:
    hull = egg(96, 72, 54, RED).at(z=30).trim(slab(110, 90, 25, 0).at(z=19), 6).paint(_bands(WHITE, 8, 28))
    hull = hull.carve(egg(84, 60, 9, WOOD).at(z=46), 3)
    ports = ball(9, NAVY).at(17, -30, 4) + ball(9, NAVY).at(-17, -30, 4) + ball(9, NAVY).at(38, 0, 4)
    cabin = slab(38, 30, 24, 10, WHITE).paint(ports).at(-8, 0, 60) + slab(44, 35, 5, 5, BLUE).at(-8, 0, 86)
    funnel = drum(15, 19, 4, YELLOW).paint(_bands(RED, 8, 6)).carve(drum(10, 9, 2, NAVY).at(z=18)).at(-14, 0, 108)
    return (hull + cabin + funnel + limb((66, 0, 40), (66, 0, 96), 2.4, WHITE) + pennant(28, YELLOW).at(66, 0, 86)).yaw(
        -14
    )


def _lighthouse() -> Model:
    rocks = egg(22, 22, 17, finish("#9fb2cf", 0.4)).at(41, 0, 8).around(9)
    door = slab(10, 20, 18, 9, NAVY).at(0, -40, 34) + ball(8, NAVY).at(0, -33, 104)
    tower = drum(44, 76, 4, WHITE, top=27).at(z=82).paint(_bands(RED, 28, 70, 130)).paint(door)
    lamp = drum(20, 17, 4, finish("#fff09a", glow=0.8)).at(z=178) + drum(2, 17, 1, NAVY).at(21, 0, 178).around(6)
    return (
        rocks
        + tower
        + drum(37, 4, 3, NAVY).at(z=158)
        + lamp
        + drum(29, 12, 2, RED, top=3).at(z=206)
        + ball(6, GOLD).at(z=220)
    )


def _whale() -> Model:
    skin = finish("#5a9cff")
    smile = ring(44, 1.8, MOUTH, arc=70).pitch(-90).scaled(20, 1, 1).at(70, 0, 36)
    body = egg(76, 70, 62, skin).melt(limb((-40, 0, 0), (-98, 0, 44), 36, skin, tip=11), 14)
    body = body.melt(egg(15, 27, 8, skin).yaw(35).pitch(-35).at(-108, 20, 56).paired(), 6)
    body = (
        body.paint(egg(90, 76, 34, WHITE).at(14, 0, -42), 0.6)
        .paint(smile, 0.01)
        .paint(cheeks(72, 46, -2, 11, "#ff9fc4"), 5)
    )
    spout = limb((0, 0, 56), (0, 0, 86), 4, coats.DROP, tip=7) + droplet(8).pitch(100).at(24, 0, 90).around(5)
    fins = egg(16, 27, 7, skin).roll(-20).at(0, 74, -10).paired()
    return (body + fins + spout + eyes(Eyes.OPEN, skin, "#2a4aa0", (69.5, 27, 15), 14)).pitch(12).yaw(-122).at(z=34)


def stack(fallen: float = 0) -> Model:
    """Model the stacking rings, which have flown that share of the way from the post to the floor."""

    def hoop(i: int, coat: Finish) -> Model:
        flown, height = fallen * (i > 0), 15 + 23 * i - i * i * 0.7
        z = height + (16 - height) * flown + 360 * flown * (1 - flown)
        x, y = ((0, 0), (-88, 6), (82, 12), (-42, -68), (44, -62))[i]
        return ring(43 - 6.5 * i, 15 - i, coat).pitch(180 * flown).at(x * flown, y * flown, z)

    hoops = heap(hoop(i, coat) for i, coat in enumerate(coats.RAINBOW[4::-1]))
    return hoops + drum(10, 56, 4, WHITE).at(z=58) + egg(18, 16, 15, coats.PURPLE).at(z=118)


def parasol(lift: float = 0, turn: float = 0) -> Model:
    gores = egg(70, 19, 70, PINK).at(74).around(6)
    canopy = (
        egg(92, 92, 40, WHITE)
        .melt(egg(25, 24, 9, WHITE).at(75, 0, 5).around(12), 4)
        .trim(slab(120, 120, 30, 0).at(z=29), 3)
    )
    top = canopy.paint(gores) + ball(7, GOLD).at(z=43)
    return (limb((0, 0, 0), (0, 0, 170), 4.5, WOOD) + top.yaw(turn).at(z=160 + lift)).pitch(-9).roll(-10) + egg(
        15, 15, 8, WHITE
    ).at(z=3)


def litter_bin(lid_up: float = 0) -> Model:
    body = drum(30, 33, 5, coats.GREEN, top=36).carve(
        limb((32, 0, -20), (36.5, 0, 18), 2.8, finish("#3aa94a")).around(12), 2
    )
    lid = drum(39, 5, 4, finish("#a8eb8e")).melt(egg(31, 31, 11, finish("#a8eb8e")).at(z=4), 3)
    return body.at(z=33) + (lid + ring(9, 3, WHITE).roll(90).at(z=15)).roll(-8).pitch(lid_up / 2).at(z=71 + lid_up)


def _buoy() -> Model:
    cone = drum(16, 22, 4, WHITE, top=7).at(z=34).paint(_bands(RED, 12, 36))
    return egg(24, 24, 15, RED).at(z=9) + cone + egg(8, 7, 7, finish("#ffe45e", glow=0.5)).at(z=61)


def _sign() -> Model:
    arrow = limb((-26, 0, 0), (24, 0, 0), 5, RED) + limb((26, 0, 0), (11, 13, 0), 5, RED).paired()
    board = slab(46, 5, 27, 5, WOOD).paint(slab(40, 9, 21, 6, CREAM)).paint(arrow.scaled(1, 1, 4).roll(90))
    return limb((0, 0, 2), (0, 0, 104), 6, WOOD) + board.pitch(4).at(0, -8, 74)


def _starfish() -> Model:
    skin = finish("#ff8866", 0.6)
    dots = (ball(2.4, CREAM).at(24, 0, 8) + ball(1.9, CREAM).at(33, 0, 6)).around(5)
    face = eyes(Eyes.OPEN, skin, "#8a5a30", (12.6, 0, 0), 5.6, apart=7) + ring(4, 1, MOUTH, arc=140).pitch(-90).at(
        13.6, 0, -7
    )
    return (star(44, skin, plump=0.38) + dots + face.pitch(90).yaw(180)).yaw(100).at(z=7)


def _tap(coat: Finish) -> Model:
    body = drum(60, 9, 7, CHROME).at(z=9).melt(drum(42, 62, 20, CHROME, top=36).at(z=70), 12)
    spout = limb((0, -10, 84), (0, -112, 92), 27, CHROME, tip=23).melt(drum(27, 24, 9, CHROME).at(0, -126, 66), 12)
    spokes = limb((0, 0, 0), (48, 0, 0), 9, CHROME).melt(ball(16, coat).at(54), 2).around(4).yaw(45)
    handle = (
        spokes + drum(27, 12, 8, CHROME) + egg(20, 20, 10, coat).at(z=11) + limb((0, 0, -46), (0, 0, 0), 15, CHROME)
    )
    collars = ring(42, 6, coat).at(z=32) + ring(26, 5, coat).at(0, -126, 48) + mark().at(0, -126, 42)
    return (body.melt(spout, 10) + collars + handle.at(z=176)).yaw(-12 if coat is BLUE else 12)


def _towels() -> Model:
    def folded(colour: str) -> Model:
        cloth = finish(colour, 0.0)
        towel = slab(78, 46, 17, 16, cloth).carve(slab(90, 12, 1.2, 1, cloth).at(0, -44), 5)
        return towel.paint(slab(4, 60, 30, 0, WHITE._replace(gloss=0)).at(52).around(2))

    return heap(
        folded(colour).yaw(turn).at(z=17 + 30 * i)
        for i, (colour, turn) in enumerate((("#7fc8ff", 2), ("#ffe07a", -5), ("#ff9ec0", 6)))
    )


def recipes() -> Iterator[Recipe]:
    afloat = {
        "shampoo": shampoo(),
        "pump": pump(),
        "tube": _tube(),
        "cup": tooth_mug(),
        "boat": _boat(),
        "lighthouse": _lighthouse(),
        "stack": stack(),
        "bin": litter_bin(),
        "buoy": _buoy(),
    }
    for key, model in afloat.items():
        yield Recipe(f"prop/{key}", [model], FOOTPRINT, waterline=6, also_dry=True)
    yield Recipe("prop/whale", [_whale()], waterline=6, also_dry=True)
    for key, model in {"sign": _sign(), "starfish": _starfish(), "towels": _towels()}.items():
        yield Recipe(f"prop/{key}", [model], FOOTPRINT)
    # These cover no ground to speak of, so they keep their true shape.
    for key, model in {
        "parasol": parasol(),
        "suds": suds(40, 9),
        "tap_hot": _tap(RED),
        "tap_cold": _tap(BLUE),
    }.items():
        yield Recipe(f"prop/{key}", [model], SHORTENED)
