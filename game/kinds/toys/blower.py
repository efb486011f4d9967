"""A fan that one duck steers, to keep the other in the air."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Button
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

RADIUS = 40.0  # px


def half_width(ahead: float) -> float:
    """Return the px that the breeze reaches to either side, at so many px from the blower."""
    return 90 + 0.13 * ahead


class BlowerProperties(Properties, frozen=True, kw_only=True):
    """A fan that a duck takes hold of and steers. Over water, its breeze holds the other duck up, who flies slowly."""

    # degrees clockwise from east in which it points at first, added to the object's rotation
    heading: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    reach: Distance = 1100.0  # px that the breeze reaches

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", lift=tables.tuning.air.jump_height, roam=self.reach)


class BlowerState(State):
    STILL = auto()
    MANNED = auto()


class BlowerView(ThingView, frozen=True):
    state: BlowerState
    is_lifting: bool = False  # the other duck is in its breeze


BLOWER = Kind(
    "blower",
    BlowerState,
    properties=BlowerProperties,
    view=BlowerView,
    done_in=(BlowerState.MANNED,),
    left_by=Button.JUMP,
    obstacle_in=tuple(BlowerState),
)
