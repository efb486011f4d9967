"""Builds the flipbooks on Rim Run's prompts."""

from collections.abc import Iterator

from assets.source.art.flipbooks.scene_parts import SPRAY, act, flipbooks, ledge, stream, track
from assets.source.art.modelling import NOTHING, Model, ball, egg, heap, limb
from assets.source.art.parts.face import Eyes
from assets.source.art.parts.paints import TEAL
from assets.source.art.recipe import Recipe
from assets.source.art.things.dog.puppy import Romp, bust
from assets.source.art.things.toys.bottle import bottle


def _tiptoe(page: int) -> Model:
    sleeper = bust(Romp(Eyes.SHUT, jaw=0.2, tongue=0, tilt=12)).scaled(0.56).yaw(-100).at(46, 70, 74 + 3 * (page // 8))
    return ledge(0, 10, 150) + sleeper + act(page // 2, {0: "waddle"}, track(page, (0, -104), (15, -10)), 26).at(0, -16)


def _fountain(page: int) -> Model:
    jet = limb((0, 0, 10), (0, 0, 130), 7, SPRAY) + heap(
        ball(10, SPRAY).at(5 * (-1) ** i, 0, 20 + (30 * i + 15 * page) % 120) for i in range(4)
    )
    x = track(page, (0, -110), (5, -64), (12, 84), (15, 108))
    return ledge(0, 10, 150) + jet + act(page, {0: "waddle", 5: "dodge", 13: "waddle"}, x, 26)


def _bottle(page: int) -> Model:
    leaning = bottle().at(z=-40).pitch(-track(page, (3, 0), (7, 16), (10, 96))).at(z=40).scaled(0.7).at(40, 0, 10)
    spill = egg(min(70, 16 * (page - 9)), 40, 5, TEAL).at(76, -6, 11) if page > 9 else NOTHING
    jet = stream(page, -54, 18, 50) if 2 <= page <= 8 else NOTHING
    return ledge(0, 10, 150) + act(page, {0: "idle", 2: "spray", 10: "cheer"}, -100, 26) + leaning + spill + jet


def recipes() -> Iterator[Recipe]:
    for name, scene in {"tiptoe": _tiptoe, "fountain": _fountain, "bottle": _bottle}.items():
        yield from flipbooks(name, scene)
