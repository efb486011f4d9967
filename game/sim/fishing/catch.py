"""The minigame of landing a hooked fish. It takes only its starting values and the pad's input, and gives a result."""

import math
from random import Random

from msgspec import Struct

from game.content.tables.tuning import FishingTuning
from game.core.command import TICK, Vec, ticks
from game.core.frame import CatchView
from game.core.geometry import turned
from game.core.maths import clamp

_POND = 0.86  # how far from the middle the fish and the reticle go, in pond radii
_TURN_RATE = 7.0  # radians/s
_DART = 1.9  # times its speed


class Struggle(Struct):
    speed: float
    randomness: float
    fish: Vec = (0.0, 0.0)
    angle: float = 0.0
    course: float = 0.0
    darting: bool = False
    next_whim: int = 0
    reticle: Vec = (0.0, 0.0)
    meter: float = 0.5
    age: int = 0
    stun: int = 0
    cooldown: int = 0
    helped: bool = False

    @property
    def result(self) -> bool | None:
        """Whether the fish was landed, or None while it still fights."""
        return None if 0 < self.meter < 1 else self.meter >= 1

    def is_on_fish(self, rules: FishingTuning) -> bool:
        return math.dist(self.fish, self.reticle) <= rules.reticle_radius

    def try_stun(self, rules: FishingTuning) -> bool:
        if self.cooldown or not self.is_on_fish(rules):
            return False
        self.stun, self.cooldown = ticks(rules.stun_time), ticks(rules.stun_cooldown)
        return True

    def step(self, stick: Vec, rules: FishingTuning, rng: Random) -> None:
        self.age += 1
        self.stun, self.cooldown = max(0, self.stun - 1), max(0, self.cooldown - 1)
        self._swim(rules, rng)
        reach = rules.reticle_speed * TICK
        self.reticle = _in_pond(self.reticle[0] + stick[0] * reach, self.reticle[1] + stick[1] * reach)
        rate = rules.fill_rate if self.is_on_fish(rules) else -rules.drain_rate
        self.meter = clamp(self.meter + rate * (1 + rules.haste * self.age * TICK) * TICK)

    def _swim(self, rules: FishingTuning, rng: Random) -> None:
        x, y = self.fish
        if math.hypot(x, y) >= _POND - 0.01 and math.cos(self.course - math.atan2(y, x)) > 0:
            self.course = math.atan2(-y, -x) + rng.uniform(-1.1, 1.1)
        elif self.age >= self.next_whim:
            self.darting = rng.random() < self.randomness * 0.6
            self.course += rng.uniform(-1, 1) * (0.8 + 2.2 * self.randomness)
            self.next_whim = self.age + ticks(rng.uniform(0.3, 1.6 - self.randomness))
        self.angle = turned(self.angle, self.course, _TURN_RATE * TICK)
        pace = self.speed * (_DART if self.darting else 1) * TICK
        pace *= (rules.stun_slowdown if self.stun else 1) * (rules.help_slowdown if self.helped else 1)
        self.fish = _in_pond(x + math.cos(self.angle) * pace, y + math.sin(self.angle) * pace)

    def view(self, rules: FishingTuning) -> CatchView:
        return CatchView(
            *self.fish,
            self.angle,
            *self.reticle,
            rules.reticle_radius,
            meter=self.meter,
            on_fish=self.is_on_fish(rules),
            stunned=self.stun > 0,
            stun_ready=1 - self.cooldown / ticks(rules.stun_cooldown),
            helped=self.helped,
        )


def _in_pond(x: float, y: float) -> Vec:
    shrink = _POND / max(_POND, math.hypot(x, y))
    return x * shrink, y * shrink
