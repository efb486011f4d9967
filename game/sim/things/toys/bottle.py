"""A bottle of shampoo. Tipped over, it leaves a spill on which a running Dozer loses his feet."""

from game.core.command import TICK, Vec
from game.core.geometry import Located, apart
from game.kinds.toys.bottle import BOTTLE, BottleProperties, BottleState, BottleView
from game.sim.duck.duck import Duck
from game.sim.things.thing import Thing

SPILL_RADIUS = 150.0  # px
_RADIUS = 36.0
_RIGHTING_TIME = 8.0  # s after its spill has gone: long enough that the pair must move on to another
_SAME_LEVEL = 60.0  # px of height


class Bottle(Thing[BottleProperties, BottleState]):
    kind = BOTTLE

    state: BottleState = BottleState.UPRIGHT
    lean: float = 0.0  # 1 tips it over

    def build(self) -> None:
        self.stand(_RADIUS)

    @property
    def is_solid(self) -> bool:
        return self.state == BottleState.UPRIGHT

    @property
    def is_busy(self) -> bool:
        return self.state != BottleState.UPRIGHT

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 if self.is_solid else 0.0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.lean = min(1.0, self.lean + TICK / self.properties.seconds)
        if self.lean == 1:
            self._tip()
        return False

    def pounded(self, duck: Duck, radius: float) -> None:
        if self.is_solid and apart(self, duck) <= radius and abs(duck.z - self.z) < _SAME_LEVEL:
            self._tip()

    def _tip(self) -> None:
        self.lean = 1.0
        self.become(BottleState.SPILT, self.properties.lasts)
        self.story.run(self.properties.do)

    def trips(self, runner: Located) -> bool:
        """Say whether the runner slips on the spill, which uses the spill up."""
        if slips := self.present and self.state == BottleState.SPILT and apart(self, runner) < SPILL_RADIUS:
            self.become(BottleState.EMPTY, _RIGHTING_TIME)
        return slips

    def tick(self) -> None:
        if self.state == BottleState.SPILT and self.is_due:
            self.become(BottleState.EMPTY, _RIGHTING_TIME)
        elif self.state == BottleState.EMPTY and self.is_due:
            self.reset()

    def reset(self) -> None:
        self.lean = 0.0
        if self.state != BottleState.UPRIGHT:
            self.become(BottleState.UPRIGHT)

    def view(self) -> BottleView:
        return BottleView(*self.common(), lean=self.lean)
