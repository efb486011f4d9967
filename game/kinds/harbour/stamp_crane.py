"""A crane that carries a rubber stamp, and the stamp's ink pad."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.properties import RefersTo
from game.core.command import Button
from game.core.frame import ThingView
from game.kinds.harbour.crane import CraneProperties, CraneState, CraneView
from game.kinds.kind import Kind, Part, Still

STAMP_REACH = 96.0  # px between the middle of the stamp and that of what it hits


class StampCraneProperties(CraneProperties, frozen=True, kw_only=True):
    """A crane with a rubber stamp for a pallet. One duck steers, and the other's pound stamps a `form`."""

    # its ink pad, on which it must come down before each stamping. With none, it never runs dry
    ink: Annotated[int, RefersTo(("landmark",))] = 0


class StampEvent(StrEnum):
    """What the stamp has come down on."""

    INK = auto()
    NOTHING = auto()


class StampCraneView(CraneView, frozen=True):
    is_inked: bool = False


class InkPadView(ThingView, frozen=True):
    state: Still
    is_wanted: bool = False  # the stamp is dry, and has a rider


STAMP_CRANE = Kind(
    "stamp_crane",
    CraneState,
    properties=StampCraneProperties,
    view=StampCraneView,
    events=StampEvent,
    left_by=Button.INTERACT,
    obstacle_in=tuple(CraneState),
    impacts=dict.fromkeys(StampEvent, 0.3),
)
INK_PAD = Part("ink_pad", Still, view=InkPadView)
