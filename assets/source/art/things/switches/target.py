"""Models the two looks of a target: a bullseye and a jellyfish."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, limb, slab
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import WHITE
from assets.source.art.recipe import Recipe
from game.gfx.atlas import WIRE_COLOURS


def bullseye(coat: Finish, is_hit: bool) -> Model:
    rings = drum(31, 9, 0, WHITE) + drum(21, 9, 0, coat) + drum(10, 9, 0, WHITE)
    board = drum(43, 5, 4, coat._replace(glow=0.6 * is_hit))
    face = board + star(33, finish("#ffffff", glow=0.8)).yaw(90).at(z=5) if is_hit else board.paint(rings)
    float_ = egg(34, 34, 13, WHITE).paint(drum(40, 3, 0, coat).at(z=6))
    return float_ + limb((0, 4, 6), (0, 4, 56), 6, WHITE) + face.roll(58).at(0, -4, 72)


def jelly(coat: Finish, glow: float, pulse: float) -> Model:
    skin = coat._replace(glow=glow, pearl=0.3)
    dome = egg(38 + 3 * pulse, 38 + 3 * pulse, 42 - 3 * pulse, skin).trim(slab(50, 50, 30, 0).at(z=28), 4)
    dome = dome.paint(ball(6, WHITE._replace(glow=glow)).at(24, 0, 31).around(5).yaw(36))
    legs = limb((22, 0, 0), (30 + 5 * pulse, 0, -30), 6, skin, tip=4).around(6)
    face = eyes(Eyes.HAPPY if glow > 0.5 else Eyes.SHUT, skin, "#8a5a30", (38.5, 21, 24), 9)
    return (dome + ball(9, skin).at(35).around(12) + legs + face).pitch(8).yaw(-90).at(z=30)


def recipes() -> Iterator[Recipe]:
    for wire, colour in enumerate(WIRE_COLOURS):
        coat = finish(colour)
        yield Recipe(f"river/bullseye/{wire}", [bullseye(coat, False), bullseye(coat, True)], waterline=0)
    glowing = [jelly(finish("#ff9ae0"), 0.8, s) for s in (-1, 1)]
    yield Recipe("river/jelly", [jelly(finish("#a58cf0"), 0.25, 0), *glowing], waterline=0)
