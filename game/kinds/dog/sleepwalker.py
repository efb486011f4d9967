"""Dozer as a sleepwalker to steer."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, RefersTo
from game.content.rules import Conditions
from game.core.command import Player
from game.kinds.dog.dog import BARK_IMPACT, DogState, DogView
from game.kinds.dog.sleeper import EarshotProperties
from game.kinds.kind import Kind


class SleepwalkerProperties(EarshotProperties, frozen=True, kw_only=True):
    """Dozer on his feet but asleep. He dreams of one duck, walks toward its quack, and then dreams of the other.

    He goes straight on until an edge or a wall stops him. He smashes `clutter`, bumps `clock`s and lies down on
    `scales`. He wakes as a `sleeper` does.
    """

    radius: Distance = 400.0  # px within which he hears steps and clocks
    calls: Distance = 1400.0  # px within which he hears quacks
    speed: Annotated[float, Meta(ge=50, le=900)] = 130.0  # px/s at which he walks
    # when the pair goes back to a checkpoint he goes to his own place, or to this one if it is nearer to them
    restarts_at: Annotated[int, RefersTo(("landmark",))] = 0
    rests: Conditions = Conditions()  # once these hold, he sleeps through anything


class SleepwalkerView(DogView, frozen=True):
    dreams_of: Player | None = None  # the duck whose quack he will follow


SLEEPWALKER = Kind(
    "sleepwalker",
    DogState,
    properties=SleepwalkerProperties,
    view=SleepwalkerView,
    obstacle_in=(DogState.ASLEEP, DogState.SWAYING),
    impacts={DogState.BARK: BARK_IMPACT},
)
