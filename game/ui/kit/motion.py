"""Easing curves, and values that move toward a target."""

import math
from collections.abc import Callable
from typing import TypeAlias

from game.core.maths import clamp

Ease: TypeAlias = Callable[[float], float]


def quad_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 2


def cubic_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def back_out(t: float) -> float:
    """Ease out, overshooting by a tenth before settling."""
    t = clamp(t) - 1
    return 1 + t * t * (2.7 * t + 1.7)


def wave(seconds: float, period: float) -> float:
    return math.sin(seconds * math.tau / period)


class Tween:
    """A value that takes a fixed time to reach each new target."""

    def __init__(self, value: float = 0.0, seconds: float = 0.3, ease: Ease = quad_out) -> None:
        self.target = self._start = value
        self._seconds = self._elapsed = seconds
        self._ease = ease

    @property
    def done(self) -> bool:
        return self._elapsed >= self._seconds

    @property
    def value(self) -> float:
        if self.done:
            return self.target
        return self._start + (self.target - self._start) * self._ease(self._elapsed / self._seconds)

    def to(self, target: float) -> None:
        """Start moving from the current value to a new target. Naming the same target again changes nothing."""
        if target != self.target:
            self._start, self.target, self._elapsed = self.value, target, 0.0

    def snap(self, value: float) -> None:
        self.target, self._elapsed = value, self._seconds

    def update(self, dt: float) -> None:
        self._elapsed += dt


class Spring:
    """A value that wobbles to its target. It is solved exactly, so a long frame cannot upset it."""

    def __init__(self, value: float = 0.0, hertz: float = 3.5, damping: float = 0.45) -> None:
        self.value = self.target = value
        self._speed = 0.0
        self._decay = math.tau * hertz * damping
        self._turn = math.tau * hertz * math.sqrt(1 - min(damping, 0.999) ** 2)

    def kick(self, distance: float) -> None:
        """Knock it so that, undamped, it would swing this far."""
        self._speed += distance * self._turn

    def update(self, dt: float) -> None:
        offset = self.value - self.target
        if abs(offset) < 1e-3 and abs(self._speed) < 1e-2:
            self.value, self._speed = self.target, 0.0
            return
        swing = (self._speed + self._decay * offset) / self._turn
        fade, cos, sin = math.exp(-self._decay * dt), math.cos(self._turn * dt), math.sin(self._turn * dt)
        moved = fade * (offset * cos + swing * sin)
        self.value = self.target + moved
        self._speed = fade * self._turn * (swing * cos - offset * sin) - self._decay * moved
