"""A switch that takes more than water."""

from enum import StrEnum, auto

from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.boating.cannon import CANNON_RANGE
from game.kinds.boating.swimming import SwimmingProperties
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchState, SwitchView

GONG_RADIUS = 44.0


class GongProperties(SwimmingProperties, frozen=True, kw_only=True):
    """A switch that turns on for good when a `bath_bomb` or a `hammerhead` runs into it."""

    swaps_crew: bool = False  # ringing it makes the helm and the gunner change places

    def role(self, tables: Tables) -> Role:
        return Role(reach=CANNON_RANGE, wanted="maybe", radius=GONG_RADIUS, repeats=False)


class GongEvent(StrEnum):
    """What it announces besides its changes of state."""

    TAPPED = auto()


class GongView(SwitchView, frozen=True):
    pass


GONG = Kind(
    "gong",
    SwitchState,
    properties=GongProperties,
    view=GongView,
    events=GongEvent,
    done_in=(SwitchState.ON,),
    impacts={SwitchState.ON: 0.4},
    obstacle_in=tuple(SwitchState),
)
