"""Models the small shapes that turn up on many toys."""

import random

from assets.source.art.modelling import Finish, Model, ball, heap, limb, ring
from assets.source.art.parts.paints import DROP, SPARK, SUDS


def star(radius: float, coat: Finish, points: int = 5, *, plump: float = 0.36) -> Model:
    """The star lies flat, with one point along +x."""
    point = limb((0, 0, 0), (0.86 * radius, 0, 0), plump * radius, coat, tip=0.4 * plump * radius)
    return ball(plump * radius, coat).melt(point.around(points), 0.08 * radius).scaled(1, 1, 0.75)


def upright(flat: Model) -> Model:
    """Stand something flat up to face the camera, with its +x on top."""
    return flat.yaw(90).roll(90)


def sparkle(radius: float) -> Model:
    return upright(star(radius, SPARK, 4, plump=0.17))


def droplet(radius: float, coat: Finish = DROP) -> Model:
    return limb((0, 0, 0), (0, 0, 1.7 * radius), radius, coat, tip=0.2 * radius)


def heart(size: float, coat: Finish) -> Model:
    """The heart lies flat, with its lobes toward +x."""
    lobe = limb((0.3 * size, 0.42 * size, 0), (-0.7 * size, 0, 0), 0.52 * size, coat, tip=0.12 * size)
    return lobe.melt(lobe.mirrored(), 0.05 * size)


def suds(radius: float, seed: int, bubbles: int = 22) -> Model:
    """Model a mound of foam, with small bubbles clinging to the big ones."""
    dice = random.Random(seed)

    def scatter(count: int, out: float, smallest: float, largest: float) -> Model:
        spots = []
        for i in range(count):
            size = radius * dice.uniform(smallest, largest)
            rise = 88 * ((i + 0.5) / count) ** 1.5
            spot = ball(size, SUDS).at(radius * out * dice.uniform(0.92, 1.06) * (1 - rise / 420))
            spots.append(spot.pitch(rise).yaw(137.5 * i + dice.uniform(-16, 16)))
        return heap(spots)

    core = ball(0.48 * radius, SUDS)
    return core + scatter(bubbles // 2, 0.62, 0.24, 0.38) + scatter(bubbles, 0.88, 0.08, 0.19)


def wind_up_key(size: float, coat: Finish) -> Model:
    loop = ring(0.36 * size, 0.15 * size, coat).pitch(90).at(0, 0.46 * size, size)
    return limb((0, 0, 0), (0, 0, size), 0.16 * size, coat).melt(loop.paired(), 0.1 * size)


def pennant(length: float, coat: Finish, flutter: float = 0.0) -> Model:
    """Model a flag that flies along +x."""
    tip = limb((0, 0, 0), (0.5 * length, 0, 0), 0.2 * length, coat, tip=0.05 * length).scaled(1, 0.3, 1)
    root = limb((0.26 * length, 0, 0), (0.5 * length, 0, 0), 0.3 * length, coat, tip=0.2 * length).scaled(1, 0.22, 1)
    return root.melt(tip.yaw(flutter).pitch(flutter / 3).at(0.5 * length), 1).yaw(-flutter / 2)
