"""Paw prints mark a line on the ground, and do nothing else."""

from game.kinds.kind import Still
from game.kinds.scenery.paw_prints import PAW_PRINTS, PawPrintsProperties
from game.sim.things.scenery.line import LineThing


class PawPrints(LineThing[PawPrintsProperties, Still]):
    kind = PAW_PRINTS
