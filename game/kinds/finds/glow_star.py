from enum import auto

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

TOUCH_REACH = 92.0  # px: generous, since a place in the air is hard to judge


class GlowStarProperties(Properties, frozen=True, kw_only=True):
    """A star that hangs in the air until a duck touches it."""

    above: Distance = 20.0  # px above the ground
    do: Effects = Effects()  # runs when it is taken

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nearness", reach=TOUCH_REACH, repeats=False)


class GlowStarState(State):
    WAITING = auto()
    TAKEN = auto()


class GlowStarView(ThingView, frozen=True):
    state: GlowStarState
    above: float = 0.0  # px above the ground


GLOW_STAR = Kind(
    "glow_star", GlowStarState, properties=GlowStarProperties, view=GlowStarView, done_in=(GlowStarState.TAKEN,)
)
