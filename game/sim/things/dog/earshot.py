"""What Dozer hears while he sleeps, whether he lies, walks or slides."""

from typing import TypeVar

from game.core.command import TICK
from game.core.events import Landed, Pounded
from game.core.frame import Mark
from game.core.geometry import apart
from game.core.maths import clamp
from game.core.moves import MoveState
from game.kinds.dog.attacks import HUSH
from game.kinds.dog.dog import DogState
from game.kinds.dog.sleeper import EarshotProperties
from game.kinds.toys.clock import ClockState
from game.sim.duck.duck import Duck
from game.sim.things.dog.dog import BARK_TIME, Dog
from game.sim.things.toys.clock import Clock

E = TypeVar("E", bound=EarshotProperties)

SHOUT = 0.6  # share of what wakes him: a pound, or a quack at a sleeper
_THUD = 0.45  # the same, for a hard landing
_ALARM = 0.42  # the same, each second that a clock rings
_SOFT = frozenset({"towel", "sponge"})
_LOUD = frozenset({MoveState.RUNNING, MoveState.DODGING})
_HARD_LANDING = 350.0  # px/s: more than a step down or a short hop
_CALMING_TIME = 4.0  # s


class LightSleeper(Dog[E]):
    """Noise adds up until it wakes him, which sends both ducks back to the checkpoint."""

    state: DogState = DogState.ASLEEP
    noise: float = 0.0  # 1 wakes him

    def connect(self) -> None:
        super().connect()
        self.clocks = [thing for thing in self.world.things.values() if isinstance(thing, Clock)]

    @property
    def notice_radius(self) -> float:
        return self.properties.radius

    @property
    def ducks_in_earshot(self) -> list[Duck]:
        return [duck for duck in self.world.ducks if apart(self, duck) <= self.properties.radius]

    def hear(self, heard: float) -> None:
        """Take one tick of noise from the ducks, and of any clock that rings."""
        ringing = (clock for clock in self.clocks if clock.present and clock.state == ClockState.RINGING)
        heard += _ALARM * TICK * any(apart(self, clock) <= self.properties.radius for clock in ringing)
        self.noise = clamp(self.noise + (heard or -TICK / _CALMING_TIME))
        if self.noise == 1 and not self.world.conversation:
            self.become(DogState.BARK, BARK_TIME)
            self.world.send_both_back("bark")
            self.story.run(self.properties.do)

    def show_earshot(self) -> None:
        self.world.hud.marks.append(
            Mark(HUSH.name, self.x, self.y, self.properties.radius, self.noise, False, z=self.z)
        )

    def bump_clocks(self) -> None:
        for clock in self.clocks:
            if clock.present and apart(self, clock) < self.radius + clock.radius:
                clock.bump()

    def noise_of(self, duck: Duck) -> float:
        """Return what a duck's feet and spray add on this tick."""
        is_soft = duck.ground in _SOFT
        is_spraying_him = duck.stream is not None and duck.stream.hits == self.placed.kind
        noise = TICK / self.properties.patience if (duck.state in _LOUD and not is_soft) or is_spraying_him else 0.0
        for event in self.tub.events:
            match event:
                case Landed(duck.player, speed) if speed > _HARD_LANDING and not is_soft:
                    noise += _THUD
                case Pounded(duck.player):
                    noise += SHOUT
        return noise
