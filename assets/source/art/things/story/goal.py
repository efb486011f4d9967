"""Models the arch of balloons at a level's end."""

import math
from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, heap, limb, ring
from assets.source.art.parts.ornaments import pennant
from assets.source.art.parts.paints import BLUE, RAINBOW, RED, WHITE
from assets.source.art.recipe import Recipe
from assets.source.art.things.finds.chest import prize_star


def _goal(sway: float) -> Model:
    balloons = heap(
        ball(19, RAINBOW[i % 6]).at(148, 0, 0).pitch(180 * i / 14).at(0, 7 * (-1) ** i, 92) for i in range(15)
    )
    post = drum(11, 48, 4, WHITE).paint(heap(ring(11, 5, RED).roll(20).at(z=z) for z in (-28, -4, 20))).at(z=42)
    posts = (post + ring(18, 11, BLUE)).at(148).around(2)

    def flag(i: int) -> Model:
        x = 32 * (i - 3)
        return (
            pennant(36, RAINBOW[(i + 1) % 6]).pitch(-90 + x / 7 + 9 * math.sin(sway + i)).at(x, -10, 142 + x * x / 330)
        )

    cord = heap(
        limb((x, -10, 142 + x * x / 330), (x + 30, -10, 142 + (x + 30) ** 2 / 330), 1.5, WHITE)
        for x in range(-120, 120, 30)
    )
    return (
        balloons
        + posts
        + cord
        + heap(map(flag, range(7)))
        + prize_star().scaled(1.15).pitch(24).yaw(-90).at(0, -24, 268)
    )


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/goal", [_goal(math.tau * step / 4) for step in range(4)], waterline=0)
