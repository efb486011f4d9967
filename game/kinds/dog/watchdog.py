"""Dozer as a guard to lure away."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Seconds
from game.core.i18n import phrase
from game.kinds.dog.attacks import POUNCE_LANDING
from game.kinds.dog.dog import MUSIC, DogState, DogView
from game.kinds.kind import Kind
from game.kinds.traits import Foe


class WatchdogProperties(Properties, frozen=True, kw_only=True):
    """Dozer digging. He heaps the `mud` in his yard up again, unless the marked duck has lured him away with a quack.

    The mark changes ducks after each heap.
    """

    radius: Distance = 700.0  # px that his yard reaches
    speed: Annotated[float, Meta(ge=50, le=900)] = 260.0  # px/s at which he runs
    attention: Seconds = 6.0  # seconds for which a quack holds him


class WatchdogView(DogView, frozen=True):
    pass


_ADVICE = phrase("{quack} Quack, and lead him away"), phrase("{spray} Wash the mud off a duckling")

WATCHDOG = Kind(
    "watchdog",
    DogState,
    properties=WatchdogProperties,
    view=WatchdogView,
    obstacle_in=(DogState.DIGGING,),
    foe=Foe(MUSIC, lambda view: _ADVICE),
    impacts_between=POUNCE_LANDING,
)
