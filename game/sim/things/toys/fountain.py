"""A fountain is a line of jets that throws back any duck that is not rolling."""

import math

from game.core.geometry import apart
from game.core.moves import MoveState
from game.kinds.toys.fountain import FOUNTAIN, FountainProperties, FountainState
from game.sim.duck.duck import Duck
from game.sim.things.scenery.line import LineThing

_JET_REACH = 44.0  # px either side of a fountain's line
_THROW = 420.0  # px/s


class Fountain(LineThing[FountainProperties, FountainState]):
    """It throws a duck to the nearer side, so a roll that gets half way gets through."""

    kind = FOUNTAIN
    sways = True

    state: FountainState = FountainState.STILL

    def tick(self) -> None:
        for duck in self.world.ducks:
            if self._throw(duck) and self.is_due:
                self.become(FountainState.SPLASHING, 0.3)

    def sway(self, duck: Duck) -> None:
        self._throw(duck)

    def _throw(self, duck: Duck) -> bool:
        if duck.state is MoveState.DODGING or apart(self, duck) >= self.radius + _JET_REACH:
            return False
        distance, aside = self.line.locate(duck.x, duck.y)
        if is_hit := abs(aside) < _JET_REACH:
            away = self.line.heading(distance) + math.copysign(math.pi / 2, aside)
            duck.vx, duck.vy = math.cos(away) * _THROW, math.sin(away) * _THROW
        return is_hit
