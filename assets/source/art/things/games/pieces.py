"""Models the pieces that games are played with. Each duck's are in its colour, and lilies bear its shape too."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import NOTHING, Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.glow import lit
from assets.source.art.parts.ornaments import heart, pennant, star, upright
from assets.source.art.parts.paints import GOLD, GREEN, PURPLE, RAINBOW, RED, WHITE, YELLOW
from assets.source.art.recipe import FOOTPRINT, Recipe, cycle
from assets.source.art.things.toys.float import beach_ball
from game.content.tables import load_tables
from game.kinds.games.goal_net import NET_RADIUS

COATS = {"dustin": finish("#2f62ee"), "darlene": finish("#ff5c9d")}


def crown() -> Model:
    prong = limb((17, 0, 6), (23, 0, 28), 7, GOLD, tip=2.5) + ball(4.6, WHITE).at(23.5, 0, 30)
    jewel = ball(4.2, RED).at(22, 0, 6).yaw(36)
    return egg(15, 15, 16, RED).at(z=8) + ring(17, 6, GOLD).at(z=5) + (prong + jewel).around(5).yaw(-18)


def goal_net(coat: Finish, radius: float) -> Model:
    """The net is a horseshoe that opens toward +x."""
    stripes = slab(radius, 13, 40, 0, WHITE).at(radius).around(10)
    tube = ring(radius, 17, coat, arc=230).yaw(180).paint(stripes).at(z=4)
    rails = heap(ring(radius, 2.6, WHITE, arc=230).yaw(180).at(z=z) for z in (34, 56))
    strings = heap(limb((radius, 0, 8), (radius, 0, 76), 2.4, WHITE).yaw(turn) for turn in range(80, 290, 20))
    post = limb((radius, 0, 0), (radius, 0, 104), 10, coat) + ball(15, GOLD).at(radius, 0, 116)
    return tube + rails + strings + ring(radius, 7, coat, arc=230).yaw(180).at(z=78) + post.yaw(65).paired()


def lily(owner: str) -> Model:
    if not owner:
        leaf = drum(33, 3, 3, GREEN).carve(limb((8, 0, 0), (40, 0, 0), 1, GREEN, tip=11)).yaw(-50)
        return leaf.at(z=2) + limb((0, 0, 10), (0, 0, 22), 10, WHITE, tip=4)
    coat = COATS[owner]
    petals = egg(23, 15, 6, coat).at(25).pitch(12).around(7).at(z=8)
    sign = heart(15, WHITE) if owner == "darlene" else star(16, WHITE, 3, plump=0.5)
    return drum(46, 3, 3, WHITE).at(z=2) + petals + egg(18, 18, 8, coat).at(z=13) + sign.yaw(90).at(z=20)


def royal_sponge(radius: float, top: float) -> Model:
    dice, body = random.Random(3), drum(radius, top / 2 + 8, 14, finish("#b78cff", 0.1)).at(z=top / 2 - 8)
    for hole in range(26):
        size, out = dice.uniform(0.04, 0.085) * radius, radius * (0.5 + 0.5 * (hole * 0.618 % 1))
        body = body.carve(ball(size, finish("#7d52d6", 0.1)).at(out, 0, top + 1).yaw(hole * 360 / 26))
    cushion = drum(0.4 * radius, 2, 2, finish("#e8455a", 0.2)) + ring(0.4 * radius, 3.5, GOLD)
    return body + cushion.at(z=top) + star(0.22 * radius, GOLD).scaled(1, 1, 0.3).yaw(90).at(z=top + 2)


def race_flag(coat: Finish, flutter: float) -> Model:
    return limb((0, 0, 0), (0, 0, 100), 4, WHITE) + ball(8, GOLD).at(z=106) + pennant(66, coat, flutter).at(z=80)


def _toy_box(opening: float) -> Model:
    ribbon = slab(8, 60, 80, 0, YELLOW) + slab(60, 8, 80, 0, YELLOW)
    spots = heap(ball(6, WHITE).at(38, y, z) for y in (-23, 23) for z in (-6, 12)).around(4)
    box = slab(38, 38, 28, 4, PURPLE).paint(spots).paint(ribbon).carve(slab(32, 32, 20, 2, PURPLE).at(z=22)).at(z=22)
    bow = ring(12, 5, YELLOW).roll(90).pitch(25).at(14, 0, 17).around(2) + ball(7, YELLOW).at(z=11)
    lid = (slab(42, 42, 8, 4, RED).paint(ribbon) + bow).at(0, -42).roll(-opening).at(0, 42, 52)
    toys = heap(ball(11, coat).at(19, 0, 46).yaw(72 * i) for i, coat in enumerate(RAINBOW[:5]))
    return box + lid + (toys + upright(star(20, lit(GOLD, 1))).at(z=66) if opening else NOTHING)


def recipes() -> Iterator[Recipe]:
    sponge, toy = load_tables().floats["royal_sponge"], load_tables().floats["polo_ball"]
    yield Recipe("float/polo_ball", [beach_ball(toy.size[0] / 2, 0, toy.top)], facings=16, waterline=0)
    yield Recipe("float/royal_sponge", [royal_sponge(sponge.size[0] / 2, sponge.top)], FOOTPRINT, waterline=0)
    yield Recipe("games/crown", [crown()])
    yield Recipe("games/lily", [lily(owner) for owner in ("", *COATS)], FOOTPRINT)
    yield Recipe("thing/toy_box", [_toy_box(opening) for opening in (0, 35, 80, 112)], FOOTPRINT, waterline=0)
    for tag, coat in COATS.items():
        yield Recipe(f"games/net/{tag}", [goal_net(coat, NET_RADIUS)], FOOTPRINT, facings=4, waterline=0)
        yield Recipe(f"games/flag/{tag}", [race_flag(coat, sine) for sine, _ in cycle(4)])
