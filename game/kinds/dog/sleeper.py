"""Declares the class `sleeper`."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Seconds
from game.content.rules import Effects
from game.kinds.dog.dog import DogState, DogView
from game.kinds.kind import Kind


class SleeperProperties(Properties, frozen=True, kw_only=True):
    """Dozer asleep. Quacks wake him, as do running and hard landings off towels: the pair is sent back."""

    radius: Distance = 700.0  # within which he hears
    patience: Annotated[float, Meta(gt=0, le=3600)] = 1.3  # s of one duck's running that wake him
    sniffs: Seconds = 0.0  # of sleep between two sniffs to the south, in which a duck must crouch; 0 is never
    do: Effects = Effects()  # each time he wakes


class SleeperView(DogView, frozen=True):
    pass


SLEEPER = Kind("sleeper", DogState, properties=SleeperProperties, view=SleeperView, obstacle_in=tuple(DogState))
