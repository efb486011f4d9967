"""Rapids set the speed of a boat that is inside them."""

from game.kinds.boating.rapids import RAPIDS, RapidsProperties
from game.sim.things.scenery.stretch import AreaThing


class Rapids(AreaThing[RapidsProperties]):
    kind = RAPIDS
