from enum import auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.content.roles import Role
from game.content.rules import folded
from game.content.tables import Tables
from game.core.command import Player
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

RADIUS = 50.0  # px


class PipeProperties(Properties, frozen=True, kw_only=True):
    """A short cut to another pipe, or to a landmark."""

    to: Annotated[int, RefersTo(("pipe", "landmark"))] = 0  # where it leads. With none, it is only a way out
    only: str = ""  # the one speaker who may use it

    def role(self, tables: Tables) -> Role:
        takes_ducks = folded(self.only) in ("", *(player.tag for player in Player))
        reach = RADIUS + tables.tuning.talk.reach
        return Role(worked_by="standing", reach=reach, radius=RADIUS, solid="yes", to=self.to if takes_ducks else 0)


class PipeState(State):
    IDLE = auto()
    BUSY = auto()


class PipeView(ThingView, frozen=True):
    state: PipeState


PIPE = Kind("pipe", PipeState, properties=PipeProperties, view=PipeView, obstacle_in=tuple(PipeState))
