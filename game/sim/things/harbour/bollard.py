"""A bollard is a tin post, to which a duck with the magnet can zip."""

from game.kinds.harbour.bollard import BOLLARD, BollardProperties
from game.kinds.kind import Still
from game.sim.things.thing import Thing

_BOLLARD_RADIUS, BOLLARD_HEIGHT = 26.0, 76.0  # px


class Bollard(Thing[BollardProperties, Still]):
    kind = BOLLARD

    def build(self) -> None:
        self.stand(_BOLLARD_RADIUS, BOLLARD_HEIGHT)
        self.settle()

    def settle(self) -> None:
        super().settle()
        assert self.solid
        self.solid.top = self.z + BOLLARD_HEIGHT
