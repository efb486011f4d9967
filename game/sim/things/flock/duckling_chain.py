"""A chain of ducklings is a bridge once its last link is in place."""

import math
from collections.abc import Sequence

import shapely
from msgspec import field

from game.kinds.flock.duckling_chain import (
    DECK,
    DUCKLING_CHAIN,
    HALF_WIDTH,
    DucklingChainProperties,
    DucklingChainView,
    links_of,
)
from game.kinds.flock.work_place import WorkEvent
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.flock.work_place import WorkPlace
from game.sim.things.story.resting_place import Place

_THICKNESS = 24.0  # px
_SEAT = 8.0  # px from the deck down to a duckling's feet


class DucklingChain(WorkPlace[DucklingChainProperties]):
    kind = DUCKLING_CHAIN

    trodden: list[int] = field(default_factory=list)  # the links that have a duck on them

    def build(self) -> None:
        self.links = links_of(self.placed, self.properties.wants)
        self.deck = shapely.buffer(self.placed.outline, HALF_WIDTH, cap_style="flat", join_style="mitre")
        self.solid = self.tub.cut(self.deck, Solid(0.0, 0.0, "towel", self.id))
        super().build()

    def settle(self) -> None:
        assert self.solid
        self.z = max(self.tub.floor_at(*end) for end in self.entrances)
        self.solid.bottom, self.solid.top = self.z + DECK - _THICKNESS, self.z + DECK

    @property
    def is_solid(self) -> bool:
        return self.is_on

    def spots_in_turn(self) -> Sequence[int]:
        """The bridge grows from the end at which it was asked for."""
        return range(self.properties.wants)[:: -1 if self.entrance else 1]

    def way_to(self, spot: int) -> Sequence[Place]:
        links = self.links[spot:][::-1] if self.entrance else self.links[: spot + 1]
        return [(x, y, self.z + DECK - _SEAT) for x, y in (self.entrances[self.entrance], *links)]

    def may_let_go(self) -> bool:
        return not (self.is_on and any(map(self._holds_up, self.world.ducks)))

    def _holds_up(self, duck: Duck) -> bool:
        """Say whether the duck is on the bridge or over it, and would fall or be scalded without it."""
        radius = self.tuning.duck.radius
        if duck.z < self.z or not shapely.dwithin(self.deck, shapely.Point(duck.x, duck.y), radius):
            return False
        floor = self.tub.floor_at(duck.x, duck.y)
        is_hot = any(touch.solid.look == "hot" for touch in self.tub.touching(duck.x, duck.y, 1))
        return floor < self.z - self.tuning.duck.step or (is_hot and floor == self.tub.water)

    def tick(self) -> None:
        super().tick()
        feet = [(duck.x, duck.y) for duck in self.world.ducks if self.is_on and duck.z == self.z + DECK]
        trodden = [n for n, link in enumerate(self.links) if any(math.dist(link, foot) < HALF_WIDTH for foot in feet)]
        for link in trodden:
            if link not in self.trodden:
                self.announce(WorkEvent.TRODDEN, (*self.links[link], self.z))
        self.trodden = trodden

    def view(self) -> DucklingChainView:
        return DucklingChainView(*self.common(), *self.shared_view())
