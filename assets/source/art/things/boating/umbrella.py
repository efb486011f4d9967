"""Models the umbrella, which keeps jellyfish and pirates dry and lets a boat glide."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, egg, limb, ring, slab
from assets.source.art.parts.paints import GOLD, RED, WHITE
from assets.source.art.recipe import Recipe


def umbrella(radius: float) -> Model:
    """Model it open, standing on the end of its handle."""
    stripes = limb((4, 0, 0), (100, 0, 0), 1, WHITE, tip=36).scaled(1, 1, 30).around(4).yaw(22)
    scallops = ball(27).at(104, 0, -14).around(8)
    canopy = egg(100, 100, 56, RED).trim(slab(110, 110, 30, 0, RED).at(z=30), 3).paint(stripes).carve(scallops, 3)
    handle = limb((0, 0, 10), (0, 0, 196), 4.5, GOLD) + ball(8, GOLD).at(z=196) + ring(12, 5, GOLD).roll(90)
    return (canopy.at(z=125) + handle).scaled(radius / 100)


def recipes() -> Iterator[Recipe]:
    for name, radius in (("small", 52), ("middling", 104), ("large", 165)):
        yield Recipe(f"river/umbrella/{name}", [umbrella(radius)])
    yield Recipe("prop/umbrella", [umbrella(70)])
