"""An eddy spins a passing boat round, and the ducks swap posts."""

from game.kinds.boating.eddy import EDDY, EddyProperties
from game.kinds.kind import Still
from game.sim.things.thing import Thing


class Eddy(Thing[EddyProperties, Still]):
    kind = EDDY

    def build(self) -> None:
        self.radius = 280.0
