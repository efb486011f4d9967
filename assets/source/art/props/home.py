"""Models the furniture of the Shelf. Each piece stands on z = 0 and faces south, which is -y."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import heart, upright
from assets.source.art.parts.paints import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RAINBOW,
    RED,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from assets.source.art.recipe import FOOTPRINT, Recipe

_PLUSH, _DARK_WOOD = finish("#a98af5", 0.05), finish("#9c6238", 0.2)


def _armchair() -> Model:
    back = slab(46, 13, 50, 13, _PLUSH).paint(egg(24, 30, 18, WHITE).at(z=46)).at(0, 34, 62)
    seat = slab(46, 40, 16, 12, _PLUSH).at(z=20) + slab(33, 32, 8, 8, ROSE).at(0, -6, 40)
    arms = slab(12, 40, 22, 12, _PLUSH).at(46, 0, 42)
    wool = ball(15, TEAL).at(74, -30, 15) + limb((64, -30, 10), (92, -26, 46), 2.2, GOLD)
    return back + seat + arms + arms.scaled(-1, 1, 1) + wool


def _tea_table() -> Model:
    """The table is a cotton reel, under a spotted cloth."""
    cloth = drum(60, 5, 4, WHITE).paint(drum(6, 9, 0, RED).at(48).around(10)).at(z=52)
    reel = drum(40, 5, 3, WOOD).at(z=5) + drum(28, 22, 3, BLUE).at(z=28)
    spout = limb((12, 0, -4), (30, 0, 10), 6, TEAL, tip=3.5) + ring(10, 3, TEAL).roll(90).at(-20)
    pot = egg(19, 19, 16, TEAL) + spout + ball(5, GOLD).at(z=18)
    cup = drum(7, 6, 2, PINK, top=10).carve(drum(7, 3, 1, WOOD).at(z=6)).at(34, 0, 63)
    stool = drum(17, 12, 7, YELLOW).at(84, 0, 12)
    return reel + cloth + pot.at(0, 8, 72) + cup.yaw(-40) + cup.yaw(-140) + stool.around(2)


def _bookcase() -> Model:
    case = slab(62, 20, 66, 4, WOOD).carve(heap(slab(55, 20, 26, 2, _DARK_WOOD).at(0, -8, z) for z in (-30, 30)))
    books = heap(
        slab(6.5, 13, tall, 2, RAINBOW[(n + shelf) % 6]).at(-46 + 15 * n, -5, z + tall)
        for shelf, z in ((0, -56), (3, 4))
        for n, tall in enumerate((22, 18, 21, 16, 22, 19, 20)[: 7 - shelf // 2])
    )
    clock = (drum(17, 6, 4, RED).paint(drum(12, 3, 0, WHITE).at(z=6)) + limb((0, 0, 6), (0, 9, 6), 1.6, INK)).roll(80)
    return (case + books + clock.at(-24, 0, 83) + upright(heart(12, PINK)).at(28, 0, 78)).at(z=66)


def _family_picture() -> Model:
    def duck(size: float) -> Model:
        body = egg(13, 30, 9, YELLOW).at(-3, 0, 9) + egg(8, 30, 8, YELLOW).at(5, 0, 22)
        return (body + egg(5, 30, 2.4, ORANGE).at(15, 0, 21)).scaled(size, 1, size)

    family = duck(1.5).at(20, 0, -22) + duck(0.8).at(-16, 0, -22) + duck(0.7).at(-36, 0, -22)
    picture = slab(50, 4, 34, 1, SKY).paint(slab(60, 9, 8, 0, BLUE).at(z=-28)).paint(family)
    return (slab(59, 5, 43, 5, GOLD).pitch(3) + picture.at(0, -3).pitch(3)).roll(-20).at(z=44) + limb(
        (0, 10, 60), (0, 40, 3), 4, GOLD
    )


def _washing_line() -> Model:
    def sock(coat: Finish) -> Model:
        wool = limb((0, 0, -6), (0, 0, -34), 9, coat).melt(limb((0, 0, -36), (14, 0, -42), 9, coat), 2)
        return wool.paint(drum(20, 4, 0, WHITE).at(z=-10)).scaled(1, 0.4, 1) + slab(2.5, 4, 7, 2, WOOD)

    poles = (limb((0, 0, 0), (0, 0, 124), 5, WOOD) + drum(15, 4, 3, WOOD).at(z=4)).at(112).around(2)
    washing = heap(sock(coat).at(-78 + 38 * n, 0, 116) for n, coat in enumerate((RED, BLUE, YELLOW, TEAL, PINK)))
    return poles + limb((-112, 0, 117), (112, 0, 117), 1.8, WHITE) + washing


def _cot() -> Model:
    """A duckling's cot is a matchbox."""
    box = slab(27, 36, 11, 4, WOOD).carve(slab(22, 31, 9, 3, CREAM).at(z=9)).at(z=11)
    quilt = slab(23, 20, 6, 5, SKY).paint(ball(5, WHITE).at(10, 9, 6).around(4)).at(0, -11, 19)
    return box + quilt + egg(17, 10, 7, WHITE).at(0, 20, 20) + slab(27, 3, 20, 3, WOOD).at(0, 35, 20)


def _fence() -> Model:
    pickets = heap(
        slab(9, 3, 27, 3, WHITE).at(x, 0, 27) + egg(9, 3, 10, WHITE).at(x, 0, 54) for x in range(-70, 71, 28)
    )
    blooms = heap(
        ball(5, coat).at(6).around(5).roll(50).at(x, -12, 16) + ball(4, YELLOW).at(x, -15, 19)
        for x, coat in ((-56, PINK), (0, RED), (56, PINK))
    )
    return pickets + slab(84, 2, 4, 2, CREAM).at(0, 4, 38) + blooms


def _rug() -> Model:
    """The rug is patchwork, since rings on the ground would read as a mark."""
    cloths = [finish(colour, 0) for colour in ("#ffc2dc", "#a8e0f5", "#ffe9a0", "#b5e8c8", "#d4c2fa")]
    patches = heap(
        slab(33, 30, 4, 4, cloths[(x + 2 * y) % 5])
        .paint(ball(8, WHITE).at(z=4) if (x + y) % 2 else slab(40, 3, 9, 0, WHITE).at(0, 12).paired())
        .at(66 * (x - 2), 60 * (y - 1.5), 3)
        for x in range(5)
        for y in range(4)
    )
    fringe = heap(limb((176, y, 0), (194, y, 0), 4, CREAM) for y in range(-120, 121, 16))
    return slab(178, 133, 4, 4, finish("#5d8fdc", 0)) + patches + fringe + fringe.yaw(180)


def recipes() -> Iterator[Recipe]:
    furniture = {
        "armchair": _armchair(),
        "tea_table": _tea_table(),
        "bookcase": _bookcase(),
        "family_picture": _family_picture(),
        "washing_line": _washing_line(),
        "cot": _cot(),
        "fence": _fence(),
    }
    for key, model in furniture.items():
        yield Recipe(f"prop/{key}", [model])
    yield Recipe("prop/rug", [_rug()], FOOTPRINT)
