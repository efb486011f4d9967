"""Scales are a switch that a sleepwalker turns on by lying on them."""

from game.kinds.switches.scales import RADIUS, SCALES, ScalesProperties
from game.sim.things.switches.switch import Switch


class Scales(Switch[ScalesProperties]):
    kind = SCALES

    def build(self) -> None:
        self.radius = RADIUS
