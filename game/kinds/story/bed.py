"""A bed, in which a duck sleeps and the two halves become one view."""

from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind
from game.kinds.traits import Ride

RADIUS, QUILT = 96.0, 54.0  # px across and up


class BedProperties(Properties, frozen=True, kw_only=True):
    """A duck hops in, with Interact or a jump. Once both are in a bed, they share out the ducklings and fall asleep."""

    # a duck may hop in while these hold. They sleep until these fail, through a return to the checkpoint too
    needs: Conditions = Conditions()
    do: Effects = Effects()  # runs when they first fall asleep

    def role(self, tables: Tables) -> Role:
        reach = RADIUS + tables.tuning.talk.reach
        return Role(worked_by="standing", reach=reach, needs=self.needs, radius=RADIUS, top=QUILT, repeats=False)


class BedState(State):
    BARE = auto()
    MADE = auto()
    BOARDED = auto()
    TAKEN = auto()
    ASLEEP = auto()


class BedView(ThingView, frozen=True):
    state: BedState


BED = Kind(
    "bed",
    BedState,
    properties=BedProperties,
    view=BedView,
    obstacle_in=tuple(BedState),
    ride=Ride((BedState.TAKEN, BedState.ASLEEP), pose="sleep", pace=0.8, shares_camera=True),
)
