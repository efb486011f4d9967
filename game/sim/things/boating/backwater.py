"""A backwater hands a boat that is inside it over to the helm."""

from game.kinds.boating.backwater import BACKWATER, BackwaterProperties
from game.sim.things.scenery.stretch import AreaThing


class Backwater(AreaThing[BackwaterProperties]):
    kind = BACKWATER
