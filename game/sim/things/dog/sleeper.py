"""Dozer asleep. Noise or scent wakes him, which sends both ducks back to the checkpoint."""

import math

from game.core.command import TICK, ticks
from game.core.events import Quacked
from game.core.frame import Mark, Subject
from game.core.geometry import apart
from game.core.moves import LOW
from game.kinds.dog.attacks import SNIFF, SNORE
from game.kinds.dog.dog import DogState
from game.kinds.dog.sleeper import SLEEPER, SleeperProperties, SleeperView
from game.sim.duck.duck import Duck
from game.sim.things.dog.dog import in_wedge
from game.sim.things.dog.earshot import SHOUT, LightSleeper

_STIRS_AT = 0.4
_FRAMED_WITHIN = 0.65  # of his hearing. Further off, the way on matters more than the sight of him
_SNIFF_TIME = 1.2  # s
_SNORE_TIME = 3.0  # s
_SCENT = 1.4  # of what wakes him, each second, from a duck that stands up in a sniff


class Sleeper(LightSleeper[SleeperProperties]):
    kind = SLEEPER

    slept: int = 0  # ticks since the last sniff
    hushed: int = 0  # ticks since the last great snore

    def act(self) -> None:
        if self.state != DogState.BARK:
            self._dream()
            self._snore()
            self._listen()
        for duck in self.world.ducks:
            if apart(self, duck) < _FRAMED_WITHIN * self.properties.radius:
                self.world.hud.keep_in_view(
                    duck.player, Subject(self.x, self.y, self.z, 1.5 * self.radius, self.radius)
                )
        self.show_earshot()

    def _dream(self) -> None:
        self.slept += 1
        if self.state == DogState.SNIFF_WINDUP and self.is_due:
            self.become(DogState.SNIFF, _SNIFF_TIME)
        elif self.state == DogState.SNIFF and self.is_due:
            self.slept = 0
            self.become(DogState.ASLEEP)
        elif self.properties.sniffs and self.slept > ticks(self.properties.sniffs) and self._is_at_rest:
            self.become(DogState.SNIFF_WINDUP, self.rules.long_windup_time)
        if self._is_sniffing:
            self.world.hud.marks.append(self._sniff)

    def _snore(self) -> None:
        self.hushed += 1
        if self.state == DogState.SNORE_WINDUP and self.is_due:
            self.become(DogState.SNORE, _SNORE_TIME)
        elif self.state == DogState.SNORE and self.is_due:
            self.hushed = 0
            self.become(DogState.ASLEEP)
        elif self.properties.snores and self.hushed > ticks(self.properties.snores) and self._is_at_rest:
            self.become(DogState.SNORE_WINDUP, self.rules.windup_time)
        if self.state == DogState.SNORE and self.ducks_in_earshot:
            radius = self.properties.radius
            self.world.hud.marks.append(Mark(SNORE.name, self.x, self.y, radius, self.progress, True, z=self.z))

    @property
    def _is_at_rest(self) -> bool:
        return self.state in (DogState.ASLEEP, DogState.STIRRING)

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
        near = [] if self.state == DogState.SNORE else self.ducks_in_earshot
        quacks = sum(Quacked(duck.player) in self.tub.events for duck in near)
        self.hear(SHOUT * quacks + sum(self.noise_of(duck) + self._scent_of(duck) for duck in near))
        if self.state == DogState.ASLEEP and self.noise > _STIRS_AT:
            self.become(DogState.STIRRING)
        elif self.state == DogState.STIRRING and not self.noise:
            self.become(DogState.ASLEEP)

    def _scent_of(self, duck: Duck) -> float:
        is_smelt = self.state == DogState.SNIFF and duck.state not in LOW and in_wedge(self._sniff, duck)
        return _SCENT * TICK if is_smelt else 0.0

    def reset(self) -> None:
        self.noise, self.slept, self.hushed = 0.0, 0, 0
        self.become(DogState.ASLEEP)

    def view(self) -> SleeperView:
        return SleeperView(*self.common(), mud=self.mud)
