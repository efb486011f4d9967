"""The rules of the class `fishing_spot`."""

from game.kinds.finds.fishing_spot import FISHING_SPOT, SPOT_RADIUS, FishingSpotProperties
from game.kinds.kind import Still
from game.sim.things.thing import Tag, Thing


class FishingSpot(Thing[FishingSpotProperties, Still]):
    kind = FISHING_SPOT
    is_buoyant = True
    tag = Tag.FISH

    def build(self) -> None:
        self.radius = SPOT_RADIUS
