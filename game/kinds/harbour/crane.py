"""A crane, its pallet, and their measurements."""

from enum import auto
from typing import Annotated, Literal, NamedTuple

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Button
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part, Still


class _CraneSize(NamedTuple):
    foot: float = 52.0  # radius
    seat: float = 170.0  # heights above its foot
    mast: float = 300.0  # at the least
    bay: float = 48.0  # the length of one piece of the jib
    pallet: float = 66.0  # half of its side


CRANE_SIZE = _CraneSize()
SWING = 200.0  # px beyond its reach to which the rider's spray takes the pallet


class CraneProperties(Properties, frozen=True, kw_only=True):
    """One duck takes its seat and steers a pallet, which climbs over what is in its way.

    The rider's spray swings the pallet the other way, and up to 200 px beyond the crane's `reach`.
    """

    # where the pallet waits. With none, it waits south of the crane
    pallet: Annotated[int, RefersTo(("landmark",))] = 0
    reach: Distance = 520.0  # px from the crane that the pallet can go
    lift: Distance = 340.0  # px above the crane's foot of the highest top that the pallet clears
    speed: Distance = 230.0  # px/s at which the pallet moves

    def role(self, tables: Tables) -> Role:
        return Role(
            worked_by="standing",
            reach=CRANE_SIZE.foot + 80,
            lift=self.lift,
            roam=self.reach + SWING + CRANE_SIZE.pallet,
        )


class CraneState(State):
    IDLE = auto()
    BOARDING = auto()
    DRIVEN = auto()
    LEAVING = auto()


class CraneView(ThingView, frozen=True):
    state: CraneState
    speed: float = 0.0  # of its pallet, from 0 to 1

    @property
    def loudness(self) -> float:
        return self.speed


class PalletView(ThingView, frozen=True):
    """A crane's pallet. Its radius is the crane's reach."""

    state: Still
    mast: float = 0.0  # px from the crane's foot up to its jib
    crane: int = 0  # its id
    look: Literal["pallet", "dry_stamp", "inked_stamp"] = "pallet"
    is_at_full_stretch: bool = False  # the driver is steering it further than the crane reaches


CRANE = Kind(
    "crane",
    CraneState,
    properties=CraneProperties,
    view=CraneView,
    left_by=Button.INTERACT,
    obstacle_in=tuple(CraneState),
)
PALLET = Part("pallet", Still, view=PalletView, can_be_stood_on=True)
