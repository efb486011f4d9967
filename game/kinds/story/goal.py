from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class GoalProperties(Properties, frozen=True, kw_only=True):
    """The level ends when both ducks are in it."""

    form = "area"
    needs: Conditions = Conditions()  # it ends the level only while these hold. Unlike `when`, this leaves it in sight

    def role(self, tables: Tables) -> Role:
        return Role(reach=0, needs=self.needs, wanted="yes")


class GoalState(State):
    OFF = auto()
    ON = auto()


class GoalView(ThingView, frozen=True):
    state: GoalState
    share_inside: float = 0.0  # of the two ducks


GOAL = Kind("goal", GoalState, properties=GoalProperties, view=GoalView)
