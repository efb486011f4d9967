"""Declares the class `npc`."""

from enum import auto
from typing import Annotated

from game.content.properties import DialogueFile, Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class NpcProperties(Properties, frozen=True, kw_only=True):
    """Someone to talk to. Its name is its speaker tag."""

    dialogue: DialogueFile = ""
    show_radius: Distance = 340.0
    talk_radius: Distance = 160.0
    leave_radius: Distance = 420.0
    route: Annotated[int, RefersTo(("waypoint",))] = 0  # set off along it on receiving a quest
    speed: Distance = 190.0  # px/s

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=self.talk_radius, wanted="yes" if self.talk_radius else "no")


class NpcState(State):
    IDLE = auto()
    SWIMMING = auto()
    RIDING = auto()
    HIDDEN = auto()


class NpcView(ThingView, frozen=True):
    state: NpcState
    model: str = ""  # the name of its sprites


NPC = Kind("npc", NpcState, properties=NpcProperties, view=NpcView, obstacle_in=(NpcState.IDLE,))
