"""Points a stick at a place. It goes in straight lines, and knows nothing of what is in the way."""

import math
from dataclasses import dataclass

from game.core.command import Vec
from game.core.frame import DuckView

NEAR_ENOUGH = 14  # map px
LIGHTEST = 0.3  # tilt, which is just past the dead zone
BRAKING = 120  # map px over which the tilt grows by 1


@dataclass(frozen=True)
class StickTarget:
    """What a pixel showed, as the map's (x, y - z). So it stays put when the camera moves, zooms or merges."""

    x: float
    drawn_y: float

    def move_stick(self, duck: DuckView) -> Vec:
        """Ease off near the target, and let go on it."""
        x, y = self._offset(duck)
        distance = math.hypot(x, y)
        scale = min(1, LIGHTEST + distance / BRAKING) / distance if distance > NEAR_ENOUGH else 0
        return x * scale, y * scale

    def aim_stick(self, duck: DuckView) -> Vec:
        """A rider aims from where it is drawn, as its player would."""
        x, y = self._offset(duck)
        y += duck.z - duck.floor if duck.riding else 0
        distance = math.hypot(x, y) or 1
        return x / distance, y / distance

    def _offset(self, duck: DuckView) -> Vec:
        """Measure from the duck's shadow, which a jump does not move."""
        return self.x - duck.x, self.drawn_y - (duck.y - duck.floor)
