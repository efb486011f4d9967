from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchProperties, SwitchState, SwitchView

WHEEL_RADIUS = 44.0  # px
SPIN_DOWN_TIME = 1.8  # s
WORKING_SPEED = 0.5  # of the wheel's full speed


class WheelProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that is on while spray keeps it turning."""

    def role(self, tables: Tables) -> Role:
        lingers = SPIN_DOWN_TIME * (1 - WORKING_SPEED)
        return Role(worked_by="spray", wanted="maybe", radius=WHEEL_RADIUS, solid="yes", lingers=lingers)


class WheelView(SwitchView, frozen=True):
    speed: float = 0.0  # share of its full speed

    @property
    def loudness(self) -> float:
        return self.speed


WHEEL = Kind(
    "wheel",
    SwitchState,
    properties=WheelProperties,
    view=WheelView,
    done_in=(SwitchState.ON,),
    obstacle_in=tuple(SwitchState),
)
