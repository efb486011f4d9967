"""Models the scenery of The Drain."""

from collections.abc import Iterator

from assets.source.art.characters.gus import beads
from assets.source.art.modelling import Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import heart, pennant, star, upright
from assets.source.art.parts.paints import (
    BLUE,
    CHROME,
    CREAM,
    GOLD,
    INK,
    NAVY,
    ORANGE,
    PINK,
    RAINBOW,
    RED,
    WHITE,
    YELLOW,
)
from assets.source.art.recipe import SHORTENED, Camera, Recipe

_LAMP = finish("#fff1a8", glow=0.85)


def red_ball() -> Model:
    bone = (
        limb((0, -12, 0), (0, 12, 0), 4.5, WHITE)
        + ball(6, WHITE).at(4, 14).paired()
        + ball(6, WHITE).at(-4, 14).paired()
    )
    return ball(44, RED).paint(bone.yaw(70).scaled(1.2, 1.2, 6).at(z=40).roll(50)).paint(ring(44, 4, YELLOW).roll(50))


def _plughole(*, is_blocked: bool) -> Model:
    holes = drum(13, 9, 0, INK).at(60).around(8) + drum(34, 9, 0, INK)
    grate = drum(88, 7, 5, CHROME).paint(holes.at(z=4)) + ring(90, 9, CHROME).at(z=4)
    return grate + red_ball().at(z=30) if is_blocked else grate


def _night_light() -> Model:
    moon = egg(52, 14, 56, _LAMP).carve(egg(42, 60, 46, _LAMP).at(27, 0, 12), 4).roll(-30).at(z=104)
    stars = upright(star(15, _LAMP)).at(40, -12, 116) + upright(star(9, _LAMP)).at(62, -6, 86)
    return drum(46, 12, 9, NAVY).at(z=10) + limb((0, 0, 16), (0, 0, 58), 8, GOLD) + moon + stars


def _cottage() -> Model:
    """The cottage is a tooth mug with a door and lit windows, under a flannel roof."""
    window = egg(14, 30, 17, _LAMP).at(0, -66, 84)
    door = slab(20, 30, 40, 18, finish("#7b4fd0")).at(0, -70, 24)
    walls = drum(72, 60, 12, CREAM).at(z=58).paint(door + window.yaw(38) + window.yaw(-38))
    roof = drum(92, 34, 8, PINK, top=10).paint(heap(drum(120, 5, 0, WHITE).at(z=z) for z in (-20, 2))).at(z=146)
    handle = ring(28, 9, CREAM).roll(90).at(80, 0, 62)
    flag = limb((0, 0, 176), (0, 0, 226), 3, WHITE) + pennant(44, YELLOW, 12).at(z=212)
    return walls + roof + handle + flag + ball(4, GOLD).at(11, -72, 30) + upright(heart(11, RED)).at(0, -74, 82)


def _bunting() -> Model:
    poles = (limb((0, 0, 0), (0, 0, 150), 5, WHITE) + ball(10, _LAMP).at(z=156)).at(150).around(2)
    flags = heap(
        pennant(40, RAINBOW[i % 6]).pitch(-90).at(x, 0, 116 + x * x / 700) for i, x in enumerate(range(-120, 121, 40))
    )
    return poles + flags + beads((-150, 0, 146), (150, 0, 146), 34, 32, 2.4)


def _lantern() -> Model:
    petals = egg(20, 11, 5, PINK).pitch(24).at(22, 0, 9).around(7)
    return drum(34, 3, 2, finish("#5fd3a0")) + petals + egg(15, 15, 19, _LAMP).at(z=24)


def _tide_sign(*, is_up: bool) -> Model:
    """A round sign with two arrowheads, in the colour that means that way for the water."""
    way = 1 if is_up else -1
    head = limb((-20, 0, -9 * way), (0, 0, 9 * way), 6, WHITE) + limb((20, 0, -9 * way), (0, 0, 9 * way), 6, WHITE)
    board = egg(50, 9, 50, BLUE if is_up else ORANGE) + head.at(0, -10, 15) + head.at(0, -10, -13)
    return ring(22, 10, WHITE).at(z=2) + limb((0, 4, 0), (0, 4, 80), 5, WHITE) + board.at(z=118)


def recipes() -> Iterator[Recipe]:
    yield Recipe("prop/red_ball", [red_ball().at(z=30)], SHORTENED, waterline=6, also_dry=True)
    yield Recipe("prop/lantern", [_lantern()], SHORTENED, waterline=-2, also_dry=True)
    for key, is_blocked in (("plughole", False), ("blocked_plughole", True)):
        yield Recipe(f"prop/{key}", [_plughole(is_blocked=is_blocked)], Camera(50), waterline=-2, also_dry=True)
    for key, is_up in (("fill_sign", True), ("drain_sign", False)):
        yield Recipe(f"prop/{key}", [_tide_sign(is_up=is_up)], SHORTENED, waterline=0)
    for key, model in {"night_light": _night_light(), "cottage": _cottage(), "bunting": _bunting()}.items():
        yield Recipe(f"prop/{key}", [model], SHORTENED, waterline=4, also_dry=True)
