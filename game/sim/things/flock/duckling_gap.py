"""Ducklings slip through a gap to press the button at its far end, or to bring back what lies there."""

import math
from collections.abc import Sequence

from game.content.spline import curve_of
from game.core.command import Vec, ticks
from game.kinds.flock.duckling_gap import DUCKLING_GAP, DucklingGapProperties, DucklingGapView
from game.kinds.flock.duckling_plate import PLATE_TOP
from game.kinds.flock.work_place import Shift, ring_of
from game.kinds.story.duckling import DucklingState
from game.kinds.toys.cargo import CargoState
from game.kinds.toys.tool import ToolState
from game.sim.things.flock.work_place import Worker, WorkPlace
from game.sim.things.story.duckling import Duckling
from game.sim.things.story.resting_place import Place
from game.sim.things.thing import AnyThing

_PIECE, _MOST_PIECES = 48.0, 40  # px of the curve that count as straight
_PAUSE = 0.5  # s at the far end
_OVERHEAD = 34.0  # px at which a duckling carries something
_DOORSTEP = 70.0  # px in front of the arch, where they put it down
_LYING = (CargoState.RESTING, ToolState.RESTING, DucklingState.LOST)


class DucklingGap(WorkPlace[DucklingGapProperties]):
    kind = DUCKLING_GAP

    is_carrying: bool = False

    def build(self) -> None:
        self.curve = curve = curve_of(self.placed)
        pieces = min(_MOST_PIECES, math.ceil(curve.length / _PIECE))
        self.points = [curve.at(curve.length * piece / pieces) for piece in range(pieces)]
        self.far_end = curve.at(curve.length)
        super().build()

    def settle(self) -> None:
        self.z, self.far_z = self.tub.floor_at(*self.curve.at(-_DOORSTEP)), self.tub.floor_at(*self.far_end)

    def way_to(self, spot: int) -> Sequence[Place]:
        rise = (self.far_z - self.z) / len(self.points)
        last = (
            *ring_of(self.far_end, self.properties.wants)[spot],
            self.far_z + PLATE_TOP * (not self.properties.fetches),
        )
        return [*((x, y, self.z + rise * piece) for piece, (x, y) in enumerate(self.points)), last]

    @property
    def is_spent(self) -> bool:
        return self.is_on and not self.properties.holds

    @property
    def is_busy(self) -> bool:
        return super().is_busy or (self.is_on and self.properties.seconds > 0)

    def all_arrived(self) -> None:
        if self.properties.fetches:
            self.is_carrying = True
        else:
            self.turn(True, self.properties.seconds)
        if not self.properties.holds:
            self.knock_off()
            for worker in self.workers:
                worker.sets_off += ticks(_PAUSE)

    def let_go(self) -> None:
        if self.properties.holds:
            self.turn(False)

    def is_home(self, worker: Worker) -> bool:
        return worker.gone <= math.dist(worker.start[:2], self.points[0])

    def tick(self) -> None:
        super().tick()
        if self.is_on and self.properties.seconds and self.is_due:
            self.turn(False)
        prize = self._prize()
        if self.is_carrying and self.shift is Shift.NONE:
            self._deliver(prize)
        elif self.is_carrying and prize:
            bearer = self.world.things[self.workers[0].duckling]
            self._put(prize, bearer.x, bearer.y + 1, bearer.z + _OVERHEAD)
        elif self.is_on and prize and (prize.x, prize.y) == (prize.placed.x, prize.placed.y):
            self._set_down(prize, self.curve.at(-_DOORSTEP))  # going back to a checkpoint has put it out of reach

    def _prize(self) -> AnyThing | None:
        """Return what they fetch, unless a duck has it already."""
        prize = self.world.things.get(self.properties.fetches)
        return prize if prize and prize.present and prize.state in _LYING else None

    def _deliver(self, prize: AnyThing | None) -> None:
        self.is_carrying = False
        self.turn(True)
        if prize:
            self._set_down(prize, self.curve.at(-_DOORSTEP))
        if isinstance(prize, Duckling):
            prize.join(self.world.nearest_duck(prize))

    def _set_down(self, prize: AnyThing, at: Vec) -> None:
        self._put(prize, *at, self.tub.floor_at(*at))

    def _put(self, prize: AnyThing, x: float, y: float, z: float) -> None:
        prize.x, prize.y, prize.z = x, y, z
        self.world.mark_changed(prize)

    def reset(self) -> None:
        super().reset()
        if self.is_carrying:
            self._deliver(self._prize())

    def view(self) -> DucklingGapView:
        seconds = self.properties.seconds * self.is_on
        left = max(0, self.until - self.tub.tick) / max(1, ticks(seconds)) if seconds else 0.0
        return DucklingGapView(*self.common(), *self.shared_view(), far_z=self.far_z, time_left=left)
