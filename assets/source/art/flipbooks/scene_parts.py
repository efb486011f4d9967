"""Holds the parts that flipbooks are built from. A scene is a function of its page, from 0 to 15."""

import math
from collections.abc import Callable, Iterator
from contextvars import ContextVar

import numpy as np

from assets.source.art.characters.duck_body import WATERLINE, Breed, duck
from assets.source.art.characters.duck_breeds import DARLENE, DUSTIN
from assets.source.art.characters.duck_poses import AFLOAT, DRY, SUBMERGED
from assets.source.art.modelling import NOTHING, Model, ball, finish, heap, limb, ring, slab
from assets.source.art.parts.paints import PINK, RED, SPARK, WHITE
from assets.source.art.recipe import Camera, Recipe

PAGES = 16
CAMERA = Camera(16, zoom=0.66)
POSES = AFLOAT | DRY | {"submerged": SUBMERGED}
SPRAY = finish("#2e9bf0", glow=0.4)
EAST, WEST = -16.0, -164.0
READER, PARTNER = DUSTIN, DARLENE  # the two parts in a scene. The ducks trade them on Darlene's cards

_IS_DARLENES = ContextVar("is_darlenes", default=False)


def card() -> Model:
    water = slab(200, 42, 9, 0, finish("#62c9ee", glow=1)).at(0, -80)
    card = slab(160, 120, 40, 22, finish("#e4f6ff", glow=1)).scaled(1, 1, 0.1).paint(water)
    return card.at(0, 62).roll(90 - CAMERA.pitch)


def track(page: float, *keys: tuple[float, float]) -> float:
    """Return the value on this page, between keys of (page, value)."""
    pages, values = zip(*keys, strict=True)
    return float(np.interp(page, pages, values))


def hop(page: int, first: float, last: float, height: float) -> float:
    return height * max(0.0, 4 * (page - first) * (last - page) / (last - first) ** 2)


def act(page: int, script: dict[int, str], x: float, z: float = 0, who: Breed = READER, turn: float = EAST) -> Model:
    """`script` has the page on which each pose begins."""
    if _IS_DARLENES.get():
        who = PARTNER if who is READER else READER if who is PARTNER else who
    began = max(first for first in script if first <= page)
    poses = POSES[script[began]]
    return duck(who, poses[(page - began) % len(poses)]).yaw(turn).at(x, 0, z - WATERLINE * who.size)


def splash(age: int, x: float, size: float = 1) -> Model:
    if not 0 <= age < 4:
        return NOTHING
    drops = ball(7 - age, SPRAY).at(40 + 9 * age, 0, 14 + hop(age, -1, 4, 30)).around(8)
    return (drops + ring(42 + 13 * age, 5 - age, SPARK).at(z=3)).scaled(size).at(x)


def stream(page: int, start: float, end: float, end_z: float) -> Model:
    shares = ((i + page % 2 / 2) / 7 for i in range(7))
    return heap(
        ball(4 + 4 * t, SPRAY).at(start + (end - start) * t, -14, 38 + (end_z - 38) * t + 16 * math.sin(math.pi * t))
        for t in shares
    )


def ledge(x: float, top: float, half: float = 44) -> Model:
    return slab(half, 36, top / 2 + 4, 9, PINK).at(x, 0, top / 2 - 4)


def gate(x: float, sunk: float) -> Model:
    bars = heap(limb((0, y, 0), (0, y, 104), 8, WHITE if y % 40 else RED) for y in range(-40, 41, 20))
    return bars.yaw(-32).scaled(1, 1, 1 - 0.94 * sunk).at(x, 10)


def flipbooks(name: str, scene: Callable[[int], Model], length: int = PAGES) -> Iterator[Recipe]:
    """Yield the scene for Dustin's cards, and again with the parts traded for Darlene's."""
    for suffix in ("", "/darlene"):
        token = _IS_DARLENES.set(bool(suffix))
        pages = [scene(page) for page in range(length)]
        _IS_DARLENES.reset(token)
        yield Recipe(f"flipbook/{name}{suffix}", pages, CAMERA, waterline=0, backdrop=card())
