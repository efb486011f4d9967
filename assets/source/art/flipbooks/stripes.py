"""Builds the flipbooks that tie the stripes on an edge to the move that climbs it."""

from collections.abc import Iterator

from assets.source.art.flipbooks.scene_parts import PARTNER, act, flipbooks, splash, track
from assets.source.art.modelling import Model, finish, heap, slab
from assets.source.art.parts.paints import BLUE, WHITE
from assets.source.art.recipe import Recipe
from game.view.terrain.materials.kerbs import HIGH_JUMP, LAUNCH


def _striped_ledge(x: float, top: float, colour: str, stripes: int, page: int) -> Model:
    """Its stripes are far bolder than the game's, and swell to catch the eye while the duck gets ready."""
    half = 9 + 2 * (page < 8 and page % 4 < 2)
    kerb = slab(70, 50, 6 + 14 * stripes, 1, WHITE).at(z=top - 6 - 14 * stripes + 1)
    bands = heap(slab(70, 50, half, 1, finish(colour, glow=0.4)).at(z=top - 20 - 27 * i) for i in range(stripes))
    return slab(58, 36, top / 2, 7, BLUE).at(z=top / 2).paint(kerb).paint(bands).at(x)


def _one_stripe(page: int) -> Model:
    z = track(page, (1, 0), (2, -40), (6, -46), (7, 30), (8, 86), (10, 128), (12, 122), (13, 112))
    poses = {0: "idle", 2: "submerged", 7: "high_jump", 11: "fall", 13: "idle"}
    hero = act(page, poses, track(page, (7, -60), (13, 84)), z)
    return (_striped_ledge(90, 95, HIGH_JUMP, 1, page) + hero + splash(page - 7, -60)).scaled(0.8)


def _two_stripes(page: int) -> Model:
    z = track(page, (0, 0), (1, 70), (4, 90), (5, 50), (6, -10), (8, 0))
    pounder = act(page, {0: "jump", 2: "flip", 5: "pound", 8: "idle"}, -150, z)
    z = track(page, (6, 0), (7, 80), (9, 160), (11, 176), (13, 152))
    flier = act(page, {0: "idle", 7: "high_jump", 13: "cheer"}, track(page, (8, -30), (13, 130)), z, PARTNER)
    return (_striped_ledge(130, 135, LAUNCH, 2, page) + pounder + flier + splash(page - 6, -130, 1.3)).scaled(0.66)


def recipes() -> Iterator[Recipe]:
    for scene in (_one_stripe, _two_stripes):
        yield from flipbooks(scene.__name__.lstrip("_"), scene)
