"""Scenery for Dozer to smash."""

from enum import auto
from typing import Annotated

from game.content.properties import KeyOf, Properties, Seconds
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

SMALLEST = 30.0  # px of radius, for a look that is not solid as a prop


class ClutterProperties(Properties, frozen=True, kw_only=True):
    """A prop that is in the ducks' way until Dozer smashes it."""

    look: Annotated[str, KeyOf("props")] = "bricks"  # which prop it is
    holds: Seconds = 0.0  # seconds for which a `chaser` stops to tear it up
    sturdy: bool = False  # it takes the pounce of a `chaser` or a `watchdog`, which brings down a whole wall of it
    mends: bool = True  # it is whole again when the pair goes back to a checkpoint
    do: Effects = Effects()  # runs each time it is smashed

    def role(self, tables: Tables) -> Role:
        return Role(radius=max(SMALLEST, tables.props[self.look].radius), solid="until worked")


class ClutterState(State):
    WHOLE = auto()
    SHAKING = auto()
    SMASHED = auto()


class ClutterView(ThingView, frozen=True):
    """Once it is smashed, `angle` is the way that it flew."""

    state: ClutterState


CLUTTER = Kind(
    "clutter",
    ClutterState,
    properties=ClutterProperties,
    view=ClutterView,
    done_in=(ClutterState.SMASHED,),
    impacts={ClutterState.SMASHED: 0.3},
    obstacle_in=(ClutterState.WHOLE, ClutterState.SHAKING),
)
