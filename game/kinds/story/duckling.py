from enum import auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class DucklingProperties(Properties, frozen=True, kw_only=True):
    """A lost duckling, who follows the duck that finds it. It adds one to the variable `ducklings`."""

    most = 1000
    do: Effects = Effects()  # runs when it is found
    lost: bool = True  # if not, it follows Dustin from the start, and is not counted
    extra: bool = False  # the story does not ask for it, so the counter's total leaves it out until it is found
    aboard: Annotated[int, RefersTo(("moving_platform",))] = 0  # what it rides while it is lost

    def role(self, tables: Tables) -> Role:
        if not self.lost:
            return Role(worked_by="nothing")
        reach = tables.tuning.flock.join_radius
        return Role(worked_by="touch", reach=reach, wanted="yes", counts=("ducklings",), repeats=False)


def is_lost_duckling(properties: Properties) -> bool:
    return isinstance(properties, DucklingProperties) and properties.lost


class DucklingState(State):
    LOST = auto()
    FOLLOWING = auto()
    SCATTERED = auto()
    CARRIED = auto()
    WORKING = auto()  # a work place moves it


class DucklingView(ThingView, frozen=True):
    state: DucklingState
    speed: float = 0.0  # share of a duck's running speed


DUCKLING = Kind(
    "duckling",
    DucklingState,
    properties=DucklingProperties,
    view=DucklingView,
    speaks_in=tuple(DucklingState),
    comes_in_flocks=True,
    done_in=(DucklingState.FOLLOWING, DucklingState.SCATTERED, DucklingState.CARRIED, DucklingState.WORKING),
)
