"""Builds the flipbook that teaches the plug."""

from collections.abc import Iterator

from assets.source.art.flipbooks.scene_parts import PARTNER, act, flipbooks, ledge, track
from assets.source.art.modelling import Model
from assets.source.art.recipe import Recipe
from assets.source.art.things.water.plug import plug


def _raising(page: int) -> Model:
    """The picture's water stays put, so the ledge sinks into it."""
    level = track(page, (2, 0), (9, 1))
    friend = act(
        page, {0: "idle", 10: "paddle", 13: "cheer"}, track(page, (9, 36), (13, 128)), 14 * (page > 10), PARTNER
    )
    holder = act(page, {0: "idle", 2: "quack", 4: "idle"}, -158)
    return (holder + plug(0.5 + level / 2).at(-84) + friend + ledge(136, 150 - 140 * level)).scaled(0.72)


def recipes() -> Iterator[Recipe]:
    yield from flipbooks("plug", _raising)
