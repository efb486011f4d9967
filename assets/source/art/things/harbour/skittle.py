"""Models the skittles, and the spyglass through which they are aimed at."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, limb, ring
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.paints import GOLD, NAVY, RED, SKY, TEAL, WHITE, WOOD, YELLOW
from assets.source.art.recipe import SHORTENED, Recipe


def skittle(look: Eyes = Eyes.OPEN) -> Model:
    body = egg(30, 30, 44, WHITE).at(z=44).melt(ball(21, WHITE).at(z=104), 14)
    body = body.paint(drum(50, 3.5, 0, RED).at(z=72) + drum(50, 3.5, 0, RED).at(z=60))
    face = eyes(look, WHITE, "#2a4aa0", (20, 22, 4), 7).yaw(-90).at(z=104)
    return body + face + ring(36, 11, TEAL).at(z=10)


def _tough_skittle(look: Eyes) -> Model:
    hat = egg(25, 25, 19, YELLOW).at(z=118).trim(drum(40, 16, 0).at(z=134)) + drum(31, 2.5, 2, YELLOW).at(z=119)
    return (skittle(look) + hat).scaled(1.35)


def spyglass() -> Model:
    legs = limb((0, 0, 54), (26, 0, 0), 4, WOOD).around(3)
    tube = limb((-30, 0, 0), (34, 0, 0), 7, GOLD, tip=14).paint(drum(30, 5, 0, NAVY).pitch(90).at(8))
    return legs + (tube + ball(11, SKY).at(40)).pitch(10).at(z=66)


def recipes() -> Iterator[Recipe]:
    looks = Eyes.OPEN, Eyes.SHUT
    yield Recipe("harbour/skittle", [skittle(look) for look in looks], SHORTENED)
    yield Recipe("harbour/tough_skittle", [_tough_skittle(look) for look in looks], SHORTENED)
    yield Recipe("harbour/spyglass", [spyglass()], SHORTENED, facings=12)
