"""A chase. Dozer gallops along a line behind the pair, and pounces on a duck that lets him come close."""

import math
from typing import Annotated

from msgspec import Meta

from game.command import TICK
from game.content.boating import curve_of
from game.content.properties import Properties, Seconds
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.frame import CourseView, Mark
from game.moves import MoveState
from game.plane import apart, approached, turned
from game.sim.duck.duck import Duck
from game.sim.things.dog import BARK_TIME, TURN_RATE, Pouncer

_POUNCE_GAP = 0.6  # of his usual gap
_SLOWEST, _FASTEST = 0.2, 2.0  # of his usual speed
_CHANGE_OF_MIND = 150.0  # px by which the other duck must lag before he is after it instead
_HEAD_START = 2.2  # times his usual gap
_SKID_TIME = 0.5  # s
_CLIMB = 420.0  # px/s, on to a top of another height


class ChaserProperties(Properties, frozen=True, kw_only=True):
    """Dozer chases the pair along this line, and sends both to the checkpoint if he catches either."""

    form = "path"
    speed: Annotated[float, Meta(ge=50, le=900)] = 330.0  # px/s, at his usual gap; less when nearer, more when further
    gap: Annotated[float, Meta(ge=250, le=2000)] = 400.0  # px behind the last duck
    sprawls: Seconds = 4.0  # for which a spill holds him up
    ends: Conditions = Conditions()  # he then gives up, and runs on to the end. With none: once both ducks are past it
    do: Effects = Effects()  # when he is at the end

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", needs=self.ends, repeats=False)


class Chaser(Pouncer[ChaserProperties]):
    declaration = ChaserProperties

    distance: float = 0.0  # along the line
    is_over: bool = False

    def build(self) -> None:
        super().build()
        self.line = curve_of(self.placed)

    @property
    def is_busy(self) -> bool:
        return not self.is_over

    def appear(self) -> None:
        if not self.is_over:
            self._set_off("alerted")

    def reset(self) -> None:
        if self.chased:
            self._set_off("bark")

    def _set_off(self, state: str) -> None:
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
        distances = {duck.player: self._distance_of(duck) for duck in self.world.ducks}
        last, ends = min(distances.values()), self.properties.ends
        if self.chased is None or (self.story.holds(ends) if ends else last >= self.line.length):
            self._run_out()
            return
        if distances[self.chased] > last + _CHANGE_OF_MIND and self.state == "chasing":
            self.chased = self.chased.partner
        self._hunt(self.world.duck(self.chased), distances[self.chased] - self.distance)
        self.world.signs.course = CourseView(last / self.line.length, "", self.distance / self.line.length)

    def _hunt(self, duck: Duck, lead: float) -> None:
        usual = self.properties.gap
        if self.state.startswith("pounce"):
            caught = self.pounce(duck)
            if any(not duck.is_shielded and duck.state is not MoveState.DODGING for duck in caught):
                self.world.send_both_back("pounce")
            self.distance = self.line.nearest(self.x, self.y)
        elif self.state == "sprawled" and self.age < _SKID_TIME:
            self._run(self.properties.speed * (1 - self.age / _SKID_TIME))
        elif self.state != "chasing":
            if self.is_due:
                self.become("chasing")
        elif self.slips():
            self.become("sprawled", self.properties.sprawls)
        elif lead > usual * (1.0 if self._must_be_fair else _POUNCE_GAP):
            eagerness = _SLOWEST + (1 - _SLOWEST) * (lead / usual - _POUNCE_GAP) / (1 - _POUNCE_GAP)
            self._run(self.properties.speed * min(_FASTEST, eagerness))
        elif self._must_be_fair:
            self.become("panting", BARK_TIME)
        else:
            self.begin_pounce(duck)

    @property
    def _must_be_fair(self) -> bool:
        """He keeps his distance from a duck that is talking, or picking itself up after a fall."""
        is_down = (duck.shield or duck.state is MoveState.KNOCKED_OUT for duck in self.world.ducks)
        return self.world.conversation is not None or any(is_down)

    def _run(self, speed: float) -> None:
        self.distance = min(self.line.length, self.distance + speed * TICK)
        self.angle = turned(self.angle, self.line.heading(self.distance), 2 * TURN_RATE * TICK)
        # After a pounce he is off his line, and makes his way back.
        most = (speed + self.properties.speed) * TICK
        self.move_to(*approached((self.x, self.y), self.line.at(self.distance), most))
        if (floor := self.tub.floor_at(self.x, self.y)) > self.tub.water or self._is_in_the_bath():
            self.z += max(-_CLIMB * TICK, min(_CLIMB * TICK, floor - self.z))

    def _is_in_the_bath(self) -> bool:
        """He leaps over hot water, and wades through any other."""
        return all(touch.solid.look != "hot" for touch in self.tub.touching(self.x, self.y, 1))

    def _run_out(self) -> None:
        self.chased = None
        if self.state != "chasing":
            self.become("chasing")
        self._run(self.properties.speed * _FASTEST)
        if math.dist((self.x, self.y), self.line.at(self.line.length)) < 1:
            self.is_over = True
            self.become("sprawled")
            self.story.run(self.properties.do)

    @property
    def is_solid(self) -> bool:
        """A solid dog could shove a duck off a narrow ledge, with no warning."""
        return False

    def marks(self) -> list[Mark]:
        """The second kind says where he is, for a duck that cannot see him."""
        assert self.chased
        near = min(1.0, self.properties.gap / max(1.0, apart(self, self.world.duck(self.chased))))
        return [*super().marks(), Mark("coming", self.x, self.y, self.radius, near, live=False, z=self.z)]


KINDS = {"chaser": Chaser}
