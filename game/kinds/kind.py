"""The record that declares a kind of thing."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from game.content.level import Level
from game.content.properties import Properties
from game.core.command import Button
from game.core.frame import State, ThingView
from game.kinds.traits import Foe, Ride, ThingNotice

P = TypeVar("P", bound=Properties)
S = TypeVar("S", bound=State)


class Still(State):
    """The one state of a kind that never changes."""

    STILL = auto()


@dataclass(frozen=True, eq=False)
class Kind(Generic[P, S]):
    """All that the rules, the picture, the sound and the bots share about one kind of thing."""

    name: str  # its class in Tiled, and its name in the log and the sounds table
    states: type[S]
    properties: type[P] | None = None  # only a Part has none
    view: type[ThingView] = ThingView  # one that has no view of its own is never in a Frame
    events: type[StrEnum] = StrEnum  # what it announces besides its changes of state

    # Traits: all that general code needs to know about one kind rather than another.
    can_be_stood_on: bool = False  # a duck on it may be there on purpose, to weigh it down or to be carried
    left_by: Button | None = None  # the button with which a duck that works it lets go
    ride: Ride | None = None
    foe: Foe | None = None
    moves_water: bool = False  # so that whatever is adrift must heed the flow
    is_scrubbed: bool = False  # spray on it sounds like scrubbing, and not like drumming
    comes_in_flocks: bool = False  # many enter a state at once, so their repeating sounds are staggered
    speaks_in: Collection[S] = ()  # the states in which the cameras may take it for the speaker of a line
    done_in: Collection[S] = ()  # the states in which a quest that names it as its place leads there no longer
    hit_stop_in: Collection[S] = ()  # the picture holds still for a moment as it enters these
    notices: Mapping[S, ThingNotice] = field(default_factory=dict)  # by the state that it enters
    # How hard it shakes the screen and rumbles the pads, from 0 to 1. One number serves both, so that they agree.
    impacts: Mapping[str, float] = field(default_factory=dict)  # by the state that it enters, or its event
    impacts_between: Mapping[tuple[S, S], float] = field(default_factory=dict)  # by the states it leaves and enters
    obstacle_in: tuple[S, ...] = ()  # the states in which bots steer round it, as a disc of its view's radius

    def __post_init__(self) -> None:
        if self.is_visible and self.view.kind != self.name:
            raise TypeError(f'{self.view.__name__} is not named for the kind "{self.name}"')

    @property
    def is_visible(self) -> bool:
        return self.view is not ThingView

    def properties_in(self, level: Level, number: int) -> P:
        """Returns the properties of the object with that id, which is of this kind."""
        properties = level.objects[number].properties
        assert self.properties and isinstance(properties, self.properties)
        return properties


class Part(Kind[Properties, S]):
    """A kind that another thing shows and moves, such as a wand's bubble. It cannot be placed on a map."""


AnyKind: TypeAlias = Kind[Any, Any]
