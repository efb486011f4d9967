from game.content.properties import Distance, Seconds
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.finds.glow_star import TOUCH_REACH
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchProperties, SwitchState, SwitchView


class BellProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that hangs from balloons, and is rung by a duck that flies into it."""

    above: Distance = 280.0  # px from the ground up to its mouth. From 260, it takes a launch
    seconds: Seconds = 0.0  # seconds for which it stays on; 0 is for good

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nearness", reach=TOUCH_REACH)


class BellView(SwitchView, frozen=True):
    above: float = 0.0  # px from the ground up to its mouth


BELL = Kind("bell", SwitchState, properties=BellProperties, view=BellView, done_in=(SwitchState.ON,))
