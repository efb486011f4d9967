"""Dozer walks in his sleep. The ducks steer him with quacks, and must take turns to."""

import math

from game.core.command import TICK, Player, Vec
from game.core.frame import Mark, Subject
from game.core.geometry import along, apart, approached, bearing, turned
from game.core.moves import MoveState
from game.kinds.dog.attacks import PLOD
from game.kinds.dog.dog import DogState
from game.kinds.dog.sleepwalker import SLEEPWALKER, SleepwalkerProperties, SleepwalkerView
from game.kinds.toys.clock import CLOCK
from game.kinds.toys.clutter import CLUTTER
from game.sim.duck.duck import Duck
from game.sim.things.dog.dog import TURN_RATE
from game.sim.things.dog.earshot import LightSleeper
from game.sim.things.switches.scales import Scales

_CALL, _WRONG_CALL = 0.15, 0.3  # shares of what wakes him: a quack from the duck in his dream, and from the other
_TICKLE = 0.4  # the same, each second that a duck is under his feet
_GIRTH = 90.0  # px that he keeps from walls
_TOES = 110.0  # px ahead at which he feels for an edge
_HEAD_ON = -0.75  # the cosine beyond which a wall stops him, and he does not slide along it
_LANE = 520.0  # px of his way that are shown
_FRAMED_WITHIN = 900.0  # px


class Sleepwalker(LightSleeper[SleepwalkerProperties]):
    kind = SLEEPWALKER

    state: DogState = DogState.SWAYING
    dreams_of: Player = Player.DARLENE
    heading: float = 0.0
    bed: int = 0  # the scales that he lies on or has just got up from

    def connect(self) -> None:
        super().connect()
        self.scales = [thing for thing in self.world.things.values() if isinstance(thing, Scales)]

    @property
    def notice_radius(self) -> float:
        return self.properties.calls

    @property
    def is_busy(self) -> bool:
        return self.state == DogState.SLEEPWALKING

    @property
    def is_solid(self) -> bool:
        """He is not solid while he walks, as he could shove a duck off an edge."""
        return self.state != DogState.SLEEPWALKING

    @property
    def _listens(self) -> bool:
        return self.state != DogState.BARK and not (self.properties.rests and self.story.holds(self.properties.rests))

    def quacked_at(self, duck: Duck) -> None:
        if not self._listens or apart(self, duck) > self.properties.calls:
            return
        if duck.player is not self.dreams_of:
            self.hear(_WRONG_CALL)
            return
        self.heading, self.dreams_of = bearing(self, duck), duck.player.partner
        self._get_up(DogState.SLEEPWALKING)
        self.hear(_CALL)

    def _get_up(self, state: DogState) -> None:
        for scales in self.scales:
            if scales.id == self.bed:
                scales.turn(False)
        self.become(state)

    def act(self) -> None:
        if self.state == DogState.SLEEPWALKING:
            self._walk()
        if self._listens:
            self.hear(sum(self.noise_of(duck) + self._tickle_of(duck) for duck in self.ducks_in_earshot))
        if self._listens or self.state == DogState.BARK:
            self.show_earshot()
            for duck in self.world.ducks:
                if apart(self, duck) < _FRAMED_WITHIN:
                    self.world.hud.keep_in_view(duck.player, Subject(self.x, self.y, self.z, self.radius, 330.0))

    def _tickle_of(self, duck: Duck) -> float:
        is_underfoot = not self.is_solid and apart(self, duck) < self.radius and duck.state is not MoveState.KNOCKED_OUT
        return _TICKLE * TICK * is_underfoot

    def _walk(self) -> None:
        step = self.properties.speed * TICK
        scales = next((it for it in self.scales if it.present and apart(self, it) < it.radius), None)
        if scales and scales.id != self.bed:
            self.move_to(*approached((self.x, self.y), (scales.x, scales.y), step))
            if apart(self, scales) < 1:
                self.bed = scales.id
                self.become(DogState.ASLEEP)
                scales.turn(True)
            return
        self.bed = scales.id if scales else 0
        self.angle = turned(self.angle, self.heading, 2 * TURN_RATE * TICK)
        if not (spot := self._next_spot(step)):
            self.bed = 0
            self.become(DogState.SWAYING)
            return
        self.move_to(*spot)
        self.bump_clocks()
        for clutter in self.clutter_within(self.radius):
            clutter.smash(self)
        lane = Mark(PLOD.name, self.x, self.y, 0.0, 1.0, False, self.heading, 0.0, _LANE, 2 * self.radius, self.z)
        self.world.hud.marks.append(lane)

    def _next_spot(self, step: float) -> Vec | None:
        """Return where one step takes him, or None if an edge or a wall stops him."""
        if abs(self.tub.floor_at(*along(self, self.heading, _TOES)) - self.z) > self.tuning.duck.step:
            return None
        x, y = along(self, self.heading, step)
        for touch in self.tub.touching(x, y, _GIRTH):
            solid, (across, down) = touch.solid, touch.away
            if solid.body or solid.top <= self.z + self.tuning.duck.step or solid.look in (CLUTTER.name, CLOCK.name):
                continue
            if across * math.cos(self.heading) + down * math.sin(self.heading) < _HEAD_ON:
                return None
            overlap = min(_GIRTH - touch.distance, step)
            x, y = x + across * overlap, y + down * overlap
        is_wedged = math.dist((x, y), (self.x, self.y)) < step / 4
        return (x, y) if self.tub.is_inside(x, y) and not is_wedged else None

    def reset(self) -> None:
        self.noise = 0.0
        if self._listens or self.state == DogState.BARK:
            starts = filter(None, (self.placed, self.world.level.objects.get(self.properties.restarts_at)))
            start = min(starts, key=lambda place: apart(place, self.world.nearest_duck(place)))
            self.put_at(start.x, start.y)
            self._get_up(DogState.SWAYING)
            self.bed = 0

    def view(self) -> SleepwalkerView:
        return SleepwalkerView(*self.common(), mud=self.mud, dreams_of=self.dreams_of if self._listens else None)
