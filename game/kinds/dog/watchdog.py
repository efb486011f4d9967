"""Declares the class `watchdog`."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Seconds
from game.kinds.dog.dog import DogState, DogView
from game.kinds.kind import Kind


class WatchdogProperties(Properties, frozen=True, kw_only=True):
    """Dozer digging, who heaps the `mud` near him up again unless one duck's quack has lured him away."""

    radius: Distance = 700.0  # of his yard
    speed: Annotated[float, Meta(ge=50, le=900)] = 260.0  # px/s
    attention: Seconds = 6.0  # for which a quack holds him


class WatchdogView(DogView, frozen=True):
    pass


WATCHDOG = Kind("watchdog", DogState, properties=WatchdogProperties, view=WatchdogView, obstacle_in=(DogState.DIGGING,))
