"""Models the butterfly net that catches a bubble."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, drum, finish, heap, limb, ring
from assets.source.art.parts.paints import WHITE, WOOD
from assets.source.art.recipe import Recipe
from game.gfx.atlas import WIRE_COLOURS


def net(coat: Finish) -> Model:
    """The net stands on its pole, with its mouth toward the camera and its mesh bulging behind."""
    ribs = heap(ring(54, 2, WHITE, arc=180).pitch(-90).yaw(turn) for turn in range(0, 180, 30))
    bag = ribs + ring(45, 2, WHITE).at(z=-30) + ring(26, 2, WHITE).at(z=-47)
    head = (ring(56, 8, coat) + bag).roll(50)
    return drum(30, 10, 8, coat, top=22).at(z=8) + limb((0, 0, 0), (0, 0, 244), 7, WOOD) + head.at(0, 0, 304)


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/net/{wire}", [net(coat)], waterline=4)
