"""Builds the flipbooks that teach how to put ducklings to work."""

from collections.abc import Iterator

from assets.source.art.characters.duck_breeds import DUCKLING
from assets.source.art.flipbooks.scene_parts import EAST, PARTNER, WEST, act, flipbooks, gate, hop, track
from assets.source.art.modelling import NOTHING, Model, heap, ring, slab
from assets.source.art.parts.ornaments import upright
from assets.source.art.parts.paints import ORANGE, PINK, RED
from assets.source.art.recipe import Recipe
from assets.source.art.things.flock.work_place import arch, pad, swim_ring


def _quacker(page: int, x: float) -> Model:
    waves = heap(upright(ring(16 + 15 * i, 3.4, ORANGE, arc=80).yaw(-76)) for i in range(min(page, 3)))
    return act(page, {0: "idle", 1: "quack", 6: "idle"}, x) + (waves.at(x + 44, -20, 56) if page < 6 else NOTHING)


def _hopper(page: int, leaves: int, start: tuple[float, float], end: tuple[float, float]) -> Model:
    """Return a duckling that takes five pages to hop between two places, each an x and a height."""
    x, z = (track(page, (leaves, here), (leaves + 5, there)) for here, there in zip(start, end, strict=True))
    z += hop(page, leaves, leaves + 5, 34)
    return act(page, {0: "idle"}, x, z, DUCKLING, EAST if end > start else WEST).at(0, -34)


def _pads(page: int, pressed: tuple[range, range]) -> Model:
    return heap(pad(RED, page in pages).scaled(1.1, 1.1, 1.6).at(84 - 64 * i, -34) for i, pages in enumerate(pressed))


def _send(page: int) -> Model:
    flock = heap(_hopper(page, 2 + 2 * i, (-44 - 34 * i, 0), (84 - 64 * i, 26)) for i in range(2))
    pads = _pads(page, (range(7, 16), range(9, 16)))
    return (_quacker(page, -140) + flock + pads + gate(150, track(page, (9, 0), (12, 1)))).scaled(0.8)


def _recall(page: int) -> Model:
    flock = heap(_hopper(page, 6 - 2 * i, (84 - 64 * i, 26), (-44 - 34 * i, 0)) for i in range(2))
    return (_quacker(page, -140) + flock + _pads(page, (range(7), range(5)))).scaled(0.8).at(16)


def _send_gap(page: int) -> Model:
    wall = slab(16, 30, 56, 8, PINK).at(26, 0, 52) + arch(RED).scaled(0.9).yaw(-140).at(4, -32)
    x = track(page, (2, -64), (11, 120))
    runner = act(page, {0: "idle", 2: "paddle", 11: "idle"}, x, 24 * (page >= 10), DUCKLING).at(0, -34)
    button = pad(RED, page >= 11).scaled(1.1, 1.1, 1.6).at(120, -34)
    return (_quacker(page, -136) + wall + button + (NOTHING if 0 < x < 44 else runner)).scaled(0.8)


def _send_chain(page: int) -> Model:
    banks = slab(40, 44, 14, 8, PINK).at(150, 0, 6) + slab(40, 44, 14, 8, PINK).at(-150, 0, 6)
    links = heap(
        _hopper(page, i, (-110, 24), (-70 + 70 * i, 24))
        + (swim_ring(RED).scaled(0.76).at(-70 + 70 * i, -34, 20) if page >= i + 5 else NOTHING)
        for i in range(3)
    )
    crosser = act(page, {0: "waddle", 15: "cheer"}, track(page, (7, -150), (15, 150)), 38 + 22 * (8 < page < 14))
    return (banks + links + (_quacker(page, -150).at(z=38) if page < 8 else crosser)).scaled(0.74)


def _share(page: int) -> Model:
    flock = _hopper(page, 4, (30, 0), (-50, 0)) + act(page, {0: "idle"}, 66, 0, DUCKLING, WEST).at(0, -44)
    return (_quacker(page, -116) + act(page, {0: "idle"}, 120, 0, PARTNER, WEST) + flock).scaled(0.86)


def recipes() -> Iterator[Recipe]:
    for scene in (_send, _recall, _send_gap, _send_chain, _share):
        yield from flipbooks(scene.__name__.lstrip("_"), scene)
