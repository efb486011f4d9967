"""A fishing spot lets a duck sit down to fish with one press, and has its own odds for each fish."""

from game.kinds.finds.fishing_spot import FISHING_SPOT, SPOT_RADIUS, FishingSpotProperties
from game.kinds.kind import Still
from game.sim.things.thing import Tag, Thing


class FishingSpot(Thing[FishingSpotProperties, Still]):
    kind = FISHING_SPOT
    is_buoyant = True
    tag = Tag.FISH

    def build(self) -> None:
        self.radius = SPOT_RADIUS
