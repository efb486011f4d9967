"""The rules of the class `waterfall`."""

from game.kinds.boating.waterfall import WATERFALL, WaterfallProperties
from game.sim.things.scenery.stretch import Stretch


class Waterfall(Stretch[WaterfallProperties]):
    kind = WATERFALL
