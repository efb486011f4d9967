"""A cannon that one duck aims, and that fires the other."""

from enum import StrEnum, auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Button, Player
from game.core.frame import State, ThingView
from game.kinds.kind import Kind
from game.kinds.traits import Ride

FLIGHT_RANGE = 860.0  # px


class DuckCannonProperties(Properties, frozen=True, kw_only=True):
    """One duck aims it and fires the other, who steers, dives into a `dive_ring` and bounces back.

    It reaches 860 px, over any wall. The ducks change places after each hit, and get off when no ring is left.
    """

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing")


class DuckCannonState(State):
    EMPTY = auto()
    MANNED = auto()
    LOADED = auto()
    FLYING = auto()
    DIVING = auto()
    BOUNCING = auto()


class DuckCannonEvent(StrEnum):
    """What it announces besides its changes of state."""

    MISSED = auto()


class DuckCannonView(ThingView, frozen=True):
    """Its `angle` is its aim."""

    state: DuckCannonState
    gunner: Player = Player.DUSTIN
    is_on_target: bool = False  # a shot now would pass over a ring or, in flight, a dive now would hit one


DUCK_CANNON = Kind(
    "duck_cannon",
    DuckCannonState,
    properties=DuckCannonProperties,
    view=DuckCannonView,
    events=DuckCannonEvent,
    left_by=Button.INTERACT,
    ride=Ride(tuple(DuckCannonState), shares_camera=True),
    done_in=(DuckCannonState.LOADED, DuckCannonState.FLYING, DuckCannonState.DIVING, DuckCannonState.BOUNCING),
    impacts={DuckCannonState.FLYING: 0.5},
    obstacle_in=tuple(DuckCannonState),
)
