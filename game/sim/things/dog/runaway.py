"""Dozer slides along a line in his sleep, behind the pair, who must muffle the clocks in his way."""

from game.content.spline import curve_of
from game.core.command import TICK
from game.core.frame import CourseProgress, Subject
from game.core.maths import clamp
from game.kinds.dog.dog import DogState
from game.kinds.dog.runaway import RUNAWAY, RunawayProperties, RunawayView
from game.sim.things.dog.earshot import LightSleeper

_NEAREST = 0.55  # of his usual gap
_FASTEST = 1.6  # of his usual speed
_WAY_AHEAD = 520.0  # px of his line that the cameras show beyond a duck


class Runaway(LightSleeper[RunawayProperties]):
    kind = RUNAWAY

    distance: float = 0.0  # along the line

    def build(self) -> None:
        super().build()
        self.line = curve_of(self.placed)

    @property
    def is_busy(self) -> bool:
        return self.distance < self.line.length

    @property
    def is_solid(self) -> bool:
        return False

    def appear(self) -> None:
        self.reset()

    def reset(self) -> None:
        if self.is_busy:
            self.noise, self.distance = 0.0, max(0.0, self._last_duck - self.properties.gap)
            self.put_at(*self.line.at(self.distance))
            self.z = max(self.tub.floor_at(self.x, self.y), *(duck.floor for duck in self.world.ducks))
            self.become(DogState.ASLEEP)

    @property
    def _last_duck(self) -> float:
        return min(self.line.nearest(duck.x, duck.y) for duck in self.world.ducks)

    def act(self) -> None:
        if not self.is_busy:
            return
        self.show_earshot()
        if self.state == DogState.BARK:
            return
        last, ends, gap = self._last_duck, self.properties.ends, self.properties.gap
        is_let_go = self.story.holds(ends) if ends else last >= self.line.length
        haste = (
            _FASTEST if is_let_go else clamp(((last - self.distance) / gap - _NEAREST) / (1 - _NEAREST), 0, _FASTEST)
        )
        self.distance = min(self.line.length, self.distance + self.properties.speed * haste * TICK)
        self.move_to(*self.line.at(self.distance))
        self.bump_clocks()
        if not is_let_go:
            self.hear(0.0)
        if not self.is_busy:
            self.story.run(self.properties.arrives)
        self.world.hud.course = CourseProgress(last / self.line.length, "", self.distance / self.line.length)
        for duck in self.world.ducks:
            ahead = self.line.at(min(self.line.length, self.line.nearest(duck.x, duck.y) + _WAY_AHEAD))
            self.world.hud.keep_in_view(
                duck.player, Subject(*ahead, self.z), Subject(self.x, self.y, self.z, self.radius)
            )

    def view(self) -> RunawayView:
        return RunawayView(*self.common(), mud=self.mud)
