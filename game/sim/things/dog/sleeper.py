"""Dozer asleep. Noise or scent wakes him, which sends both ducks back to the checkpoint."""

import math

from game.core.command import TICK, ticks
from game.core.events import Landed, Pounded, Quacked
from game.core.frame import Mark, Subject
from game.core.geometry import apart
from game.core.maths import clamp
from game.core.moves import LOW, MoveState
from game.kinds.dog.attacks import HUSH, SNIFF
from game.kinds.dog.dog import DogState
from game.kinds.dog.sleeper import SLEEPER, SleeperProperties, SleeperView
from game.sim.duck.duck import Duck
from game.sim.things.dog.dog import BARK_TIME, Dog, in_wedge

_SOFT = frozenset({"towel", "sponge"})
_LOUD = frozenset({MoveState.RUNNING, MoveState.DODGING})
_HARD_LANDING = 350.0  # px/s: more than a step down or a short hop
_THUD, _QUACK = 0.45, 0.6  # shares of what wakes him
_CALMING_TIME = 4.0  # s
_STIRS_AT = 0.4
_FRAMED_WITHIN = 0.65  # of his hearing. Further off, the way on matters more than the sight of him
_SNIFF_TIME = 1.2  # s
_SCENT = 1.4  # of what wakes him, each second, from a duck that stands up in a sniff


class Sleeper(Dog[SleeperProperties]):
    kind = SLEEPER

    state: DogState = DogState.ASLEEP
    noise: float = 0.0  # 1 wakes him
    slept: int = 0  # ticks since the last sniff

    @property
    def notice_radius(self) -> float:
        return self.properties.radius

    def act(self) -> None:
        if self.state != DogState.BARK:
            self._dream()
            self._listen()
        for duck in self.world.ducks:
            if apart(self, duck) < _FRAMED_WITHIN * self.properties.radius:
                self.world.hud.keep_in_view(
                    duck.player, Subject(self.x, self.y, self.z, 1.5 * self.radius, self.radius)
                )
        self.world.hud.marks.append(
            Mark(HUSH.name, self.x, self.y, self.properties.radius, self.noise, False, z=self.z)
        )

    def _dream(self) -> None:
        self.slept += 1
        if self.state == DogState.SNIFF_WINDUP and self.is_due:
            self.become(DogState.SNIFF, _SNIFF_TIME)
        elif self.state == DogState.SNIFF and self.is_due:
            self.slept = 0
            self.become(DogState.ASLEEP)
        elif self.properties.sniffs and self.slept > ticks(self.properties.sniffs) and not self._is_sniffing:
            self.become(DogState.SNIFF_WINDUP, self.rules.long_windup_time)
        if self._is_sniffing:
            self.world.hud.marks.append(self._sniff)

    @property
    def _is_sniffing(self) -> bool:
        return self.state in (DogState.SNIFF_WINDUP, DogState.SNIFF)

    @property
    def _sniff(self) -> Mark:
        live, reach, spread = self.state == DogState.SNIFF, self.rules.lick_reach, self.rules.lick_spread
        return Mark(
            SNIFF.name, self.x, self.y, reach, 1.0 if live else self.progress, live, math.pi / 2, spread, z=self.z
        )

    def _listen(self) -> None:
        near = [duck for duck in self.world.ducks if apart(self, duck) <= self.properties.radius]
        heard = sum(self._noise_of(duck) + self._scent_of(duck) for duck in near)
        self.noise = clamp(self.noise + (heard or -TICK / _CALMING_TIME))
        if self.noise == 1 and not self.world.conversation:
            self.become(DogState.BARK, BARK_TIME)
            self.world.send_both_back("bark")
            self.story.run(self.properties.do)
        elif self.state == DogState.ASLEEP and self.noise > _STIRS_AT:
            self.become(DogState.STIRRING)
        elif self.state == DogState.STIRRING and not self.noise:
            self.become(DogState.ASLEEP)

    def _scent_of(self, duck: Duck) -> float:
        is_smelt = self.state == DogState.SNIFF and duck.state not in LOW and in_wedge(self._sniff, duck)
        return _SCENT * TICK if is_smelt else 0.0

    def _noise_of(self, duck: Duck) -> float:
        is_soft = duck.ground in _SOFT
        is_spraying_him = duck.stream is not None and duck.stream.hits == self.placed.kind
        noise = TICK / self.properties.patience if (duck.state in _LOUD and not is_soft) or is_spraying_him else 0.0
        for event in self.tub.events:
            match event:
                case Landed(duck.player, speed) if speed > _HARD_LANDING and not is_soft:
                    noise += _THUD
                case Pounded(duck.player) | Quacked(duck.player):
                    noise += _QUACK
        return noise

    def reset(self) -> None:
        self.noise, self.slept = 0.0, 0
        self.become(DogState.ASLEEP)

    def view(self) -> SleeperView:
        return SleeperView(*self.common(), mud=self.mud)
