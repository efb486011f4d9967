"""Models what grows in Foam Forest, and Olive's sculptures."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from assets.source.art.modelling import NOTHING, Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.foam import BLOSSOM, LILAC, puff, rope, trunk
from assets.source.art.parts.paints import CREAM, GOLD, INK, MUD, NAVY, ORANGE, PINK, RED, SUDS, WHITE, YELLOW
from assets.source.art.recipe import Recipe

# The trees are smooth and glossy, so that none is taken for a lumpy hedge, which spray melts.
_JADE, _PEACH, _SPRUCE, _GRAPE = finish("#1fae9a"), finish("#ffab5e"), finish("#23988f"), finish("#a98af5")


def _lollipop(coat: Finish, fruit: Finish) -> Model:
    lobes = ball(42, coat).at(42, 0, -12).around(5).yaw(18) + ball(46, coat).at(z=32)
    hung = heap(ball(10, fruit).at(77).pitch((-2, 44, 18)[n % 3]).yaw(40 * n + 8) for n in range(9))
    return trunk(170) + (ball(56, coat).melt(lobes, 9) + hung).at(z=200)


def _fir() -> Model:
    def tier(radius: float) -> Model:
        return drum(radius, 36, 8, _SPRUCE, top=0.3 * radius).paint(drum(99, 7, 0, WHITE).at(z=-32))

    tiers = heap(tier(radius).at(z=z) for radius, z in ((84, 112), (66, 168), (46, 222)))
    return trunk(200) + tiers + ball(13, GOLD).at(z=268)


def _pompoms() -> Model:
    beads = ((92, 48), (200, 37), (282, 26))
    return trunk(270) + heap(ball(size, _GRAPE).paint(drum(60, size / 7, 0, WHITE)).at(z=z) for z, size in beads)


def _toadstool() -> Model:
    spots = ball(8, WHITE).at(z=27) + ball(8, WHITE).at(33, 0, 16).around(6)
    cap = egg(42, 42, 28, RED).paint(spots).trim(slab(50, 50, 20, 0).at(z=18), 4)
    one = drum(15, 24, 8, CREAM, top=11).at(z=20) + cap.at(z=42)
    return one.pitch(6) + one.scaled(0.55).pitch(-16).at(42, -20)


def _swan(left: float) -> Model:
    """The swan faces +x. It loses its wings first, then its neck, and ends as a foam duckling."""
    if not left:
        chick = rope(SUDS, ((0, 0, 14), 34), ((-30, 0, 30), 14), ((16, 0, 54), 24))
        return chick + egg(12, 11, 5, ORANGE).at(41, 0, 52) + ball(3.6, INK).at(31, 16, 62).paired()
    plump = 0.55 + 0.45 * left
    body = rope(
        SUDS, ((52, 0, 34), 68), ((-4, 0, 34), 84), ((-66, 0, 46), 62), ((-118, 0, 80), 34), ((-144, 0, 112), 20)
    )
    feather = egg(80, 15, 24, SUDS).at(-80).paint(ball(44, BLOSSOM).at(-160), 16)
    quills = ((150, -4), (168, -17), (176, -30), (164, -43), (136, -56))[: round(5 * left**2)]
    wing = heap(feather.scaled(length / 160).pitch(up).at(0, -0.2 * up) for length, up in quills) + puff(34, SUDS).at(
        -18, 12
    )
    path = ((80, 70), (104, 112), (106, 152), (90, 190), (72, 226), (68, 260), (82, 288), (112, 296))
    bends = [limb((x, 0, z), (to_x, 0, to_z), 27 - n, SUDS) for n, ((x, z), (to_x, to_z)) in enumerate(pairwise(path))]
    neck = bends[0].melt(heap(bends[1:]), 2) + ball(8, BLOSSOM).at(30).around(12).pitch(-14).at(104, 0, 122)
    crown = drum(14, 6, 2, GOLD) + limb((11, 0, 4), (15, 0, 20), 4, GOLD, tip=2.4).around(6)
    face = limb((24, 0, -4), (62, 0, -24), 13, ORANGE, tip=5) + ball(9, INK).at(24, 0, 3)
    head = egg(32, 27, 27, SUDS) + face + ring(7, 2, INK, arc=150).pitch(-90).yaw(68).at(9, 25, 10).paired()
    top = neck + (head + (crown.pitch(10).at(-4, 0, 29) if left > 0.7 else NOTHING)).at(126, 0, 290)
    return (body + wing.roll(-16).at(30, 66, 66).paired() + top.scaled(1, 1, 0.45 + 0.55 * left)).scaled(plump)


def _rabbit() -> Model:
    body = rope(BLOSSOM, ((0, 0, 44), 60), ((26, 0, 122), 42)) + puff(20, SUDS).at(-62, 0, 36)
    ear = rope(BLOSSOM, ((16, 18, 166), 15), ((10, 24, 188), 18), ((4, 30, 212), 17), ((0, 34, 232), 12))
    face = ball(5.5, INK).at(60, 20, 132).paired() + ball(6.5, PINK).at(70, 0, 120)
    return (body + (ear + puff(21, BLOSSOM, 2, 8).at(46, 30, 14)).paired() + face).yaw(-62)


def _teapot() -> Model:
    spout = rope(LILAC, ((62, 0, 52), 21), ((82, 0, 72), 17), ((92, 0, 96), 14), ((104, 0, 112), 12))
    handle = heap(puff(13, SUDS, n, 8).at(36).pitch(80 + 33 * n) for n in range(7)).at(-62, 0, 72)
    lid = ring(36, 7, GOLD).at(z=120) + rope(SUDS, ((0, 0, 116), 34), ((0, 0, 156), 13))
    return (puff(68, LILAC, 5, 40).at(z=62) + spout + handle + lid).yaw(-20)


def _ruin() -> Model:
    """The ruin was something fine, until Dozer dug through it."""
    wreck = heap(puff(size, LILAC, size, 12).at(52, 0, size - 10).yaw(turn) for size, turn in _RUBBLE)
    toes = heap(egg(8, 6, 3, MUD).at(22).yaw(aside) for aside in (-54, -18, 18, 54))
    paw = (egg(12, 14, 4, MUD) + toes).yaw(90).roll(52)
    return wreck + egg(44, 40, 9, MUD).at(z=4) + paw.at(0, 14, 62) + puff(36, LILAC).at(0, 50, 50)


_RUBBLE: Sequence[tuple[int, int]] = ((30, 10), (38, 50), (36, 135), (27, 180), (18, 222), (14, 270), (20, 320))


def _boxes() -> Model:
    """Model the boxes that the ducklings came in."""
    card = finish("#f0bc7c", 0.1)
    chick = (
        egg(13, 30, 9, YELLOW).at(-3, 0, -5) + egg(8, 30, 8, YELLOW).at(6, 0, 7) + egg(5, 30, 2.4, ORANGE).at(16, 0, 6)
    )
    box = slab(42, 34, 30, 4, card).paint(slab(27, 8, 21, 5, NAVY).at(0, -34)).paint(chick.at(0, -50))
    flap = slab(17, 33, 2, 1.5, card).at(17).pitch(32).at(41, 0, 29)
    opened = box.carve(slab(38, 30, 30, 2, finish("#b98446", 0.1)).at(z=8)) + flap + flap.yaw(180)
    return box.yaw(8).at(-46, 0, 30) + box.yaw(-10).at(46, 0, 30) + opened.yaw(-4).at(0, 4, 90)


def recipes() -> Iterator[Recipe]:
    yield Recipe("prop/swan", [_swan(left).yaw(-24) for left in (1, 0.8, 0.55, 0.25, 0)], waterline=2)
    still = {
        "mint_tree": _lollipop(_JADE, YELLOW),
        "blossom_tree": _lollipop(_PEACH, RED),
        "fir": _fir(),
        "pompoms": _pompoms(),
        "toadstool": _toadstool(),
        "rabbit": _rabbit(),
        "teapot": _teapot(),
        "ruin": _ruin(),
        "boxes": _boxes(),
    }
    for key, model in still.items():
        yield Recipe(f"prop/{key}", [model])
