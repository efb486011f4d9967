from typing import Annotated

from game.content.properties import KeyOf, RefersTo, Seconds, Speed
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still
from game.kinds.scenery.line import LineProperties

_LEAP = 260.0  # px from its edge to where a duck gets on or off


class MovingPlatformProperties(LineProperties, frozen=True, kw_only=True):
    """A top that carries ducks along this line and back, or round and round if the line ends where it begins. Nothing
    stops it or pushes it. With a `twin`, the two set off once each has a duck, and wait at the far end until both are
    empty. If a duck comes off on the way, both hurry home.
    """

    look: Annotated[str, KeyOf("floats")] = "raft"  # which toy it is, which gives its size and its top
    speed: Speed = 120.0  # px/s at which it moves
    rests: Seconds = 1.0  # seconds for which it waits at an end
    runs: Conditions = Conditions()  # it moves only while these hold
    twin: Annotated[int, RefersTo(("moving_platform",))] = 0  # the other of a pair, which names this one in turn

    def role(self, tables: Tables) -> Role:
        model = tables.floats[self.look]
        reach = max(model.size) / 2 + _LEAP
        return Role(reach=reach, lift=model.top, roam=reach)


class MovingPlatformView(ThingView, frozen=True):
    state: Still
    look: str = ""  # a key of Tables.floats


MOVING_PLATFORM = Kind(
    "moving_platform", Still, properties=MovingPlatformProperties, view=MovingPlatformView, can_be_stood_on=True
)
