from enum import StrEnum, auto
from typing import Literal

from game.content.properties import Properties
from game.core.command import Player
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still

NET_RADIUS = 130.0  # px
PULL_REACH = 460.0  # px from its middle


class GoalNetProperties(Properties, frozen=True, kw_only=True):
    """A [game's](games.md) goal, in one duck's colour. A `float` that enters it is a point for that duck, and goes
    home. It opens toward the contest's middle, and draws floats in while its duck has helpers.
    """

    duck: Literal["dustin", "darlene"] = "dustin"  # who scores here

    @property
    def player(self) -> Player:
        return Player[self.duck.upper()]


class GoalNetEvent(StrEnum):
    SCORED = auto()


class GoalNetView(ThingView, frozen=True):
    state: Still
    player: Player = Player.DUSTIN
    pulls: bool = False


GOAL_NET = Kind(
    "goal_net",
    Still,
    properties=GoalNetProperties,
    view=GoalNetView,
    events=GoalNetEvent,
    impacts={GoalNetEvent.SCORED: 0.45},
)
