"""A waterfall drops a boat, and then throws it to its next landing."""

from game.kinds.boating.waterfall import WATERFALL, WaterfallProperties
from game.sim.things.scenery.stretch import AreaThing


class Waterfall(AreaThing[WaterfallProperties]):
    kind = WATERFALL
