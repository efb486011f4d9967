"""Models the whole tub, and the other parts of the map that is shown between chapters."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import pennant, suds
from assets.source.art.parts.paints import CHROME, GOLD, INK, RAINBOW, RED, ROSE, WHITE, WOOD
from assets.source.art.recipe import FOOTPRINT, Camera, Recipe

_CORNER, _EAST, _NORTH = 220.0, 695.0, 147.0  # the radius of the tub's corners, and where their middles are
_ENAMEL, _STRAW = finish("#ff9fbe"), finish("#e8ad5e", 0.3)
_WATER, _DEEP = finish("#62d6ec", 0.1, glow=0.55), finish("#36aee6", 0.1, glow=0.55)


def _at_corners(shape: Model) -> Model:
    return shape.at(_EAST, _NORTH).paired() + shape.at(_EAST, _NORTH).paired().yaw(180)


def _plan(inset: float, half_height: float, rounding: float, coat: Finish) -> Model:
    """Model a block of the tub's outline, this far inside it."""
    radius = _CORNER - inset
    across = slab(_EAST + radius, _NORTH + rounding, half_height, rounding, coat)
    along = slab(_EAST + rounding, _NORTH + radius, half_height, rounding, coat)
    return across.melt(along + _at_corners(drum(radius, half_height, rounding, coat)), 0.01)


def _tub() -> Model:
    radius = _CORNER - 24
    sides = limb((-_EAST, _NORTH + radius, 0), (_EAST, _NORTH + radius, 0), 24, WHITE).paired()
    ends = limb((_EAST + radius, -_NORTH, 0), (_EAST + radius, _NORTH, 0), 24, WHITE).around(2)
    rim = sides + ends + _at_corners(ring(radius, 24, WHITE, arc=90).yaw(45))
    body = _plan(12, 35, 16, _ENAMEL).at(z=-37).carve(_plan(42, 50, 2, WHITE))
    water = _plan(36, 6, 1, _WATER).paint(egg(640, 190, 300, _DEEP), 150).at(z=-40)
    toes = heap(ball(13, GOLD).at(x, -20, -22) for x in (-22, 0, 22))
    feet = heap(egg(40, 26, 30, GOLD).melt(toes, 4).at(x, -334, -68) for x in (-600, 600))
    heaps = ((-270, 305, 46), (820, 230, 70), (740, 290, 46), (300, 310, 40))
    foam = heap(suds(size, seed, 16).at(x, y, -22) for seed, (x, y, size) in enumerate(heaps))
    return body + water + rim + feet + foam + _tap().at(892, 10, 14)


def _tap() -> Model:
    spout = (
        ring(46, 16, CHROME, arc=190).pitch(90).yaw(90).at(-46, 0, 70).melt(limb((0, 0, 0), (0, 0, 70), 17, CHROME), 2)
    )
    handle = limb((0, 0, 0), (0, 0, 24), 10, CHROME) + limb((0, 0, 30), (20, 0, 30), 7, RED).around(4).yaw(30)
    return spout + drum(26, 7, 5, GOLD).at(z=10) + handle.at(0, -90)


def _shelf() -> Model:
    plank = slab(210, 34, 11, 8, WOOD).at(z=-11) + slab(170, 30, 3, 3, ROSE).at(z=1)
    brackets = heap(limb((x, 0, -20), (x, 24, -76), 10, WOOD) for x in (-160, 160))
    flags = heap(pennant(32, RAINBOW[n % 6]).pitch(-90).at(-189 + 42 * n, -38, -10) for n in range(10))
    rails = heap(limb((x, -40, 0), (x, -40, -176), 4.5, _STRAW) for x in (-146, -104))
    rungs = heap(limb((-146, -40, z), (-104, -40, z), 4.5, RED) for z in range(-26, -170, -27))
    return plank + brackets + flags + (rails + rungs).at(y=-8)


def _whirlpool() -> Model:
    grate = drum(44, 5, 4, CHROME).paint(drum(7, 9, 0, INK).at(27).around(7) + drum(11, 9, 0, INK))
    swirl = heap(ring(54 + 11 * n, 4.5, WHITE, arc=110).at(z=3).yaw(50 * n).around(2) for n in range(3))
    return drum(88, 3, 2, _DEEP) + swirl + grate.at(z=4)


def _nest(arc: float) -> Model:
    """Model as many degrees of the nest's wall as `arc`, about the side that is nearest to the camera."""
    return heap(ring(58 + 5 * row, 8, _STRAW, arc=arc).yaw(-90).at(z=4 + 11 * row) for row in range(3))


def recipes() -> Iterator[Recipe]:
    yield Recipe("map/tub", [_tub()], FOOTPRINT._replace(zoom=0.6))
    yield Recipe("map/shelf", [_shelf()], Camera(28))
    island = drum(150, 18, 16, finish("#ffffff", 0.3, glow=0.2)).melt(
        drum(62, 14, 13, WHITE).at(112, -28, -4).around(2), 8
    )
    yield Recipe("map/island", [island], Camera(22), waterline=0)
    yield Recipe("map/whirlpool", [_whirlpool()], Camera(30))
    yield Recipe("map/nest", [_nest(360) + drum(58, 5, 4, ROSE).at(z=10)], Camera(30), waterline=0)
    yield Recipe("map/nest_front", [_nest(170)], Camera(30), waterline=0)
