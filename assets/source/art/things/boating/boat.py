"""Models the toy boat. Its bow points along +x."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import pennant
from assets.source.art.parts.paints import BLUE, GOLD, NAVY, RED, SKY, WHITE, WOOD, YELLOW
from assets.source.art.recipe import FOOTPRINT, Camera, Recipe
from game.kinds.boating.boat import CANNON_SEAT, CAPTAIN_SEAT, DECK

_PLANK = finish("#f0be82", 0.4)


def _plan(inset: float, tall: float, coat: Finish) -> Model:
    """Model the boat's outline, round at the stern and drawn out toward the bow."""
    stern = limb((-84, 0, 0), (-20, 0, 0), 78 - inset, coat)
    return stern.melt(egg(178 - inset, 80 - inset, 80 - inset, coat).at(-12), 2).scaled(1, 1, tall)


def hull() -> Model:
    shell = _plan(0, 1.3, RED).at(z=40).trim(slab(200, 100, 28, 0, WHITE).at(z=16), 5)
    shell = shell.paint(slab(200, 100, 6, 0, WHITE).at(z=41)).paint(slab(200, 100, 4, 0, NAVY).at(z=5))
    shell = shell.paint(heap(ball(7.5, SKY).at(x, 78, 23) for x in (-76, -36, 4)).paired())
    seams = heap(slab(138 - abs(y) * 0.8, 0.9, 4, 0, WOOD).at(-8, y, DECK) for y in range(-48, 49, 24))
    shell = shell.carve(_plan(13, 0.2, _PLANK).at(z=DECK + 12), 3).paint(seams)
    spokes = limb((0, 0, 0), (27, 0, 0), 2.8, WHITE, tip=4.2).around(6) + ring(18, 4, RED) + ball(5.5, GOLD)
    helm = spokes.pitch(50).at(-4, 0, DECK + 30) + limb((4, 0, DECK), (0, 0, DECK + 26), 5, WHITE)
    bridge = drum(32, 10, 5, BLUE).paint(drum(26, 3, 0, WHITE).at(z=10)).at(CAPTAIN_SEAT, 0, DECK + 12)
    mount = drum(24, 7, 4, NAVY).at(CANNON_SEAT, 0, DECK + 8)
    return shell + helm + bridge + mount + ball(11, YELLOW).at(162, 0, 38)


def _badge() -> Model:
    """Model a boat that is short and tall, so that it still reads as a boat on a small knob."""
    sail = pennant(150, YELLOW).scaled(1, 1, 1.4).at(-36, 0, 128) + limb((-10, 0, 30), (-10, 0, 196), 7, WHITE)
    return (hull().scaled(0.7, 0.8, 1.5) + sail).yaw(-14)


def recipes() -> Iterator[Recipe]:
    yield Recipe("boat/hull", [hull()], FOOTPRINT, facings=24, waterline=0)
    yield Recipe("icon/boat", [_badge()], Camera(14, zoom=0.5), aspect=1)
