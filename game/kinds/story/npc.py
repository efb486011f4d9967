from enum import auto
from typing import Annotated

from game.content.properties import DialogueFile, Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class NpcProperties(Properties, frozen=True, kw_only=True):
    """A character to talk to. The object's name is its speaker tag."""

    is_character = True

    dialogue: DialogueFile = ""  # its conversation. With none, it starts one in which it speaks
    show_radius: Distance = 340.0  # px within which a duck sees its speech bubble
    talk_radius: Distance = 160.0  # px within which a duck can talk to it
    leave_radius: Distance = 420.0  # px beyond which the speech bubble goes again
    route: Annotated[int, RefersTo(("waypoint",))] = 0  # it sets off to this on receiving a quest
    speed: Distance = 190.0  # px/s at which it swims

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=self.talk_radius, wanted="yes" if self.talk_radius else "no")


class NpcState(State):
    IDLE = auto()
    SWIMMING = auto()
    RIDING = auto()
    HIDDEN = auto()
    FLYING = auto()


class NpcView(ThingView, frozen=True):
    state: NpcState
    model: str = ""  # the name of its sprites


NPC = Kind(
    "npc",
    NpcState,
    properties=NpcProperties,
    view=NpcView,
    obstacle_in=(NpcState.IDLE,),
    speaks_in=frozenset(NpcState) - {NpcState.HIDDEN},
)
