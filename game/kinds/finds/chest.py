"""A chest, which counts as one of a level's secrets."""

import functools
from enum import auto
from typing import Annotated

from game.content.level import Level
from game.content.properties import KeyOf, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Player
from game.core.frame import Frame, State, ThingView
from game.core.i18n import tr
from game.kinds.kind import Kind
from game.kinds.traits import ThingNotice

CHEST_RADIUS = 44.0  # px
SHOW_TIME = 2.2  # s from opening until the finder wears the prize


class ChestProperties(Properties, frozen=True, kw_only=True):
    """A secret to open. It adds one to the variable `secrets`."""

    do: Effects = Effects()  # runs when it is opened
    prize: Annotated[str, KeyOf("prizes")] = ""  # something to wear; in a chapter, by default the next of its own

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
    prize: str = ""
    finder: Player | None = None  # while the prize is on its way to that duck


@functools.lru_cache(2)
def prizes_in(level: Level) -> dict[int, str]:
    """Return each chest's prize by its id. Those that name none share out the chapter's others, while they last."""
    chests = {
        number: placed.properties.prize
        for number, placed in sorted(level.objects.items())
        if isinstance(placed.properties, ChestProperties)
    }
    rows = level.tables.prizes.items()
    spare = (key for key, row in rows if row.chapter == level.name and not row.for_finishing)
    unnamed = (key for key in spare if key not in chests.values())
    return {number: prize or next(unnamed, "") for number, prize in chests.items()}


def _secrets_found(frame: Frame) -> str:
    return tr("Secret found!  {found}/{total}", found=frame.tally.secrets, total=frame.tally.secrets_total)


CHEST = Kind(
    "chest",
    ChestState,
    properties=ChestProperties,
    view=ChestView,
    obstacle_in=tuple(ChestState),
    notices={ChestState.OPEN: ThingNotice("chest", _secrets_found)},
)
