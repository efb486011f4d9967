"""Models the gong."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, limb, ring
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import GOLD, NAVY, WHITE
from assets.source.art.recipe import Recipe


def gong(is_rung: bool) -> Model:
    brass = finish("#ffe36a", glow=0.6) if is_rung else finish("#e09a28", metal=0.5)
    boss = star(30, finish("#ffffff", glow=0.8)).yaw(90).at(z=6) if is_rung else egg(16, 16, 11, brass).at(z=3)
    plate = (drum(44, 4, 3, brass) + ring(43, 5, brass).at(z=3) + boss).roll(72).at(0, -6, 70)
    post = limb((0, 58, 0), (0, 58, 126), 7, NAVY) + ball(11, GOLD).at(0, 58, 132) + egg(26, 20, 13, WHITE).at(0, 58)
    return plate + (post.paired() + limb((0, -58, 120), (0, 58, 120), 6, NAVY)).yaw(90).at(0, 8)


def recipes() -> Iterator[Recipe]:
    yield Recipe("river/gong", [gong(False), gong(True)], waterline=0)
