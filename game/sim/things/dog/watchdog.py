"""Dozer on guard. He buries his heaps of mud again, unless one duck lures him away with quacks."""

from game.core.command import TICK, ticks
from game.core.geometry import apart, approached
from game.kinds.dog.attacks import POUNCE
from game.kinds.dog.dog import DogState
from game.kinds.dog.watchdog import WATCHDOG, WatchdogProperties, WatchdogView
from game.kinds.toys.mud import MudState
from game.sim.duck.duck import Duck
from game.sim.things.dog.dog import BARK_TIME, Pouncer
from game.sim.things.toys.mud import Mud

_POUNCE_GAP = 280.0  # px
_BURYING = 1.5  # of a heap, each second


class Watchdog(Pouncer[WatchdogProperties]):
    """He follows one duck's quack until a heap has been washed away, and then the other's."""

    kind = WATCHDOG

    state: DogState = DogState.DIGGING
    lured_until: int = 0
    heaps_left: int = 0

    def connect(self) -> None:
        super().connect()
        things = self.world.things.values()
        self.heaps = [it for it in things if isinstance(it, Mud) and apart(self.placed, it) <= self.properties.radius]

    @property
    def notice_radius(self) -> float:
        return self.properties.radius

    @property
    def is_busy(self) -> bool:
        return self.chased is not None or self.state != DogState.DIGGING

    @property
    def is_solid(self) -> bool:
        return self.state == DogState.DIGGING

    def quacked_at(self, duck: Duck) -> None:
        if duck.player is self.chased and self._is_in_the_yard(duck):
            self.lured_until = self.tub.tick + ticks(self.properties.attention)

    def _is_in_the_yard(self, duck: Duck) -> bool:
        return apart(self.placed, duck) <= self.properties.radius

    def act(self) -> None:
        dirty = [heap for heap in self.heaps if heap.present and heap.state == MudState.DIRTY]
        self._choose_a_duck(len(dirty))
        is_lured = self.chased is not None and self.tub.tick < self.lured_until
        if not is_lured:
            for heap in dirty:
                heap.share_left = min(1.0, heap.share_left + _BURYING * TICK)
        if self.chased and self.is_pouncing:
            for duck in self.pounce(self.world.duck(self.chased)):
                self.world.hit(duck, POUNCE.name)
            if not self.is_pouncing:
                self.crash()
        elif self.state != DogState.PANTING or self.is_due:
            if self.chased and is_lured:
                self._follow(self.world.duck(self.chased))
            else:
                self._go_home()

    def _choose_a_duck(self, heaps_left: int) -> None:
        if not heaps_left or not any(map(self._is_in_the_yard, self.world.ducks)):
            self.chased = None
        elif self.chased is None:
            self.chased = self.world.nearest_duck(self).player
        elif heaps_left < self.heaps_left:
            self.chased, self.lured_until = self.chased.partner, 0
        self.heaps_left = heaps_left

    def _follow(self, duck: Duck) -> None:
        if self.state != DogState.CHASING:
            self.become(DogState.CHASING, BARK_TIME)
        self.face(duck, 2)
        if apart(self, duck) > _POUNCE_GAP:
            self.wade((duck.x, duck.y), self.properties.speed, self.properties.radius)
        elif self.is_due and self._is_in_the_yard(duck) and not self.world.conversation:
            self.begin_pounce(duck)

    def _go_home(self) -> None:
        """Run back to his place, straight over whatever is in the way."""
        is_home = apart(self, self.placed) < 1
        if self.state != (state := DogState.DIGGING if is_home else DogState.CHASING):
            self.become(state)
        if not is_home:
            self.face(self.placed, 3)
            self.move_to(*approached((self.x, self.y), (self.placed.x, self.placed.y), self.properties.speed * TICK))

    def reset(self) -> None:
        self.put_at(self.placed.x, self.placed.y)
        self.lured_until = 0
        self.become(DogState.DIGGING)

    def view(self) -> WatchdogView:
        return WatchdogView(*self.common(), mud=self.mud)
