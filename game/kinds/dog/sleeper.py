"""Dozer as a sleeper to sneak past."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Seconds
from game.content.rules import Effects
from game.kinds.dog.dog import BARK_IMPACT, DogState, DogView
from game.kinds.kind import Kind


class EarshotProperties(Properties, frozen=True, kw_only=True):
    radius: Distance = 700.0  # px within which he hears
    patience: Annotated[float, Meta(gt=0, le=3600)] = 1.3  # seconds of running that wake him
    do: Effects = Effects()  # runs each time he wakes


class SleeperProperties(EarshotProperties, frozen=True, kw_only=True):
    """Dozer asleep. Waking him sends both ducks to the checkpoint.

    He hears quacks, pounds, clocks and spray that hits him, and running or hard landings on anything but towel and
    sponge. To sniff, he marks a wedge to the south, and wakes unless the ducks in it crouch.
    """

    sniffs: Seconds = 0.0  # seconds of sleep between two sniffs; 0 is never
    snores: Seconds = 0.0  # seconds of sleep between two great snores, in which he hears nothing; 0 is never


class SleeperView(DogView, frozen=True):
    pass


SLEEPER = Kind(
    "sleeper",
    DogState,
    properties=SleeperProperties,
    view=SleeperView,
    obstacle_in=tuple(DogState),
    impacts={DogState.BARK: BARK_IMPACT},
)
