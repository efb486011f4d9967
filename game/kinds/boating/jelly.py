"""A ticklish jellyfish."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.kinds.boating.cannon import CANNON_RANGE
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchProperties, SwitchState, SwitchView

JELLY_RADIUS = 38.0
CATCHING = 230.0  # px within which one jellyfish catches the giggles of another
SPRINGY = 125.0  # px from a boat's middle within which a jellyfish bounces it


class JellyProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that giggles and shines when it is squirted. Each jellyfish within 230 px catches the giggle, once.

    In a `grotto`, so do the ducks.
    """

    seconds: Annotated[float, Meta(ge=0.5, le=60)] = 2.5  # seconds for which it giggles
    passes_after: Annotated[float, Meta(ge=0.1, le=10)] = 0.5  # seconds before its neighbours catch the giggle
    umbrella: bool = False  # it keeps water off, so it can only catch a giggle
    bounce: Distance = 0.0  # px to which it throws a boat while it giggles. With this, it is large and not solid
    swims: Distance = 0.0  # px that it swims to either side, across the nearest boat's course
    lap: Annotated[float, Meta(ge=1, le=60)] = 5.0  # seconds that it takes to swim there and back
    wakes: Conditions = Conditions()  # with these it is a giant, who giggles only once they hold, and then for good

    @property
    def size(self) -> float:
        return 3.0 if self.wakes else 1.8 if self.bounce else 1.0

    def role(self, tables: Tables) -> Role:
        if self.bounce:
            return Role(reach=CANNON_RANGE, lift=self.bounce, roam=4 * SPRINGY)
        return Role(reach=CANNON_RANGE, needs=self.wakes, radius=JELLY_RADIUS * self.size)


class JellyEvent(StrEnum):
    """What it announces besides its changes of state."""

    KEPT_DRY = auto()
    BOUNCED = auto()


class JellyView(SwitchView, frozen=True):
    is_ticklish: bool = False  # a squirt would set it off now


JELLY = Kind(
    "jelly",
    SwitchState,
    properties=JellyProperties,
    view=JellyView,
    events=JellyEvent,
    done_in=(SwitchState.ON,),
    impacts={JellyEvent.BOUNCED: 0.3},
    obstacle_in=tuple(SwitchState),
)
