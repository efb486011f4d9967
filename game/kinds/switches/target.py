from typing import Literal

from game.content.properties import Seconds
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.boating.cannon import CANNON_RANGE
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchProperties, SwitchState, SwitchView

TARGET_RADIUS = 36.0


class TargetProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that one squirt turns on. Once on, it shines in the gloom."""

    seconds: Seconds = 0.0  # seconds for which it stays on; 0 is for good
    look: Literal["bullseye", "jelly"] = "bullseye"  # what it looks like

    def role(self, tables: Tables) -> Role:
        return Role(reach=2 * CANNON_RANGE, wanted="maybe", radius=TARGET_RADIUS, repeats=bool(self.seconds))


class TargetView(SwitchView, frozen=True):
    time_left: float = 0.0  # share of the time for which it stays on
    look: Literal["bullseye", "jelly"] = "bullseye"


TARGET = Kind(
    "target",
    SwitchState,
    properties=TargetProperties,
    view=TargetView,
    done_in=(SwitchState.ON,),
    obstacle_in=tuple(SwitchState),
)
