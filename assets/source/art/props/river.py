"""Models the scenery of The Boat Run."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts import paints as coats
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.ornaments import pennant, star
from assets.source.art.parts.paints import GREEN, INK, ORANGE, PINK, RED, WHITE, YELLOW
from assets.source.art.recipe import OVERHEAD, Camera, Recipe

SAND, _STONE, _LEAF = finish("#ffdf9e", 0.1), finish("#a9a6cf", 0.5), finish("#2fbf6a")


def palm() -> Model:
    """The palm is the blow-up kind."""
    trunk = heap(
        egg(19 - i, 19 - i, 17, finish("#d9934f" if i % 2 else "#eeb06a")).at(i * i * 0.7, 0, 12 + 22 * i)
        for i in range(7)
    )

    def frond(coat: Finish) -> Model:
        return egg(34, 20, 8, coat).pitch(18).at(30, 0, 10).melt(egg(32, 17, 7, coat).pitch(-32).at(74, 0, 4), 6)

    crown = frond(_LEAF).around(4).yaw(20) + frond(finish("#6fe06a")).pitch(20).around(4).yaw(65).scaled(0.85)
    return trunk + (crown + ball(12, finish("#7a4526")).at(17, 0, -12).around(3).yaw(20)).at(28, 0, 164)


def _rock() -> Model:
    """The rock is pumice, with a limpet or two."""
    dice = random.Random(3)
    pores = heap(
        ball(dice.uniform(3, 6), finish("#7d79ad", 0.2)).at(52).pitch(dice.uniform(15, 75)).yaw(47 * i).at(z=12)
        for i in range(16)
    )
    stone = (
        egg(52, 50, 52, _STONE)
        .at(z=12)
        .melt(egg(26, 24, 24, _STONE).at(32, -22, 6) + ball(22, _STONE).at(-36, -18, 2), 6)
    )
    return stone.carve(pores, 1.5) + star(17, finish("#ff8866", 0.6)).roll(48).at(-10, -36, 50)


def channel_marker(coat: Finish) -> Model:
    tower = drum(22, 30, 5, coat, top=11).at(z=40).paint(drum(40, 7, 0, WHITE).at(z=44))
    return (
        egg(33, 33, 17, coat).at(z=8)
        + tower
        + limb((0, 0, 66), (0, 0, 112), 2.6, WHITE)
        + pennant(40, coat, 14).at(z=98)
    )


def _sandcastle() -> Model:
    def tower(radius: float, height: float) -> Model:
        walls = drum(radius, height / 2, 4, SAND, top=radius * 0.82).at(z=height / 2)
        return walls.melt(slab(5, 6, 7, 2, SAND).at(radius * 0.7, 0, height + 3).around(6), 1)

    keep = tower(42, 104).carve(slab(11, 12, 19, 10, finish("#b9783c")).at(0, -42, 16), 2)
    flag = limb((0, 0, 100), (0, 0, 158), 2.4, WHITE) + pennant(38, RED, 16).at(z=146)
    return keep + tower(25, 62).at(54, -18) + tower(25, 70).at(-54, -14) + flag + star(12, PINK).roll(80).at(0, -38, 66)


def _flamingo() -> Model:
    skin = finish("#ff8fb8")
    neck = limb((44, 0, 14), (58, 0, 60), 15, skin, tip=11).melt(limb((58, 0, 60), (48, 0, 104), 11, skin), 6)
    beak = limb((68, 0, 116), (88, 0, 100), 10, WHITE, tip=4).paint(ball(11, INK).at(90, 0, 98))
    head = eyes(Eyes.OPEN, skin, "#8a5a30", (17.5, 55, 14), 7, lashes=True).at(54, 0, 118)
    body = ring(44, 20, skin).at(z=12).melt(neck + ball(19, skin).at(54, 0, 118), 6)
    wings = egg(28, 8, 16, PINK).pitch(-18).at(-10, 58, 26).paired() + limb((-56, 0, 18), (-78, 0, 46), 14, PINK, tip=4)
    return (body + beak + head + wings).yaw(-140)


def _lily() -> Model:
    pad = drum(48, 2.5, 2, _LEAF).carve(limb((8, 0, 0), (56, 0, 0), 3, _LEAF, tip=12)).yaw(-50).at(z=2)
    petals = egg(15, 7, 4, coats.ROSE).at(14).pitch(24).around(7) + egg(11, 6, 4, WHITE).at(9).pitch(52).around(5)
    return pad + (petals + ball(5, YELLOW).at(z=4)).at(-10, 8, 7) + drum(24, 2.5, 2, GREEN).at(62, 34, 2)


def _reeds() -> Model:
    """The reeds are bottle brushes, growing wild."""
    stems = ((-20, 12, 74, ORANGE), (2, -2, 104, coats.PURPLE), (22, -14, 82, PINK))
    brushes = heap(
        (limb((0, 0, 0), (0, 0, tall), 2.6, _LEAF) + limb((0, 0, tall - 26), (0, 0, tall), 9, coat)).pitch(lean).at(x)
        for x, lean, tall, coat in stems
    )
    return brushes + egg(32, 7, 3, GREEN).at(26).pitch(52).around(6).yaw(10)


def _mill() -> Model:
    """The mill is the bath toy that is poured through. It has no wheel, since a wheel is always a switch."""
    openings = slab(17, 30, 30, 15, RED).at(0, -56, 22) + egg(10, 30, 11, YELLOW).at(0, -50, 76).around(6)
    house = drum(54, 62, 10, coats.SKY, top=42).at(z=60).paint(drum(70, 6, 0, WHITE).at(z=100) + openings)
    funnel = drum(20, 26, 4, ORANGE, top=56).carve(drum(12, 26, 4, finish("#7fdcfb"), top=48).at(z=12), 2)
    return house + funnel.at(z=146)


def recipes() -> Iterator[Recipe]:
    afloat = {
        "rock": _rock(),
        "red_marker": channel_marker(RED),
        "green_marker": channel_marker(GREEN),
        "flamingo": _flamingo(),
    }
    for key, model in (afloat | {"mill": _mill()}).items():
        yield Recipe(f"prop/{key}", [model], Camera(42, 1.15), waterline=6, also_dry=True)
    for key, model in {"palm": palm(), "sandcastle": _sandcastle(), "reeds": _reeds()}.items():
        yield Recipe(f"prop/{key}", [model], Camera(34, 1.08))
    yield Recipe("prop/lily", [_lily()], OVERHEAD)
