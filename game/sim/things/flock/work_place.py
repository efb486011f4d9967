"""A work place takes ducklings out of a duck's flock, runs them to their spots one by one, and gives them back."""

import itertools
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct, field

from game.core.command import TICK, Player, ticks
from game.core.events import ThingChanged
from game.core.geometry import bearing, turned
from game.kinds.flock.work_place import Shift, WorkEvent, WorkPlaceProperties
from game.kinds.story.duckling import DucklingState
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.things.story.duckling import Duckling
from game.sim.things.story.resting_place import Place
from game.sim.things.switches.switch import Switch

if TYPE_CHECKING:
    from game.sim.world import World

P = TypeVar("P", bound=WorkPlaceProperties)

_SAME_HEIGHT = 140.0  # px, which lets a duck quack in the middle of a jump
_LOOKS_OVER = 60.0  # px
_INSET = 48.0  # px that an entrance may lie inside a wall
_STRIDE, _BOUNCE = 90.0, 22.0  # px along and up, of each hop
_TURN_RATE = 14.0  # radians/s
_SCURRY = 480.0  # px/s
_STAGGER = 0.22  # s between two that set off


class Worker(Struct):
    """A duckling on its way to a spot, on it, or on its way back."""

    duckling: int
    spot: int
    start: Place
    sets_off: int  # the tick on which it next moves
    gone: float = 0.0  # px along its way
    is_there: bool = False


class WorkPlace(Switch[P]):
    is_buoyant = True
    plays_in_scenes = True

    shift: Shift = Shift.NONE
    workers: list[Worker] = field(default_factory=list)
    sender: Player | None = None  # whom they come back to
    entrance: int = 0  # by which they went in
    checkpoint: int = 0  # the pair's, when they were sent
    is_called: bool = False  # they leave as soon as they may
    refused_at: int = 0

    def build(self) -> None:
        self.entrances = self.properties.entrances(self.placed)
        self.x, self.y = self.entrances[0]
        self.radius = math.hypot(self.placed.width, self.placed.height) + 120
        self.settle()

    def connect(self) -> None:
        super().connect()
        things = self.world.things  # the map may have been edited since a save
        self.workers = [
            worker
            for worker in self.workers
            if isinstance(things.get(worker.duckling), Duckling) and worker.spot < self.properties.wants
        ]

    def way_to(self, spot: int) -> Sequence[Place]:
        """Return the points by which a duckling gets to a spot, the spot included."""
        raise NotImplementedError

    def spots_in_turn(self) -> Sequence[int]:
        return range(self.properties.wants)

    def all_arrived(self) -> None:
        self.turn(True)

    def may_let_go(self) -> bool:
        return True

    def is_home(self, worker: Worker) -> bool:
        """Say whether a leaving duckling can find its own way to its duck from here."""
        return True

    @property
    def is_spent(self) -> bool:
        return False

    @property
    def is_busy(self) -> bool:
        return self.shift is not Shift.NONE

    def gap_to(self, duck: Duck) -> float:
        return min(math.dist(entrance, (duck.x, duck.y)) for entrance in self.entrances)

    def is_in_reach(self, duck: Duck) -> bool:
        if self.is_spent or (gap := self.gap_to(duck)) > self.properties.reach or abs(duck.z - self.z) > _SAME_HEIGHT:
            return False
        there = self.entrances[self._entrance_for(duck)]
        return gap * (1 - self.tub.clear_share((duck.x, duck.y), there, max(duck.z, self.z) + _LOOKS_OVER)) <= _INSET

    def _entrance_for(self, duck: Duck) -> int:
        return min(range(len(self.entrances)), key=lambda end: math.dist(self.entrances[end], (duck.x, duck.y)))

    def send(self, duck: Duck) -> None:
        """Take the ducklings from the end of the duck's line, the nearest first."""
        self.sender, self.entrance, self.checkpoint = (
            duck.player,
            self._entrance_for(duck),
            self.world.progress.checkpoint,
        )
        crew = [self._duckling(number) for number in duck.flock[-self.properties.wants :]]
        crew.sort(key=lambda duckling: math.dist((duckling.x, duckling.y), self.entrances[self.entrance]))
        for turn, (duckling, spot) in enumerate(zip(crew, self.spots_in_turn(), strict=True)):
            duckling.be_carried(DucklingState.WORKING)
            self.workers.append(Worker(duckling.id, spot, (duckling.x, duckling.y, duckling.z), self._turn_of(turn)))
        self.shift = Shift.GOING
        self.announce(WorkEvent.SENT, (duck.x, duck.y, duck.z))

    def recall(self, duck: Duck) -> None:
        self.sender, self.is_called = duck.player, True
        self.announce(WorkEvent.RECALLED, (duck.x, duck.y, duck.z))

    def refuse(self) -> None:
        self.refused_at = self.tub.tick
        self.announce(WorkEvent.REFUSED, (self.x, self.y, self.z))

    def announce(self, event: WorkEvent, at: Place) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, event, *at))

    def tick(self) -> None:
        if self.shift is Shift.NONE:
            return
        if self.shift is not Shift.LEAVING and (self.is_called or self._is_deserted()) and self.may_let_go():
            self.knock_off()
        for worker in self.workers.copy():
            self._move(worker)
        if self.shift is Shift.GOING and all(worker.is_there for worker in self.workers):
            self.shift = Shift.WORKING
            self.all_arrived()
        elif not self.workers:
            self.shift, self.sender, self.is_called = Shift.NONE, None, False

    def _is_deserted(self) -> bool:
        """Say whether the pair has moved on, or something else has taken one of the ducklings."""
        progress = self.world.progress
        crew = [self._duckling(worker.duckling) for worker in self.workers]
        return (
            progress.checkpoint != self.checkpoint
            or progress.complete
            or min(map(self.gap_to, self.world.ducks)) > max(self.properties.leash, self.properties.reach)
            or sum(one.present and one.state == DucklingState.WORKING for one in crew) != self.properties.wants
        )

    def knock_off(self) -> None:
        """Have the ducklings leave, the last to come first."""
        self.shift = Shift.LEAVING
        for turn, worker in enumerate(reversed(self.workers)):
            worker.sets_off = self._turn_of(turn / 2)
        self.let_go()

    def let_go(self) -> None:
        self.turn(False)

    def _turn_of(self, turn: float) -> int:
        return self.tub.tick + ticks(_STAGGER * turn)

    def _move(self, worker: Worker) -> None:
        duckling, is_leaving = self._duckling(worker.duckling), self.shift is Shift.LEAVING
        duckling.speed = 0.0
        if self.tub.tick < worker.sets_off:
            return
        if is_leaving and self.is_home(worker):
            self._release(worker)
            return
        way = [worker.start, *self.way_to(worker.spot)]
        length = length_of(way)
        step = _SCURRY * TICK
        worker.gone = min(length, max(0.0, worker.gone + (-step if is_leaving else step)))
        x, y, z = _point_on(way, worker.gone)
        if worker.gone < length:
            heading, duckling.speed = math.atan2(y - duckling.y, x - duckling.x), 1.0
            z += _BOUNCE * abs(math.sin(math.pi * (length - worker.gone) / _STRIDE))
        else:
            heading = bearing(duckling, self.world.nearest_duck(duckling))
            if not worker.is_there:
                self.announce(WorkEvent.FILLED, (x, y, z))
        worker.is_there = worker.gone == length
        duckling.angle = turned(duckling.angle, heading, _TURN_RATE * TICK)
        duckling.seat_at(x, y, z)

    def _release(self, worker: Worker) -> None:
        self.workers.remove(worker)
        duckling = self._duckling(worker.duckling)
        if duckling.present and duckling.state in (DucklingState.WORKING, DucklingState.FOLLOWING):
            duckling.join(self.world.duck(self.sender or Player.DUSTIN))

    def _duckling(self, number: int) -> Duckling:
        duckling = self.world.things[number]
        assert isinstance(duckling, Duckling)
        return duckling

    def reset(self) -> None:
        if self.shift is not Shift.NONE:
            self.let_go()
        for worker in self.workers.copy():
            self._release(worker)
        self.shift, self.sender, self.is_called = Shift.NONE, None, False

    def vanish(self) -> None:
        self.reset()

    def shared_view(self) -> tuple[int, Shift, tuple[int, ...], Player | None, int, bool]:
        """Return the fields that `WorkPlaceView` adds."""
        filled = tuple(worker.spot for worker in self.workers if worker.is_there)
        return self.properties.wants, self.shift, filled, self.sender, self.refused_at, self.is_spent

    @property
    def is_on(self) -> bool:
        return self.state == SwitchState.ON


def work_places(world: "World") -> list[WorkPlace[WorkPlaceProperties]]:
    """Return those that are near a duck or have ducklings."""
    return [thing for thing in world.things.awake if isinstance(thing, WorkPlace)]


def place_at(duck: Duck, world: "World") -> WorkPlace[WorkPlaceProperties] | None:
    """Return the nearest place that has the duck in its reach."""
    near = (place for place in work_places(world) if place.is_in_reach(duck))
    return min(near, key=lambda place: place.gap_to(duck), default=None)


def length_of(way: Sequence[Place]) -> float:
    return sum(math.dist(a[:2], b[:2]) for a, b in itertools.pairwise(way))


def _point_on(way: Sequence[Place], gone: float) -> Place:
    for a, b in itertools.pairwise(way):
        if gone < (length := math.dist(a[:2], b[:2])):
            x, y, z = (start + (end - start) * gone / length for start, end in zip(a, b, strict=True))
            return x, y, z
        gone -= length
    return way[-1]
