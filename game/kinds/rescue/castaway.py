"""Dozer caught in the great drain, with the HUD's advice for each stage of his rescue."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.core.i18n import phrase
from game.kinds.dog.dog import MUSIC
from game.kinds.kind import Kind
from game.kinds.traits import Advice, Foe


class CastawayProperties(Properties, frozen=True, kw_only=True):
    """Dozer, caught in a `great_drain`. Place him on its middle, and let his effects bring out each stage's tool.

    He is tied down until each `clog` within his `radius` is washed off. Then a duck in a `wand`'s bubble washes his
    head and sticks the bubble on him, until he floats. Then a `magnet` tows him to each `scrubber` within it.
    """

    radius: Annotated[float, Meta(ge=400, le=2000)] = 640.0  # px from his place to the calm water round the drain
    bubbles: Annotated[int, Meta(ge=1, le=8)] = 4  # how many bubbles lift him
    untied: Effects = Effects()  # runs when the last clog is off
    lifted: Effects = Effects()  # runs when he floats
    do: Effects = Effects()  # runs when he is clean

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.radius, wanted="maybe", repeats=False)


class CastawayState(State):
    TIED = auto()
    CIRCLING = auto()
    ALOFT = auto()
    CLEAN = auto()


class CastawayEvent(StrEnum):
    """What he announces besides his changes of state."""

    FLOP_WINDUP = auto()
    FLOP = auto()
    HEAD_WASHED = auto()
    BUBBLED = auto()
    TAG_WASHED = auto()
    TAG_MUDDIED = auto()


class CastawayView(ThingView, frozen=True):
    state: CastawayState
    mud: float = 1.0  # 1 is muddy and 0 is clean
    splat: float = 0.0  # what is left of the mud on his head or, once he floats, on the tag of his collar
    bubbles: int = 0
    flops_at: int = 0  # the tick of his latest or coming flop
    eased_at: int = 0  # the tick on which the ducks last got a step further
    is_at_brush: bool = False


_TIED = (
    phrase("Hold the chain. Move the water to the mud"),
    phrase("{spray} Spray the mud on the poles"),
)
_BLOW = phrase("Hold {spray}, then let go at your friend")
_MUDDY_HEAD = _BLOW, phrase("Fly up and {spray} wash his head")
_CLEAN_HEAD = _BLOW, phrase("{move} Bump him with your bubble!")
_MUDDY_TAG = phrase("The magnet can't hold mud. Get ready"), phrase("{spray} Wash the tag on his collar")
_TOWING = phrase("{spray} Pull him to the brush"), phrase("Swim to the brush")
_SCRUBBING = phrase("{spray} Keep him by the brush"), phrase("{spray} Spin the brush!")


def _advice(dozer: CastawayView) -> Advice:
    if dozer.state == CastawayState.TIED:
        return _TIED
    if dozer.state == CastawayState.CIRCLING:
        return _MUDDY_HEAD if dozer.splat else _CLEAN_HEAD
    return _MUDDY_TAG if dozer.splat else _SCRUBBING if dozer.is_at_brush else _TOWING


CASTAWAY = Kind(
    "castaway",
    CastawayState,
    properties=CastawayProperties,
    view=CastawayView,
    events=CastawayEvent,
    foe=Foe(MUSIC, _advice, is_boss=True, hunts=False),
    speaks_in=frozenset(CastawayState),
    hit_stop_in=(CastawayState.CLEAN,),
    impacts={CastawayEvent.FLOP: 0.6, CastawayEvent.BUBBLED: 0.35, CastawayState.CLEAN: 0.55},
)
