"""A gate that sinks out of the way. Effects open it by name, and switches hold it open."""

from typing import Any

import shapely
from shapely import Point, Polygon

from game.content.level import SKY, TUB_FLOOR, Slab
from game.core.command import TICK, ticks
from game.core.maths import clamp
from game.kinds.switches.door import DOOR, DoorProperties, DoorState, DoorView
from game.kinds.switches.switch import SwitchState
from game.sim.things.thing import Thing

_TRAVEL_TIME = 0.4  # s
_PASSABLE = 0.6  # of the way down


class Door(Thing[DoorProperties, DoorState]):
    kind = DOOR
    plays_in_scenes = True

    state: DoorState = DoorState.CLOSED
    openness: float = 0.0  # 0 is shut and 1 is sunk
    latched: bool = False
    delayed: int = 0  # ticks for which it stays shut, though it is latched

    def build(self) -> None:
        assert isinstance(self.placed.outline, Polygon)
        self.solid = self.tub.slab(Slab(self.placed.outline, TUB_FLOOR, SKY, "door"), self.id)
        self.switches: list[Thing[Any, SwitchState]] = []

    def appear(self) -> None:
        if self._should_be_open:
            self.state, self.openness = DoorState.OPEN, 1.0

    @property
    def _is_held(self) -> bool:
        enough = all if self.properties.needs_all else any
        return bool(self.switches) and enough(
            switch.present and switch.state == SwitchState.ON for switch in self.switches
        )

    @property
    def _should_be_open(self) -> bool:
        if self.delayed:
            return False
        return self.latched or self.story.doors.get(self.placed.name, self.properties.open) or self._is_held

    @property
    def is_solid(self) -> bool:
        return self.state == DoorState.CLOSED or self.openness < _PASSABLE

    @property
    def is_busy(self) -> bool:
        return self.delayed > 0 or self.openness != float(self._should_be_open)

    def tick(self) -> None:
        self.delayed = max(0, self.delayed - 1)
        if self.properties.stays and not self.latched and self._is_held:
            self.latched, self.delayed = True, ticks(self.properties.delay)
            self.story.run(self.properties.do)
        if self._should_be_open:
            if self.state == DoorState.CLOSED:
                self.become(DoorState.OPEN)
                self.world.point_out(self)
        elif self.state == DoorState.OPEN and not self._has_a_duck_in_it():
            self.become(DoorState.CLOSED)
        if self.openness != (goal := float(self.state == DoorState.OPEN)):
            self.openness = clamp(self.openness + (1 if goal else -1) * TICK / _TRAVEL_TIME)
            self.update_solid()

    def _has_a_duck_in_it(self) -> bool:
        reach = self.tuning.duck.radius - 1
        return any(shapely.dwithin(self.placed.outline, Point(duck.x, duck.y), reach) for duck in self.world.ducks)

    def view(self) -> DoorView:
        return DoorView(*self.common(), openness=self.openness)
