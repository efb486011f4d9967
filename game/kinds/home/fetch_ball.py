"""A ball to throw for a `pet`."""

from enum import auto

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

BALL_RADIUS = 28.0  # px


class FetchBallProperties(Properties, frozen=True, kw_only=True):
    """A ball that Interact throws the way the duck faces, for a `pet` to bring back."""

    roams: Distance = 600.0  # px from this point within which it always lands. Keep that clear of walls and hazards

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=BALL_RADIUS + tables.tuning.talk.reach, wanted="maybe")


class FetchBallState(State):
    RESTING = auto()
    FLYING = auto()
    LANDED = auto()  # and not yet fetched
    CARRIED = auto()


class FetchBallView(ThingView, frozen=True):
    state: FetchBallState


FETCH_BALL = Kind("fetch_ball", FetchBallState, properties=FetchBallProperties, view=FetchBallView)
