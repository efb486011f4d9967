"""Builds the cards that explain the games. Both players read one card, so the ducks never trade parts."""

from collections.abc import Iterator

from assets.source.art.flipbooks.scene_parts import PARTNER, WEST, act, flipbooks, hop, splash, stream, track
from assets.source.art.modelling import NOTHING, Model, ball, egg, heap
from assets.source.art.parts.ornaments import star, upright
from assets.source.art.parts.paints import GOLD, RED, WHITE, YELLOW
from assets.source.art.recipe import Recipe
from assets.source.art.things.games.pieces import COATS, crown, goal_net, lily, race_flag, royal_sponge


def _prize(age: int, x: float, z: float) -> Model:
    return upright(star(20 + 3 * min(age, 3), GOLD)).at(x, 0, z + 7 * age) if 0 <= age < 6 else NOTHING


def _polo(page: int) -> Model:
    x = track(page, (1, -25), (10, 108))
    toy = ball(28, WHITE).paint(egg(40, 12, 40, RED).yaw(30)).paint(egg(12, 40, 40, YELLOW).yaw(30)).pitch(-x)
    hero = act(page, {0: "spray", 11: "cheer"}, track(page, (2, -125), (10, -70)))
    jet = stream(page, track(page, (2, -85), (10, -30)), x - 26, 26) if page < 11 else NOTHING
    net = goal_net(COATS["dustin"], 100).scaled(0.62).yaw(205).at(108)
    return (net + toy.at(x, 0, 18) + hero + jet + _prize(page - 10, 108, 105)).scaled(0.84)


def _king(page: int) -> Model:
    x, z = track(page, (8, -120), (12, 45)), track(page, (8, 0), (12, 34)) + hop(page, 8, 12, 60)
    hero = act(page, {0: "spray", 6: "idle", 8: "jump", 12: "cheer"}, x, z)
    away, up = track(page, (5, 45), (10, 165)), track(page, (5, 34), (10, 0)) + hop(page, 5, 10, 70)
    king = act(page, {0: "idle", 5: "fall", 10: "idle"}, away, up, PARTNER, WEST)
    jet = stream(page, -80, 15, 64) if page < 6 else NOTHING
    worn = crown().at(45, 0, 128 + 20 * (5 <= page < 12))
    return (royal_sponge(80, 26).at(40) + hero + king + jet + worn + splash(page - 10, 165, 0.6)).scaled(0.72)


def _race(page: int) -> Model:
    x = track(page, (0, -90), (11, 115))
    hero = act(page, {0: "paddle", 12: "cheer"}, x)
    rival = act(page, {0: "paddle"}, track(page, (0, -150), (15, 20)), who=PARTNER).at(0, -46)
    flags = heap(race_flag(COATS["dustin"], page % 2).at(at, 44) for at in (0, 100) if x < at)
    return (hero + rival + flags + _prize(page - 5, 0, 100) + _prize(page - 11, 100, 100)).scaled(0.78)


def _lilies(page: int) -> Model:
    places = (-30, 45, 120)
    reach = track(page, (0, -45), (11, 130))
    pads = heap(lily("dustin" if reach >= x else "darlene").roll(48).scaled(0.78).at(x, 0, 26) for x in places)
    jet = stream(page, -85, reach, 44).at(0, -20) if page < 12 else NOTHING
    return (pads + act(page, {0: "spray", 12: "cheer"}, -125) + jet + _prize(page - 11, 45, 100)).scaled(0.86)


def recipes() -> Iterator[Recipe]:
    for scene in (_polo, _king, _race, _lilies):
        yield next(flipbooks(scene.__name__.lstrip("_"), scene))
