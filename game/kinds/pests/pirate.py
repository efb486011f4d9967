"""The pirate, his soap bombs, and the marks where they will land."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.core.i18n import phrase
from game.kinds.dog.dog import MUSIC
from game.kinds.kind import Kind, Part
from game.kinds.pests.pest import PestProperties, PestState, PestView
from game.kinds.traits import Advice, Foe

SQUIRTS, BATH_BOMBS, BELLY_FLOPS = 1, 2, 3  # the rounds, by what hurts him in each


class PirateProperties(PestProperties, frozen=True, kw_only=True):
    """A pirate who weaves ahead of a boat and lobs soap at it. Let his `do` open a door behind `to`.

    With two or three `rounds` he is a boss, and `to` belongs in a `backwater`. In round 1 he lowers his umbrella only
    to throw. In round 2 only a `bath_bomb` gets under it, and in round 3 only the boat, from a `jelly` that bounces.
    """

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 8.0
    to: Annotated[int, RefersTo(("landmark",))] = 0  # where he can flee no further
    lead: Distance = 520.0  # px that he keeps ahead of the boat
    reload: Annotated[float, Meta(ge=0.5, le=60)] = 1.5  # seconds between two bars of soap
    rounds: Annotated[int, Meta(ge=1, le=3)] = 1  # with 1 he has no umbrella, and `seconds` of water beat him
    hurt: Effects = Effects()  # runs at each blow that he takes as a boss: 6 in round 1, then 4, then 3
    next_round: Effects = Effects()  # runs as each round after the first begins. The crew changes places

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", repeats=False)


class PirateEvent(StrEnum):
    """What he announces besides his changes of state."""

    KEPT_DRY = auto()
    HURT = auto()
    RALLIED = auto()


class PirateView(PestView, frozen=True):
    round: int = 0  # from 1, or 0 if he is no boss
    is_covered: bool = False  # by his umbrella
    is_cross: bool = False  # it was hit, so he keeps it up for a moment
    has_come_to_bay: bool = False  # he can flee no further


_ADVICE = (
    (phrase("Steer away from the soap!"), phrase("Wait... fire when his umbrella is down!")),
    (phrase("Drive behind a bath bomb!"), phrase("Shoot the bath bomb when its dots turn gold!")),
    (phrase("Bounce on a jellyfish, and land on him!"), phrase("Tickle the jellyfish as the boat gets there!")),
)


def _advice(pirate: PirateView) -> Advice:
    return _ADVICE[pirate.round - 1 if pirate.has_come_to_bay else 0]


class BombState(State):
    FLYING = auto()


class BombEvent(StrEnum):
    """What it announces besides its changes of state."""

    THROWN = auto()
    BURST = auto()


class BombView(ThingView, frozen=True):
    """A bar of soap that the pirate has thrown."""

    state: BombState
    flown: float = 0.0  # share of the bomb's flight


class BombMarkState(State):
    WARNING = auto()


class BombMarkView(ThingView, frozen=True):
    """Where a bomb will come down."""

    state: BombMarkState
    flown: float = 0.0  # share of the bomb's flight


PIRATE = Kind(
    "pirate",
    PestState,
    properties=PirateProperties,
    view=PirateView,
    events=PirateEvent,
    speaks_in=tuple(PestState),
    foe=Foe(MUSIC, _advice, is_boss=True, hunts=False),
    impacts={PirateEvent.HURT: 0.35, PirateEvent.RALLIED: 0.7},
)
BOMB = Part("bomb", BombState, view=BombView, events=BombEvent)
BOMB_MARK = Part("bomb_mark", BombMarkState, view=BombMarkView)
