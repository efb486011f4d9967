"""Holds the colours and shapes that Foam Forest is heaped from."""

import math
import random

from assets.source.art.modelling import Finish, Model, Vec, ball, finish, heap, limb, slab
from assets.source.art.parts.paints import RED, SUDS, WHITE, YELLOW


def _foam(colour: str) -> Finish:
    return finish(colour, 0.9, pearl=0.22, glow=0.16)


MINT, BERRY = _foam("#86ecaa"), _foam("#ff94c6")
PINE, BLOSSOM, LEMON, LILAC = _foam("#4fd0b0"), _foam("#ffc2dc"), _foam("#ffe98a"), _foam("#c3a6fa")


def puff(radius: float, coat: Finish, seed: int = 0, lumps: int = 26) -> Model:
    """Model a clipped ball of foam."""
    dice = random.Random(seed)
    skin = (
        ball(radius * dice.uniform(0.24, 0.36), coat)
        .at(0.72 * radius)
        .pitch(math.degrees(math.asin(1 - 1.7 * (n + 0.5) / lumps)))
        .yaw(137.5 * n)
        for n in range(lumps)
    )
    return ball(0.8 * radius, coat) + heap(skin)


def rope(coat: Finish, *knots: tuple[Vec, float]) -> Model:
    """Model foam piped through points, each with its thickness."""
    return heap(puff(radius, coat, n, 8 if radius < 24 else 16).at(*at) for n, (at, radius) in enumerate(knots))


def flower(coat: Finish) -> Model:
    return ball(3.6, coat).at(4.6).around(5) + ball(3, YELLOW).at(z=2)


def trunk(height: float) -> Model:
    """The trunk is a drinking straw, in a foot of foam."""
    stripes = heap(slab(30, 30, 6, 0, RED).pitch(24).at(z=z) for z in range(20, int(height), 30))
    foot = heap(puff(19, SUDS, n, 8).at(22, 0, 6).yaw(72 * n) for n in range(5))
    return limb((0, 0, 0), (0, 0, height), 10, WHITE).paint(stripes) + foot
