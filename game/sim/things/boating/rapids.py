"""The rules of the class `rapids`."""

from game.kinds.boating.rapids import RAPIDS, RapidsProperties
from game.sim.things.scenery.stretch import Stretch


class Rapids(Stretch[RapidsProperties]):
    kind = RAPIDS
