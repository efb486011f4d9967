"""A contest, which makes a level a game of duck against duck."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.content.level import Level
from game.content.properties import KeyOf, Properties, RefersTo, Seconds, Speed
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Player
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

PLAYING = "playing"  # the variable that is 1 while points can be won

Points = Annotated[int, Meta(ge=0, le=999)]


def score_variable(player: Player) -> str:
    return f"{player.tag}_score"


def wins_variable(player: Player) -> str:
    return f"{player.tag}_wins"


class ContestProperties(Properties, frozen=True, kw_only=True):
    """Makes the level [a game](games.md), with a card, a countdown, a timer, a score, a winner and a rematch. The
    cameras show this area in one view.
    """

    form = "area"
    most = 1
    card: Annotated[str, KeyOf("prompts")] = "polo"  # the picture and the words that explain it
    seconds: Annotated[float, Meta(ge=1, le=3600)] = 60.0  # seconds that a round lasts
    target: Points = 0  # the score that wins at once; 0 is none
    behind: Points = 1  # a duck gets a helper for each so many points that it is behind; 0 is never
    head_start: Points = 1  # points that a duck begins with, for each win that it is behind
    soaks: Seconds = 0.0  # seconds of spray that throw the rival; 0 is never
    throws: Speed = 520.0  # px/s at which a soaked duck flies off
    podium: Annotated[int, RefersTo(("landmark",))] = 0  # where the winner is crowned. With none, in the middle
    do: Effects = Effects()  # runs as each countdown begins

    def role(self, tables: Tables) -> Role:
        counts = (PLAYING, *map(score_variable, Player), *map(wins_variable, Player))
        return Role(worked_by="nothing", counts=counts)


class ContestState(State):
    CARD = auto()
    COUNTDOWN = auto()
    PLAYING = auto()
    OVERTIME = auto()
    CELEBRATING = auto()
    CHOOSING = auto()


IN_PLAY = (ContestState.PLAYING, ContestState.OVERTIME)
DECIDED = (ContestState.CELEBRATING, ContestState.CHOOSING)


class ContestEvent(StrEnum):
    READY = auto()
    SECOND = auto()  # of the countdown, or one of a round's last
    HELPED = auto()
    SOAKED = auto()


class Side(Struct, frozen=True):
    """How one duck stands."""

    score: int = 0
    wins: int = 0
    head_start: int = 0
    helpers: Annotated[int, Meta(ge=0, le=8)] = 0
    soaked: Annotated[int, Meta(ge=0, le=10)] = 0  # tenths. At 10 it is thrown
    is_ready: bool = False
    has_won: bool = False


class ContestView(ThingView, frozen=True):
    state: ContestState
    sides: tuple[Side, Side] = (Side(), Side())

    def side(self, player: Player) -> Side:
        return self.sides[player - 1]


CONTEST = Kind(
    "contest",
    ContestState,
    properties=ContestProperties,
    view=ContestView,
    events=ContestEvent,
    impacts={ContestEvent.SOAKED: 0.3},
)


def contest_in(level: Level) -> int:
    """Return the id of the level's contest, or 0 if it is no game."""
    return next((placed.id for placed in level.objects.values() if placed.kind == CONTEST.name), 0)
