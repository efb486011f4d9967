"""Records the path that a duck has taken. Ducklings follow it, and so need no pathfinding of their own."""

import math

from msgspec import Struct, field

CRUMB_GAP = 8.0  # px


class Crumb(Struct, frozen=True, array_like=True):
    x: float
    y: float
    z: float
    floor: float
    is_hot: bool = False
    water: float = 0.0  # the water's level at the time


class Trail(Struct):
    crumbs: list[Crumb] = field(default_factory=list)  # newest first

    def extend_to(self, here: Crumb, length: float) -> None:
        if not self.crumbs:
            self.crumbs.append(here)
        while (distance := math.hypot(here.x - self.crumbs[0].x, here.y - self.crumbs[0].y)) >= CRUMB_GAP:
            last, share = self.crumbs[0], CRUMB_GAP / distance
            x, y = last.x + (here.x - last.x) * share, last.y + (here.y - last.y) * share
            self.crumbs.insert(0, Crumb(x, y, here.z, here.floor, here.is_hot, here.water))
        del self.crumbs[int(length / CRUMB_GAP) + 1 :]

    def behind(self, distance: float, *, to_rest: bool) -> Crumb | None:
        """Return the crumb that far back, or None if the trail is shorter. With `to_rest`, skip crumbs in hot water."""
        index = int(distance / CRUMB_GAP)
        if index >= len(self.crumbs):
            return None
        while to_rest and index and self.crumbs[index].is_hot:
            index -= 1
        return self.crumbs[index]
