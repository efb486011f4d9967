"""Builds the flipbooks for the helm and the cannon."""

import math
from collections.abc import Iterator

from assets.source.art.flipbooks.scene_parts import PAGES, SPRAY, act, flipbooks, hop, splash, track
from assets.source.art.modelling import NOTHING, Model, ball, heap, limb
from assets.source.art.parts.face import Eyes
from assets.source.art.parts.paints import PINK, SPARK
from assets.source.art.props.river import channel_marker
from assets.source.art.recipe import Recipe
from assets.source.art.things.boating.boat import hull
from assets.source.art.things.boating.cannon import cannon
from assets.source.art.things.pests.puffer import puffer
from game.kinds.boating.boat import CANNON_SEAT, DECK, GUNNER_SEAT, HELM_SEAT

_ON_DECK = DECK + 18  # a duck's feet, not its waterline


def _steered(page: int) -> Model:
    wake = heap(ball(16 - 4 * i, SPARK).at(-180 - 26 * i - 10 * (page % 2), 0, 4) for i in range(3))
    return hull() + wake + act(page, {0: "idle"}, HELM_SEAT, _ON_DECK, turn=0)


def _helm(page: int) -> Model:
    swing = math.tau * page / PAGES
    boat = _steered(page).yaw(26 * math.cos(swing)).at(-30, 150 * math.sin(swing) + 60)
    return (boat + channel_marker(PINK).at(330 - 44 * ((page + 4) % PAGES), 50)).scaled(0.56)


def _hop(page: int) -> Model:
    x = track(page, (0, 330), (15, -330))
    boat = _steered(page).pitch(track(page, (1, 0), (3, 16), (11, -12), (13, 0))).at(z=hop(page, 1, 13, 130))
    return (boat + limb((x, -110, 8), (x, 110, 8), 26, PINK) + splash(page - 12, 0, 3)).scaled(0.56)


def _cannon(page: int) -> Model:
    gunner = act(page, {0: "idle", 11: "cheer"}, GUNNER_SEAT - 10, _ON_DECK)
    boat = hull() + gunner + cannon(page in (3, 4)).at(CANNON_SEAT, 0, DECK + 14)
    shot = ball(17, SPRAY).at(track(page, (3, -10), (8, 130)), -10, 90 + hop(page, 3, 9, 30) - 9 * (page - 3))
    fish = puffer(1) if page < 8 else puffer(track(page, (8, 0.8), (11, 0.5)), Eyes.DIZZY)
    return (boat.at(-180) + (shot if 3 <= page < 8 else NOTHING) + fish.at(150) + splash(page - 8, 150)).scaled(0.72)


def recipes() -> Iterator[Recipe]:
    for name, scene in (("helm", _helm), ("hop", _hop), ("cannon", _cannon)):
        yield from flipbooks(name, scene)
