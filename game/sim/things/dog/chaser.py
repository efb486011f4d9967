"""A chase. Dozer gallops along a line behind the pair, and pounces on a duck that lets him come close."""

import math

from game.content.spline import curve_of
from game.core.command import TICK
from game.core.frame import CourseProgress, Mark, Subject
from game.core.geometry import apart, approached, turned
from game.core.maths import clamp
from game.core.moves import MoveState
from game.kinds.dog.attacks import COMING, POUNCE
from game.kinds.dog.chaser import CHASER, ChaserProperties, ChaserView
from game.kinds.dog.dog import DogState
from game.kinds.toys.clutter import ClutterState
from game.sim.duck.duck import Duck
from game.sim.things.dog.dog import BARK_TIME, TURN_RATE, Pouncer

_POUNCE_GAP = 0.6  # of his usual gap
_SLOWEST, _FASTEST = 0.2, 2.4  # of his usual speed
_CHANGE_OF_MIND = 150.0  # px by which the other duck must lag before he is after it instead
_HEAD_START = 2.2  # times his usual gap
_SKID_TIME = 0.5  # s
_CLIMB = 420.0  # px/s, on to a top of another height
_WAY_AHEAD = 560.0  # px of his line that the cameras show beyond a duck
_SWIPE = 50.0  # px beyond his body at which he smashes clutter
_HELD_UP = (DogState.SPRAWLED, DogState.DIGGING)
_LEAST_HOLD, _LOSING_THEM = 0.6, 2.4  # s, and times his usual gap: past both, nothing holds him up any longer
_MERCY, _MOST_MERCY = 0.4, 3  # each catch adds this share to all that holds him up, up to so many times


class Chaser(Pouncer[ChaserProperties]):
    kind = CHASER

    distance: float = 0.0  # along the line
    is_over: bool = False
    catches: int = 0  # since the pair reached a new checkpoint
    flag: int = 0  # that checkpoint

    def build(self) -> None:
        super().build()
        self.line = curve_of(self.placed)

    @property
    def is_busy(self) -> bool:
        return not self.is_over

    def appear(self) -> None:
        if not self.is_over:
            self._set_off(DogState.ALERTED)

    def reset(self) -> None:
        if self.chased:
            self._set_off(DogState.BARK)

    def _set_off(self, state: DogState) -> None:
        last = min(self.world.ducks, key=self._distance_of)
        self.chased = last.player
        self.distance = max(0.0, self._distance_of(last) - self.properties.gap * _HEAD_START)
        self.put_at(*self.line.at(self.distance))
        self.z, self.angle = self.tub.floor_at(self.x, self.y), self.line.heading(self.distance)
        self.become(state, 2 * BARK_TIME)

    def _distance_of(self, duck: Duck) -> float:
        return self.line.nearest(duck.x, duck.y)

    def act(self) -> None:
        if self.is_over:
            return
        if self.flag != self.world.progress.checkpoint:
            self.flag, self.catches = self.world.progress.checkpoint, 0
        distances = {duck.player: self._distance_of(duck) for duck in self.world.ducks}
        last, ends = min(distances.values()), self.properties.ends
        if self.chased is None or (self.story.holds(ends) if ends else last >= self.line.length):
            self._run_out()
            return
        if distances[self.chased] > last + _CHANGE_OF_MIND and self.state == DogState.CHASING:
            self.chased = self.chased.partner
        self._hunt(self.world.duck(self.chased), distances[self.chased] - self.distance, last - self.distance)
        self.world.hud.course = CourseProgress(last / self.line.length, "", self.distance / self.line.length)
        for player, distance in distances.items():
            ahead = self.line.at(min(self.line.length, distance + _WAY_AHEAD))
            self.world.hud.keep_in_view(player, Subject(*ahead, self.z))

    @property
    def _mercy(self) -> float:
        """How many times longer than usual he is held up, and slower than usual he closes in."""
        return 1 + _MERCY * min(self.catches, _MOST_MERCY)

    def _hunt(self, duck: Duck, lead: float, least_lead: float) -> None:
        """`lead` is how far ahead of him the duck is, and `least_lead` how far the hindmost is."""
        usual = self.properties.gap
        if self.is_pouncing:
            caught = self.pounce(duck)
            if any(not duck.is_shielded and duck.state is not MoveState.DODGING for duck in caught):
                self.world.send_both_back(POUNCE.name)
                self.catches += 1
            self.distance = self.line.nearest(self.x, self.y)
            if not self.is_pouncing and self.crash():
                self.become(DogState.SPRAWLED, self.properties.sprawls / 2)
        elif self.state == DogState.SPRAWLED and self.age < _SKID_TIME:
            self._run(self.properties.speed * (1 - self.age / _SKID_TIME))
        elif self.state != DogState.CHASING:
            is_left_behind = self.state in _HELD_UP and self.age > _LEAST_HOLD and least_lead > usual * _LOSING_THEM
            if self.is_due or is_left_behind:
                self._smash()
                self.become(DogState.CHASING)
        elif self.slips():
            self.become(DogState.SPRAWLED, self.properties.sprawls * self._mercy)
        elif toy := next((it for it in self.clutter_within(self.radius + _SWIPE) if it.properties.holds), None):
            toy.become(ClutterState.SHAKING)
            self.become(DogState.DIGGING, toy.properties.holds * self._mercy)
        elif lead > usual * (1.0 if self._must_be_fair else _POUNCE_GAP):
            eagerness = _SLOWEST + (1 - _SLOWEST) * (lead / usual - _POUNCE_GAP) / (1 - _POUNCE_GAP)
            self._run(self.properties.speed * min(_FASTEST, eagerness / self._mercy))
        elif self._must_be_fair:
            self.become(DogState.PANTING, BARK_TIME)
        else:
            self.begin_pounce(duck)

    def _smash(self) -> None:
        """Smash what he has run into. What holds him up goes only once he has torn at it, or has given up the chase."""
        for it in self.clutter_within(self.radius + _SWIPE):
            if not self.chased or it.state == ClutterState.SHAKING or not (it.properties.holds or it.properties.sturdy):
                it.smash(self)

    @property
    def _must_be_fair(self) -> bool:
        """Whether he must keep his distance, because a duck is talking or picking itself up after a fall."""
        is_down = (duck.shield or duck.state is MoveState.KNOCKED_OUT for duck in self.world.ducks)
        return self.world.conversation is not None or any(is_down)

    def _run(self, speed: float) -> None:
        self.distance = min(self.line.length, self.distance + speed * TICK)
        self.angle = turned(self.angle, self.line.heading(self.distance), 2 * TURN_RATE * TICK)
        # After a pounce he is off his line, and makes his way back.
        most = (speed + self.properties.speed) * TICK
        self.move_to(*approached((self.x, self.y), self.line.at(self.distance), most))
        self._smash()
        if (floor := self.tub.floor_at(self.x, self.y)) > self.tub.water or self._is_in_the_bath():
            self.z += clamp(floor - self.z, -_CLIMB * TICK, _CLIMB * TICK)

    def _is_in_the_bath(self) -> bool:
        """Say whether he is over water that he wades through. He leaps over hot water."""
        return all(touch.solid.look != "hot" for touch in self.tub.touching(self.x, self.y, 1))

    def _run_out(self) -> None:
        self.chased = None
        if self.state != DogState.CHASING:
            self.become(DogState.CHASING)
        self._run(self.properties.speed * _FASTEST)
        if math.dist((self.x, self.y), self.line.at(self.line.length)) < 1:
            self.is_over = True
            self.become(DogState.SPRAWLED)
            self.story.run(self.properties.do)

    @property
    def is_solid(self) -> bool:
        """He is never solid, as he could shove a duck off a narrow ledge with no warning."""
        return False

    def marks(self) -> list[Mark]:
        """Return the pounce's mark, and one that shows where he is to a duck that cannot see him."""
        assert self.chased
        near = min(1.0, self.properties.gap / max(1.0, apart(self, self.world.duck(self.chased))))
        return [*super().marks(), Mark(COMING.name, self.x, self.y, self.radius, near, live=False, z=self.z)]

    def view(self) -> ChaserView:
        return ChaserView(*self.common(), mud=self.mud)
