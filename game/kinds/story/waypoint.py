"""Declares the class `waypoint`."""

from enum import auto
from typing import Annotated

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State
from game.kinds.kind import Kind


class WaypointProperties(Properties, frozen=True, kw_only=True):
    """A stop on an NPC's route."""

    next: Annotated[int, RefersTo(("waypoint",))] = 0
    use: Annotated[int, RefersTo(("pipe", "chest"))] = 0  # the NPC uses it on arriving
    radius: Distance = 0.0  # above 0, a duck this near also reaches it
    do: Effects = Effects()  # when it is first reached
    needs: Conditions = Conditions()  # the NPC waits here until these hold

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nearness" if self.radius else "others", reach=self.radius, repeats=False)


class WaypointState(State):
    STILL = auto()
    REACHED = auto()


WAYPOINT = Kind("waypoint", WaypointState, properties=WaypointProperties)
