"""Models Block Harbour's scenery, at the radii in its props.toml."""

import itertools
import math
from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import pennant, star, suds
from assets.source.art.parts.paints import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    PURPLE,
    RAINBOW,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from assets.source.art.recipe import FOOTPRINT, SHORTENED, Recipe
from assets.source.art.things.harbour.stamp import INK as STAMP_INK
from assets.source.art.things.harbour.stamp import big_form, stamp
from assets.source.art.things.toys.float import swim_ring
from game.view.terrain.materials.blocks import LETTERS, PEN

_LAMPLIGHT = finish("#fff09a", glow=0.85)
_STARLIGHT = finish("#d8ff8a", glow=0.7)


def _bands(coat: Finish, thickness: float, *heights: float) -> Model:
    return heap(drum(200, thickness / 2, 0, coat).at(z=height) for height in heights)


def _letter_block(letter: str, coat: Finish, half: float = 40) -> Model:
    size = 0.5 * half
    strokes = heap(
        limb((a[0] * size, 0, -a[1] * size), (b[0] * size, 0, -b[1] * size), PEN * size, coat)
        for stroke in LETTERS[letter]
        for a, b in itertools.pairwise(stroke)
    )
    block = slab(half, half, half, 7, coat).carve(slab(half - 8, 6, half - 8, 5, CREAM).at(0, -half - 3), 1)
    return block.paint(slab(half - 8, half - 8, 9, 5, CREAM).at(z=half + 4)) + strokes.at(0, 2 - half)


def abc(fallen: float = 0) -> Model:
    """Model three blocks, of which the top one has tumbled that share of the way to the floor."""
    lower = _letter_block("B", BLUE).yaw(-6).at(-44, 0, 36) + _letter_block("C", GREEN).yaw(7).at(44, 0, 36)
    return lower + _letter_block("A", RED).yaw(-9).pitch(-180 * fallen).at(
        14 * fallen, 4 - 84 * fallen, 116 - 80 * fallen + 300 * fallen * (1 - fallen)
    )


def _duck_tower() -> Model:
    blocks = zip("KCUD", (PURPLE, GREEN, ORANGE, RED), (5, -8, 9, -5), strict=True)
    tower = heap(
        _letter_block(letter, coat).yaw(turn).at(turn, 0, 36 + 80 * i) for i, (letter, coat, turn) in enumerate(blocks)
    )
    return tower + limb((0, 0, 316), (0, 0, 380), 2.6, WHITE) + pennant(48, YELLOW).at(z=364)


def _beacon(lamplight: Finish = _LAMPLIGHT) -> Model:
    windows = heap(slab(10, 30, 15, 9, NAVY).at(0, -52, z) for z in (130, 220)) + slab(19, 30, 34, 17, NAVY).at(
        0, -62, 36
    )
    tower = drum(74, 140, 5, WHITE, top=46).at(z=140).paint(_bands(RED, 46, 84, 176, 262)).paint(windows)
    gallery = drum(66, 6, 4, NAVY) + ring(62, 2.4, WHITE).at(z=24) + drum(2, 11, 1, WHITE).at(62, 0, 14).around(14)
    lamp = drum(35, 28, 5, lamplight) + drum(3, 28, 1, NAVY).at(36).around(6)
    roof = drum(50, 20, 3, RED, top=5) + ball(9, GOLD).at(z=24)
    return drum(84, 8, 5, NAVY).at(z=6) + tower + gallery.at(z=284) + lamp.at(z=318) + roof.at(z=364)


def _office() -> Model:
    boards = heap(slab(7, 90, 70, 0, finish("#7fc8ff", 0.4)).at(x) for x in range(-56, 70, 28))
    hut = slab(72, 50, 52, 5, WHITE).paint(boards).carve(slab(44, 12, 20, 5, NAVY).at(0, -52, 10), 1).at(z=52)
    gable = slab(52, 48, 52, 4, CREAM).pitch(45).scaled(1, 1, 0.6).at(z=102)
    roof = slab(52, 60, 5, 4, RED).at(48).pitch(-31).at(z=152).around(2)
    clock = drum(14, 3, 2, WHITE).paint(limb((0, 0, 3), (0, 10, 3), 1.8, INK) + limb((0, 0, 3), (7, 0, 3), 1.8, INK))
    forms = heap(
        slab(12, 9, 1.6, 1, WHITE).yaw(17 * i).at(x, -60, 45 + 3.4 * i)
        for x, n in ((-30, 8), (28, 5))
        for i in range(n)
    )
    counter = slab(54, 13, 3, 2, WOOD).at(0, -60, 40)
    flag = limb((0, 20, 150), (0, 20, 214), 2.4, WHITE) + pennant(44, BLUE).at(0, 20, 200)
    return hut + gable + roof + (clock + ring(14, 2.4, GOLD)).roll(90).at(0, -51, 114) + counter + forms + flag


def _container(coat: Finish) -> Model:
    return slab(66, 32, 26, 4, coat).carve(
        heap(limb((x, -33, -16), (x, -33, 16), 3.4, coat) for x in range(-48, 60, 16)), 2
    )


def _containers() -> Model:
    return _container(TEAL).at(0, 26, 24) + _container(ORANGE).at(6, -38, 24) + _container(BLUE).yaw(10).at(-4, 16, 76)


def _liner() -> Model:
    hull = egg(210, 74, 110, NAVY).at(z=66).trim(slab(240, 90, 36, 0).at(z=30), 5).paint(_bands(RED, 20, 6))
    hull = hull.paint(heap(ball(7, _LAMPLIGHT).scaled(1, 14, 1).at(x, 0, 44) for x in range(-140, 150, 35)))
    hull = hull.carve(egg(196, 62, 7, WOOD).at(z=68), 2)

    def deck(long: float, wide: float, z: float) -> Model:
        windows = heap(slab(7, 80, 6, 3, BLUE).at(x) for x in range(20 - int(long), int(long) - 10, 24))
        return slab(long, wide, 17, 9, WHITE).paint(windows).at(-10, 0, z)

    funnel = drum(20, 30, 4, RED).paint(_bands(INK, 16, 24)).pitch(8)
    funnels = heap(funnel.at(x, 0, 158) for x in (-70, -10, 50))
    return hull + deck(130, 42, 80) + deck(100, 32, 113) + funnels + suds(24, 3, 8).at(-84, 0, 204)


def _yacht() -> Model:
    hull = (
        egg(66, 36, 36, YELLOW).at(z=24).trim(slab(80, 50, 16, 0).at(z=10), 4).carve(egg(56, 27, 6, WOOD).at(z=27), 2)
    )
    sail = drum(56, 56, 2, WHITE, top=2).scaled(1, 0.07, 1).at(z=98).paint(_bands(RED, 14, 62, 92))
    return (hull + sail + limb((0, -4, 20), (0, -4, 168), 3, WOOD) + pennant(26, BLUE).at(0, -4, 162)).yaw(16).pitch(3)


def _anchor() -> Model:
    flukes = ring(30, 6, NAVY, arc=150).pitch(-90).yaw(90).at(z=38) + heap(
        ball(9, NAVY).at(x, 0, 31) for x in (-30, 30)
    )
    stock = limb((0, 0, 8), (0, 0, 78), 6, NAVY) + limb((-18, 0, 64), (18, 0, 64), 5, GOLD)
    return (flukes + stock + ring(9, 3.6, GOLD).roll(90).at(z=90)).pitch(-10) + ring(18, 5, CREAM).at(z=4)


def _lamp() -> Model:
    post = limb((0, 0, 0), (0, 0, 130), 5, NAVY, tip=3.4) + drum(13, 8, 4, NAVY, top=7).at(z=8)
    lantern = drum(10, 13, 3, _LAMPLIGHT, top=15).at(z=142) + drum(20, 6, 2, NAVY, top=4).at(z=161)
    return post + lantern + swim_ring(22, 22, 8).roll(84).at(0, -6, 64)


def _barrel() -> Model:
    keg = egg(30, 30, 56, WOOD).trim(slab(40, 40, 31, 0), 3).paint(_bands(NAVY, 6, -17, 17))
    return keg.carve(drum(19, 3, 1, finish("#c9853f", 0.3)).at(z=32)).at(z=31)


def _barrier() -> Model:
    stripes = heap(slab(7, 20, 40, 0, RED).pitch(35).at(x) for x in range(-56, 70, 28))
    cone = drum(17, 24, 2, ORANGE, top=3).paint(_bands(WHITE, 10, 2)).at(z=28) + slab(20, 20, 3, 2, ORANGE).at(z=5)
    sign = drum(22, 3, 2, RED).paint(slab(15, 4, 9, 1, WHITE)).roll(90).at(0, -6, 68)
    return cone.at(54).around(2) + slab(64, 4, 9, 3, WHITE).paint(stripes).at(0, -4, 50) + sign


def _flags() -> Model:
    def cord(x: float) -> tuple[float, float, float]:
        return x, 0, 112 + x * x / 460

    posts = (
        (limb((0, 0, 0), (0, 0, 152), 4, WHITE) + ball(7, GOLD).at(z=156) + egg(13, 13, 8, RED).at(z=4))
        .at(136)
        .around(2)
    )
    line = heap(limb(cord(x), cord(x + 34), 1.4, WHITE) for x in range(-136, 136, 34))
    flags = heap(
        pennant(34, RAINBOW[i % 6]).pitch(-90 + math.degrees(x / 230)).at(*cord(x))
        for i, x in enumerate(range(-105, 110, 30))
    )
    return posts + line + flags


def _snores() -> Model:
    """Model three letters Z, high enough to rise from a sleeper who sits at their foot."""
    corners = (-1, 0, 1), (1, 0, 1), (-1, 0, -1), (1, 0, -1)
    zed = heap(limb(start, end, 0.28, PURPLE) for start, end in itertools.pairwise(corners))
    return heap(zed.scaled(9 + 4 * step).at(44 + 30 * step, 0, 130 + 42 * step) for step in range(3))


def recipes() -> Iterator[Recipe]:
    for key, model in {"abc": abc(), "duck_tower": _duck_tower(), "liner": _liner(), "barrier": _barrier()}.items():
        yield Recipe(f"prop/{key}", [model], FOOTPRINT, waterline=6, also_dry=True)
    for key, model in {
        "beacon": _beacon(),
        "office": _office(),
        "containers": _containers(),
        "barrel": _barrel(),
    }.items():
        yield Recipe(f"prop/{key}", [model], FOOTPRINT)
    yield Recipe("harbour/dark_beacon", [_beacon(finish("#39406b"))], FOOTPRINT)
    yield Recipe("prop/form", [big_form(0).roll(50).scaled(0.6).at(z=30)], FOOTPRINT)
    yield Recipe("prop/stamped_form", [big_form(3).roll(50).scaled(0.6).at(z=30)], FOOTPRINT)
    yield Recipe("prop/stamp", [stamp(STAMP_INK).scaled(0.5).at(z=14)], SHORTENED)
    yield Recipe("prop/wall_star", [star(35, _STARLIGHT, plump=0.45).yaw(90).roll(54).at(z=30)], SHORTENED)
    yield Recipe("prop/snores", [_snores()], SHORTENED)
    yield Recipe("prop/yacht", [_yacht()], SHORTENED, waterline=6)
    for key, model in {"anchor": _anchor(), "lamp": _lamp(), "flags": _flags()}.items():
        yield Recipe(f"prop/{key}", [model], SHORTENED)
