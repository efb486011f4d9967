import math

from game.content.properties import Seconds
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.switches.switch import PAD_RADIUS, SwitchProperties, SwitchState, SwitchView


class ButtonProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that takes a pound."""

    seconds: Seconds = 0.0  # seconds for which it stays on; 0 is for good

    def role(self, tables: Tables) -> Role:
        reach = PAD_RADIUS + tables.tuning.air.pound_radius / 4
        return Role(
            worked_by="standing",
            reach=reach,
            wanted="maybe",
            lingers=self.seconds or math.inf,
            repeats=bool(self.seconds),
        )


class ButtonView(SwitchView, frozen=True):
    time_left: float = 0.0  # share of the time for which it stays on


BUTTON = Kind("button", SwitchState, properties=ButtonProperties, view=ButtonView, done_in=(SwitchState.ON,))
