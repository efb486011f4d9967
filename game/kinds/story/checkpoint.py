"""A checkpoint, and the toast that announces it."""

from enum import auto
from typing import Annotated

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.core.i18n import phrase
from game.kinds.kind import Kind
from game.kinds.traits import ThingNotice


class CheckpointProperties(Properties, frozen=True, kw_only=True):
    """Where the pair comes back to. It counts once both ducks have come near it, and in sight of it."""

    radius: Distance = 260.0  # px within which a duck is near it
    brings: Annotated[int, RefersTo(("cargo",))] = 0  # while this is on the map, it has to be near too
    do: Effects = Effects()  # runs when it counts

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.radius, wanted="maybe", repeats=False)


class CheckpointState(State):
    OFF = auto()
    ON = auto()


class CheckpointView(ThingView, frozen=True):
    state: CheckpointState


# A level often opens beside a checkpoint, which is no news.
_REACHED = ThingNotice("flag", lambda frame: phrase("Checkpoint!"), is_news_at_the_start=False)

CHECKPOINT = Kind(
    "checkpoint",
    CheckpointState,
    properties=CheckpointProperties,
    view=CheckpointView,
    notices={CheckpointState.ON: _REACHED},
)
