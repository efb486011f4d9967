"""The great tap gives off steam, in which bubbles float higher."""

import math
from typing import TYPE_CHECKING

from game.kinds.foam.great_tap import GREAT_TAP, TAP_RADIUS, GreatTapProperties
from game.kinds.kind import Still
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

_SPOUT = 140.0  # px west of a tap's foot: the middle of its arch


class Tap(Thing[GreatTapProperties, Still]):
    kind = GREAT_TAP

    def build(self) -> None:
        self.stand(TAP_RADIUS, 340)

    @property
    def notice_radius(self) -> float:
        return self.properties.steam


def steam_at(world: "World", x: float, y: float) -> float:
    """Return how much higher a bubble floats at this place."""
    taps = (thing for thing in world.things.awake if isinstance(thing, Tap))
    near = (tap for tap in taps if math.hypot(x - tap.x + _SPOUT, y - tap.y) < tap.properties.steam)
    return max((tap.properties.lift for tap in near), default=0.0)
