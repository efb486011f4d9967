"""A burr bristles when a loaded bubble comes near, and then flies at it."""

import math
from typing import TYPE_CHECKING

from game.content.level import SKY
from game.core.command import TICK
from game.core.geometry import apart, approached, bearing
from game.core.maths import clamp
from game.kinds.foam.burr import AT_LARGE, BURR, HOVER, BurrProperties, BurrState
from game.sim.things.foam.bubble_physics import MIDDLE, Bubble
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

_RADIUS = 34.0  # px
_WARNING_TIME, _ASCENT_TIME = 0.9, 1.6  # s
_ASCENT_SPEED = 170.0  # px/s
_LEASH = 1.6  # times as far as it sees, at which it gives up


class Burr(Thing[BurrProperties, BurrState]):
    """A burr. Its z is that of the seat of a bubble which is level with it."""

    kind = BURR
    is_buoyant = True

    state: BurrState = BurrState.RESTING
    prey: tuple[float, float, float] | None = None  # where a bubble has been since its last tick

    def build(self) -> None:
        self.radius = _RADIUS
        if self.state == BurrState.RESTING:
            self.z = max(self.z, self._resting_height)

    @property
    def _resting_height(self) -> float:
        return self.tub.floor_at(self.placed.x, self.placed.y) + HOVER

    @property
    def notice_radius(self) -> float:
        return self.properties.sees

    @property
    def is_busy(self) -> bool:
        return self.state != BurrState.RESTING or (self.x, self.y) != (self.placed.x, self.placed.y)

    def settle(self) -> None:
        """Do nothing: it finds its own height."""

    def tick(self) -> None:
        prey, self.prey = self.prey, None
        if self.state == BurrState.CAUGHT:
            self.z += _ASCENT_SPEED * TICK
            if self.is_due:
                self.become(BurrState.GONE, self.properties.returns)
        elif self.state == BurrState.GONE:
            if self.is_due:
                self.reset()
        elif not prey:
            if self.state != BurrState.RESTING:
                self.become(BurrState.RESTING)
            self._fly(self.placed.x, self.placed.y, self._resting_height)
        elif self.state == BurrState.RESTING:
            self.become(BurrState.BRISTLING, _WARNING_TIME)
        elif self.state == BurrState.CHASING:
            self._fly(*prey)
        elif self.is_due:
            self.become(BurrState.CHASING)

    def _fly(self, x: float, y: float, z: float) -> None:
        step = self.properties.speed * TICK
        self.x, self.y = approached((self.x, self.y), (x, y), step)
        self.z += clamp(z - self.z, -2 * step, 2 * step)

    def notice(self, bubble: Bubble) -> None:
        """Take the bubble for its prey, if that is the nearest in range and no wall hides it."""
        reach = self.properties.sees * (1 if self.state == BurrState.RESTING else _LEASH)
        here = self.x, self.y, self.z
        if (
            apart(bubble, self.placed) < reach
            and (not self.prey or bubble.gap_to(*here) < math.dist(self.prey, here))
            and not self._is_walled_off_from(bubble)
        ):
            self.prey, self.angle = (bubble.x, bubble.y, bubble.z), bearing(self, bubble)

    def _is_walled_off_from(self, bubble: Bubble) -> bool:
        between = self.tub.crossed((self.x, self.y), (bubble.x, bubble.y))
        return any(solid.top >= SKY and solid.id not in self.world.things for _, solid in between)

    def be_caught(self) -> None:
        self.become(BurrState.CAUGHT, _ASCENT_TIME)

    def reset(self) -> None:
        self.x, self.y, self.z, self.prey = self.placed.x, self.placed.y, self._resting_height, None
        if self.state != BurrState.RESTING:
            self.become(BurrState.RESTING)


def burrs_at_large(world: "World") -> list[Burr]:
    return [thing for thing in world.things.awake if isinstance(thing, Burr) and thing.state in AT_LARGE]


def is_stung(world: "World", bubble: Bubble) -> bool:
    """Let the burrs notice a loaded bubble, and say whether one has reached it. That burr is used up."""
    for burr in burrs_at_large(world):
        burr.notice(bubble)
        if burr.state == BurrState.CHASING and bubble.gap_to(burr.x, burr.y, burr.z) < bubble.radius + MIDDLE / 2:
            burr.become(BurrState.GONE, burr.properties.returns)
            return True
    return False
