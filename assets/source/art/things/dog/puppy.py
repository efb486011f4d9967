"""Models Dozer's body, and the mud on it. He wades with the water at z = 0."""

import random
from dataclasses import dataclass

from assets.source.art.modelling import NOTHING, Model, Vec, ball, drum, egg, finish, heap, limb, mark, ring
from assets.source.art.parts.face import Eyes, cheeks, eyes
from assets.source.art.parts.paints import GOLD, GREEN, MOUTH, MUD, RED, TONGUE, WHITE

FUR, _DARK, _PALE = finish("#eeaa5c", 0.35), finish("#b06a35", 0.35), finish("#fff5e2", 0.3)
_NOSE, _PAD = finish("#33243a"), finish("#ff9aa8", 0.6)
_SKULL, _TRUNK, _PAW = (80, 92, 76), (108, 90, 66), (46, 41, 29)
_HIPS = -95.0  # he rears up about this point
SIZE = 1.02


@dataclass(frozen=True)
class Paw:
    at: Vec = (112, 92, 9)  # as if it were the left one
    raised: float = 0.0  # degrees; at 90 it shows its pads
    size: float = 1.0


@dataclass(frozen=True)
class Romp:
    """Holds one of Dozer's poses. Angles are degrees."""

    eyes: Eyes = Eyes.OPEN
    brows: float = 0.0  # above 0 is mischief, below is worry
    jaw: float = 0.5  # 0 shut to 1 wide open
    puffed: float = 0.0
    tongue: float = 62.0  # px
    curl: tuple[float, float] = (0.0, -70.0)  # how far the tongue bends left, and up
    nod: float = 0.0
    tilt: float = 0.0
    turn: float = 0.0
    neck: tuple[float, float] = (0.0, 0.0)  # px forward and up
    ears: tuple[float, float] = (0.0, 0.0)  # how far each flies out
    rear: float = 0.0
    roll: float = 0.0
    tail: float = 0.0
    left: Paw = Paw()
    right: Paw = Paw()
    extra: Model = NOTHING

    def on_trunk(self, clay: Model) -> Model:
        return clay.at(-_HIPS).roll(self.roll).pitch(self.rear).at(_HIPS)

    def on_neck(self, clay: Model) -> Model:
        turned = clay.pitch(15 + self.nod - self.rear).roll(self.tilt).yaw(self.turn)
        return self.on_trunk(turned.at(38 + self.neck[0], 0, 142 + self.neck[1]))

    def on_paws(self, clay: Model) -> tuple[Model, Model]:
        left, right = (clay.scaled(paw.size).pitch(paw.raised).yaw(10).at(*paw.at) for paw in (self.left, self.right))
        return left, right.mirrored()


def puppy(romp: Romp) -> Model:
    forward, up = romp.neck
    tail = limb((0, 0, 0), (-30, 0, 42), 17, FUR, tip=19).melt(limb((-30, 0, 42), (-24, 0, 88), 19, FUR, tip=7), 6)
    trunk = (
        egg(*_TRUNK, FUR)
        .at(-42, 0, 22)
        .melt(limb((12, 0, 30), (24 + forward * 0.7, 0, 84 + up * 0.7), 66 + 12 * romp.puffed, FUR, tip=54), 14)
        .melt(egg(46, 30, 42, FUR).at(-84, 68, 6).paired(), 8)
        .paint(egg(70, 46, 80, _PALE).at(62, 0, 10) + egg(120, 50, 30, _PALE).at(-10, 0, -34), 3)
        .paint(egg(44, 52, 40, _DARK).at(-72, 22, 78), 2)
        .melt(tail.paint(ball(30, _PALE).at(-24, 0, 90), 3).roll(romp.tail).at(-130, 0, 44), 10)
    )
    collar = _collar().pitch(-16).at(27 + forward * 0.6, 0, 76 + up * 0.6)
    legs = _leg(romp, romp.left, 1) + _leg(romp, romp.right, -1)
    whole = romp.on_trunk(trunk).melt(legs, 10) + romp.on_trunk(collar) + heap(romp.on_paws(bare_paw()))
    return (whole + romp.on_neck(_head(romp)) + romp.extra).scaled(SIZE)


def bust(romp: Romp) -> Model:
    return _head(romp).pitch(romp.nod).roll(romp.tilt) + _collar().pitch(-12).at(4, 0, -76)


def _collar() -> Model:
    studs = ball(5, GOLD).at(73).around(10).yaw(18)
    return ring(63, 12, RED) + studs + drum(16, 4, 3.5, GOLD).pitch(-62).at(79, 0, -18)


def _leg(romp: Romp, paw: Paw, side: int) -> Model:
    x, y, z = paw.at
    wrist = (x - 14, (y - 3) * side, z + 4 - paw.raised / 6)
    return limb(romp.on_trunk(mark().at(28, 56 * side, 44)).marked(), wrist, 33, FUR, tip=27)


def bare_paw() -> Model:
    toes = heap(egg(21, 15, 19, _PALE).at(31, 0, -3).yaw(aside) for aside in (-38, 0, 38))
    pads = egg(17, 20, 14, _PAD).at(-5, 0, -27) + heap(ball(10, _PAD).at(33, 0, -21).yaw(a) for a in (-38, 0, 38))
    return egg(*_PAW, _PALE).scaled(0.9).melt(toes, 3).paint(pads, 0.6)


def _head(romp: Romp) -> Model:
    puff = romp.puffed
    skull = (
        egg(*_SKULL, FUR)
        .melt(ball(42 + 14 * puff, FUR).at(20 + 12 * puff, 48 + 16 * puff, -28).paired(), 12)
        .paint(egg(50, 33, 37, _DARK).at(60, -43, 22), 1.2)
        .paint(limb((76, 0, -10), (44, 0, 66), 25, _PALE, tip=11), 1.5)
        .paint(cheeks(92 + 22 * puff, 54, -17, 17, "#ff8f80"), 9)
        .melt(egg(36, 34, 26, _PALE).at(70, 0, -14), 10)
        .melt(heap(limb((0, 0, 0), (0, 0, 24), 9, FUR, tip=3).roll(a).pitch(-20).at(8, 0, 68) for a in (-30, 8)), 5)
    )
    freckles = heap(ball(2.6, _DARK).at(32).pitch(up).yaw(aside) for aside, up in ((22, 10), (44, 16), (38, -6)))
    jowl = egg(32, 33, 29, _PALE).paint(freckles, 0.4).at(80, 26, -29)
    nose = egg(15, 23, 13, _NOSE).melt(egg(11, 11, 12, _NOSE).at(2, 0, -7), 6).at(105, 0, -1) + mark().at(118, 0, -1)
    brow = egg(7, 17, 8, _PALE).roll(romp.brows - 6).at(80).pitch(46 - abs(romp.brows) / 6).yaw(36)
    pair = eyes(romp.eyes, _DARK, "#a8642c", (77, 30, 16), 25)
    ears = _ear(romp.ears[0]) + _ear(romp.ears[1]).mirrored()
    return skull + jowl.melt(jowl.mirrored(), 2) + nose + brow.paired() + pair + ears + _mouth(romp)


def _mouth(romp: Romp) -> Model:
    jaw = egg(50, 40, 20, _PALE).at(36, 0, -6)
    if romp.jaw:
        teeth = limb((70, 20, 4), (72, 20, 14), 5, WHITE, tip=2.5).paired()
        jaw = jaw.carve(egg(42, 32, 14, MOUTH).at(37, 0, 11), 3) + teeth
    if romp.tongue:
        jaw += _tongue(romp).at(44, 0, 8)
    throat = egg(30, 34, 14 + 24 * romp.jaw, MOUTH).at(52, 0, -46) if romp.jaw else NOTHING
    return throat + jaw.pitch(-40 * romp.jaw).at(26, 0, -50)


def _tongue(romp: Romp) -> Model:
    """Model two strands side by side, each built from the tip back to the root and bending a little at every link."""
    links, thickness = 5 + int(romp.tongue / 30), 10 + min(romp.tongue, 200) / 32
    step = (romp.tongue + 10) / links

    def strand(side: int) -> Model:
        chain = NOTHING
        for i in range(links):
            radius = thickness * (1.1 - 0.25 * i / links)
            aside = 0.5 * side * radius
            link = limb((0, aside, 0), (step, aside * min(i, 1) + side, 0), radius, TONGUE).scaled(1, 1.25, 0.72)
            chain = link.melt(chain.yaw(romp.curl[0] / links).pitch(romp.curl[1] / links).at(step), 0.3)
        return chain

    return strand(1).melt(strand(-1), 1).pitch(22 * romp.jaw)


def _ear(flying: float) -> Model:
    lobe = egg(37, 15, 50, _DARK).at(4, 0, -36).roll(flying * 0.3 - 22).at(0, 0, -34)
    return egg(27, 16, 34, _DARK).at(0, 0, -16).melt(lobe, 14).yaw(-18).roll(42 + flying).at(2, 70, 52)


def mud(romp: Romp) -> list[Model]:
    """Model the six patches, from the last to be washed off to the first."""
    leaf = egg(20, 10, 2.5, GREEN).at(18).pitch(40).yaw(50).at(6, 34, 76)
    left_paw, right_paw = romp.on_paws(_splat(_PAW, 20, 62, 29, seed=3))
    patches = (
        romp.on_neck(_splat(_SKULL, 84, 64, 39, seed=1) + leaf),
        romp.on_trunk(_splat(_TRUNK, 120, 40, 48, seed=2).at(-42, 0, 22)),
        left_paw,
        romp.on_neck(_splat(_SKULL, -96, 50, 38, seed=4)),
        romp.on_trunk(_splat(_TRUNK, -116, 34, 48, seed=5).at(-42, 0, 22)),
        right_paw,
    )
    return [patch.scaled(SIZE) for patch in patches]


def _splat(host: Vec, aside: float, up: float, size: float, seed: int) -> Model:
    """Model a coat of mud on an egg of the `host`'s size, with fingers that run out from its middle."""
    dice, depth = random.Random(seed), 4 + size / 10

    def blob(away: float, bearing: float, radius: float) -> Model:
        degrees = 57 * away / host[1]
        spot = mark().at(1).pitch(degrees).roll(bearing).pitch(up).yaw(aside).scaled(*host)
        return ball(radius, MUD).at(*spot.marked())

    fingers = heap(
        blob(size * dice.uniform(0.75, 1.15), 52 * i + dice.uniform(-14, 14), size * dice.uniform(0.22, 0.38))
        for i in range(7)
    )
    coat = (
        blob(0, 0, size * 0.8).melt(fingers, size * 0.3).trim(egg(host[0] + depth, host[1] + depth, host[2] + depth), 5)
    )
    return coat.melt(heap(blob(size * 0.4, 130 * i + 40 * seed, 5 + size * 0.16) for i in range(3)), 5)
