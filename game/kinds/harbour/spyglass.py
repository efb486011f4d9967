"""A spyglass, through which one duck aims a see-saw."""

from enum import auto
from typing import Annotated

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Button, Player, Vec
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

SPYGLASS_RADIUS = 34.0  # px


class SpyglassProperties(Properties, frozen=True, kw_only=True):
    """A duck at it moves a cross-hair. A `seesaw` whose `to` names the spyglass throws there.

    The cross-hair stays where it was left. A hard pound throws half as high again.
    """

    # the middle of the square in which the cross-hair moves, and where it rests
    sees: Annotated[int, RefersTo(("landmark",))]
    reach: Distance = 400.0  # px that it moves each way from there
    speed: Distance = 380.0  # px/s

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", radius=SPYGLASS_RADIUS, solid="yes")


class SpyglassState(State):
    IDLE = auto()
    MANNED = auto()


class SpyglassView(ThingView, frozen=True):
    state: SpyglassState
    sight: Vec = (0.0, 0.0)
    spotter: Player | None = None


SPYGLASS = Kind(
    "spyglass",
    SpyglassState,
    properties=SpyglassProperties,
    view=SpyglassView,
    left_by=Button.INTERACT,
    obstacle_in=tuple(SpyglassState),
)
