"""A chest, which counts as one of a level's secrets."""

from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import Frame, State, ThingView
from game.core.i18n import tr
from game.kinds.kind import Kind
from game.kinds.traits import ThingNotice

CHEST_RADIUS = 44.0  # px


class ChestProperties(Properties, frozen=True, kw_only=True):
    """A secret to open. It adds one to the variable `secrets`."""

    do: Effects = Effects()  # runs when it is opened

    def role(self, tables: Tables) -> Role:
        return Role(
            worked_by="standing",
            reach=CHEST_RADIUS + tables.tuning.talk.reach,
            wanted="maybe",
            radius=CHEST_RADIUS,
            solid="yes",
            counts=("secrets",),
            repeats=False,
        )


class ChestState(State):
    CLOSED = auto()
    OPEN = auto()


class ChestView(ThingView, frozen=True):
    state: ChestState


def _secrets_found(frame: Frame) -> str:
    return tr("Secret found!  {found}/{total}", found=frame.tally.secrets, total=frame.tally.secrets_total)


CHEST = Kind(
    "chest",
    ChestState,
    properties=ChestProperties,
    view=ChestView,
    obstacle_in=tuple(ChestState),
    notices={ChestState.OPEN: ThingNotice("star", _secrets_found)},
)
