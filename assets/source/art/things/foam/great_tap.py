"""Models the great tap."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, limb, mark, ring
from assets.source.art.parts.paints import CHROME, RED
from assets.source.art.recipe import Recipe

_BRASS = finish("#ffd270", metal=0.55, glow=0.1)


def great_tap() -> Model:
    """The tap is seen from the side, with its mouth to the west and marked."""
    neck = ring(140, 44, CHROME, arc=180).yaw(90).roll(90).at(-140, 0, 260) + limb((0, 0, 150), (0, 0, 260), 44, CHROME)
    body = drum(104, 16, 12, CHROME).at(z=16).melt(drum(72, 80, 30, CHROME, top=58).at(z=100), 22).melt(neck, 3)
    mouth = drum(54, 24, 10, CHROME).at(z=240) + ring(53, 8, _BRASS).at(z=258) + mark().at(z=216)
    spokes = limb((0, 0, 0), (66, 0, 0), 13, CHROME).melt(ball(23, RED).at(74), 3).around(4).yaw(45)
    handle = (
        spokes + drum(36, 16, 10, CHROME) + egg(28, 28, 13, RED).at(z=14) + limb((0, 0, -96), (0, 0, 0), 22, _BRASS)
    )
    collars = ring(76, 10, _BRASS).at(z=46) + ring(56, 9, RED).at(z=184)
    return body + mouth.at(-280) + collars + handle.at(z=140).roll(52).yaw(38).at(z=96)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/great_tap", [great_tap()])
