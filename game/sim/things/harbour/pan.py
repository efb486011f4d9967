"""A pan of the scales weighs its ducks and ducklings against those on the other pan, and rises if it is the lighter."""

from collections.abc import Sequence

import pymunk

from game.core.command import TICK, ticks
from game.core.maths import clamp
from game.kinds.harbour.pan import (
    CARGO_WEIGHT,
    DUCK_WEIGHT,
    DUCKLING_WEIGHT,
    PAN,
    PAN_HALF,
    PanProperties,
    PanView,
    spots_on,
)
from game.sim.physics import Solid
from game.sim.things.flock.work_place import WorkPlace
from game.sim.things.story.resting_place import Place

_LOW, _LEVEL = 16.0, 70.0  # px above the ground: a step for a duck with a load, and a jump
_THICK = 16.0  # px
_SPEED = 150.0  # px/s
_SINKS_AFTER, _THINKS_FOR, _LEVELS_AFTER = ticks(0.2), ticks(0.7), ticks(2.5)
_JUMP = 200.0  # px above it within which a duck that jumps still weighs on it


class Pan(WorkPlace[PanProperties]):
    kind = PAN

    height: float = _LEVEL  # px above the ground
    goal: float = _LEVEL
    wish: float = _LEVEL  # where the present loads would take it
    wished_for: int = 0  # ticks
    speed: float = 0.0

    def build(self) -> None:
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.body.position = self.placed.x, self.placed.y
        self.deck = self.solid = Solid(0, 0, PAN.name, self.id, self.body)
        self.deck.shapes.append(pymunk.Poly.create_box(self.body, (2 * PAN_HALF,) * 2))
        super().build()

    def settle(self) -> None:
        self.z = self.tub.floor_at(self.x, self.y) + self.height
        self.deck.bottom, self.deck.top = self.z - _THICK, self.z

    def way_to(self, spot: int) -> Sequence[Place]:
        return [(*spots_on((self.x, self.y), self.properties.wants)[spot], self.z)]

    @property
    def weight(self) -> int:
        reach = PAN_HALF + self.tuning.duck.balance
        ducks = [
            duck
            for duck in self.world.ducks
            if max(abs(duck.x - self.x), abs(duck.y - self.y)) <= reach
            and abs(duck.floor - self.z) < _THICK
            and duck.ground == PAN.name
            and duck.z < self.z + _JUMP
        ]
        ducklings = sum(worker.is_there for worker in self.workers)
        return DUCKLING_WEIGHT * ducklings + sum(DUCK_WEIGHT + CARGO_WEIGHT * duck.burdened for duck in ducks)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.height != _LEVEL

    def tick(self) -> None:
        wish, patience = self._wish()
        self.wished_for, self.wish = self.wished_for + 1 if wish == self.wish else 0, wish
        if self.wished_for >= patience:
            self.goal = wish
        step = clamp(self.goal - self.height, -_SPEED * TICK, _SPEED * TICK)
        self.height, self.speed = self.height + step, abs(step) / (_SPEED * TICK)
        self.settle()
        super().tick()

    def _wish(self) -> tuple[float, int]:
        """Return the height to go to, and the ticks for which the loads must have stayed as they are."""
        other = self.world.things.get(self.properties.other)
        mine, theirs = self.weight, other.weight if isinstance(other, Pan) else 0
        if mine and theirs and mine != theirs:
            return self.properties.top if mine < theirs else _LOW, _THINKS_FOR
        ground = self.z - self.height
        if all(duck.floor <= ground + _LEVEL for duck in self.world.ducks) and self.height == self.goal:
            # An empty pan stays within a jump, or whoever got on first would take it out of the other's reach.
            is_quick = mine > 0 and self.height <= _LEVEL
            return _LOW if mine > theirs else _LEVEL, _SINKS_AFTER if is_quick else _LEVELS_AFTER
        return self.goal, 0

    def reset(self) -> None:
        super().reset()
        self.height = self.goal = self.wish = _LEVEL
        self.settle()

    def view(self) -> PanView:
        return PanView(
            *self.common(), *self.shared_view(), weight=self.weight, other=self.properties.other, speed=self.speed
        )
