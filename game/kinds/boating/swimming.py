"""Declares what switches that swim to and fro have in common."""

import math
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance
from game.core.command import TICK, Vec
from game.core.geometry import Located, along
from game.kinds.switches.switch import SwitchProperties


class SwimmingProperties(SwitchProperties, frozen=True, kw_only=True):
    swims: Distance = 0.0  # px either side of its place that it swims, until it is on
    heading: Annotated[float, Meta(ge=-360, le=360)] = 0.0  # degrees clockwise from east, along which it swims
    lap: Annotated[float, Meta(ge=1, le=60)] = 6.0  # seconds that it takes there and back

    def place_after(self, home: Located, swum: float) -> Vec:
        """Return where it is once it has swum for that many ticks."""
        return along(home, math.radians(self.heading), self.swims * math.sin(math.tau * swum * TICK / self.lap))
