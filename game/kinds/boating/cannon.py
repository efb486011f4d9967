"""A water cannon, and the parts that it shares with a boat's: the barrel, the sight and the balls."""

from enum import StrEnum, auto

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Button, Player
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part, Still

CANNON_RANGE = 620.0


class CannonProperties(Properties, frozen=True, kw_only=True):
    """A water cannon on the shore, which reaches much further than a duck's spray."""

    range: Distance = 820.0  # px that it fires

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing")


class CannonState(State):
    STILL = auto()
    MANNED = auto()


class CannonView(ThingView, frozen=True):
    state: CannonState


class BarrelView(ThingView, frozen=True):
    """The barrel of a cannon, ashore or on a boat. It last fired on the tick `since`."""

    state: Still


class SightState(State):
    FREE = auto()
    LOCKED = auto()


class SightView(ThingView, frozen=True):
    """Where a cannon's next ball would come down."""

    state: SightState
    gunner: Player = Player.DUSTIN
    shots: int = 0  # left in the tank
    tank: int = 0  # shots that it holds, or 0 if it never runs dry


class BallState(State):
    FLYING = auto()


class BallEvent(StrEnum):
    """What it announces besides its changes of state."""

    FIRED = auto()
    HIT = auto()
    MISSED = auto()
    RAN_DRY = auto()


class BallView(ThingView, frozen=True):
    """A ball of water from a cannon."""

    state: BallState


CANNON = Kind(
    "cannon",
    CannonState,
    properties=CannonProperties,
    view=CannonView,
    done_in=(CannonState.MANNED,),
    left_by=Button.JUMP,
    obstacle_in=tuple(CannonState),
)
BARREL = Part("barrel", Still, view=BarrelView)
SIGHT = Part("sight", SightState, view=SightView)
BALL = Part("ball", BallState, view=BallView, events=BallEvent)
