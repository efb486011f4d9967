"""A draught for the bubbles of a `wand`."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Speed
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

DRYER_RADIUS = 44.0
# The draught climbs from the nozzle to where bubbles fly, within its first stretch. All three are in px.
NOZZLE_HEIGHT, DRAUGHT_HEIGHT, DRAUGHT_CLIMB = 110.0, 240.0, 240.0


class DryerProperties(Properties, frozen=True, kw_only=True):
    """A hair-dryer, whose draught carries bubbles along."""

    heading: Annotated[float, Meta(ge=-360, le=360)] = 0.0  # degrees clockwise from east, added to its rotation
    reach: Distance = 640.0  # px that the draught reaches
    spread: Distance = 130.0  # px that the draught spreads to either side
    speed: Speed = 280.0  # px/s at which it carries a bubble
    blows: Conditions = Conditions()  # it blows only while these hold

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", radius=DRYER_RADIUS, solid="yes")


class DryerState(State):
    OFF = auto()
    ON = auto()


class DryerView(ThingView, frozen=True):
    state: DryerState
    power: float = 0.0  # how hard it blows, from 0 to 1

    @property
    def loudness(self) -> float:
        return self.power


DRYER = Kind("dryer", DryerState, properties=DryerProperties, view=DryerView, obstacle_in=tuple(DryerState))
