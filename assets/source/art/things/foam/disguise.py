"""Models the bush that a duckling wears."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, egg, finish, heap, limb
from assets.source.art.parts.foam import BERRY, MINT, flower, puff
from assets.source.art.parts.paints import INK, WHITE
from assets.source.art.recipe import Recipe

_BEAK = finish("#ff8a1e")


def disguise(coat: Finish, glance: float, *, is_alarmed: bool = False) -> Model:
    """Its eyes and beak stick out toward the camera. `glance` is where it looks, from -1 at the left to 1."""
    size = 21 if is_alarmed else 17
    eye = ball(size + 2.5, INK).at(z=-5) + ball(size, WHITE) + ball(7.5, INK).at(9 * glance, 0, size - 4)
    beak = egg(22, 9, 20, _BEAK).at(0, -14, 56) + egg(16, 6, 16, _BEAK).at(0, -34 if is_alarmed else -23, 52)
    face = heap(eye.at(21 * side, 15, 54) for side in (1, -1)) + beak
    foot = limb((0, 0, 22), (0, 0, 4), 5, _BEAK) + egg(17, 21, 5, _BEAK).at(0, -12, 4)
    feet = heap(foot.at(24 * side, -26) for side in (1, -1))
    return (puff(60, coat, 5) + face.roll(54) + flower(WHITE).scaled(2).at(z=62).pitch(24)).at(z=66) + feet


def recipes() -> Iterator[Recipe]:
    for name, coat in (("mint", MINT), ("berry", BERRY)):
        frames = [disguise(coat, -1), disguise(coat, 1), disguise(coat, 0, is_alarmed=True)]
        yield Recipe(f"thing/disguise/{name}", frames)
