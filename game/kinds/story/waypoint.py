"""One stop on the route of an `npc`."""

from enum import auto
from typing import Annotated

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State
from game.kinds.kind import Kind


class WaypointProperties(Properties, frozen=True, kw_only=True):
    """A stop on a character's route. The character swims straight to it."""

    next: Annotated[int, RefersTo(("waypoint",))] = 0  # the stop after this one
    use: Annotated[int, RefersTo(("pipe", "chest"))] = 0  # the character uses this on arriving
    radius: Distance = 0.0  # px within which a duck reaches it too; with 0, only the character does
    do: Effects = Effects()  # runs when it is first reached
    needs: Conditions = Conditions()  # the character waits here until these hold

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nearness" if self.radius else "others", reach=self.radius, repeats=False)


class WaypointState(State):
    STILL = auto()
    REACHED = auto()


WAYPOINT = Kind("waypoint", WaypointState, properties=WaypointProperties)
