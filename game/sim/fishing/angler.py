"""A duck's tackle, and the toy fish that swim up to its bobber."""

import math
from typing import Literal

from msgspec import Struct, field

from game.content.tables.tuning import FishingTuning
from game.core.command import TICK, Player, ticks
from game.core.events import FishingCue
from game.core.frame import FishView
from game.core.geometry import along, apart, bearing, turned
from game.sim.fishing.catch import Struggle
from game.sim.physics import Tub

_MOST_VISITORS = 3
_LOCAL_WEIGHT = 14.0
_ARRIVES_FROM = 190.0  # px from the bobber
_WAITS_AT = 120.0  # px: where the others circle while one has its turn
_MOUTH = 26.0  # px from a fish's middle
_GONE_AFTER = 1.2  # s of leaving
_TURN_RATE = 4.0  # radians/s


class Visitor(Struct):
    id: int
    kind: str
    x: float
    y: float
    angle: float
    nibbles: int  # before it bites
    state: Literal["coming", "nibbling", "biting", "hooked", "leaving"] = "coming"
    timer: int = 0

    def leave(self) -> None:
        self.state, self.timer = "leaving", ticks(_GONE_AFTER)

    def swim(self, course: float, speed: float) -> None:
        self.angle = turned(self.angle, course, _TURN_RATE * TICK)
        self.x, self.y = along(self, self.angle, speed * TICK)

    def view(self) -> FishView:
        return FishView(self.id, self.kind, self.x, self.y, self.angle, self.state)


class Angler(Struct):
    x: float  # the bobber
    y: float
    at_spot: bool
    local: str = ""  # a fish that is common just here
    visitors: list[Visitor] = field(default_factory=list)
    next_visit: int = 0  # a tick
    kind: str | None = None
    is_new: bool = False
    is_biggest: bool = False
    struggle: Struggle | None = None

    @property
    def suitor(self) -> Visitor | None:
        """The fish whose turn it is at the bobber."""
        return next((visitor for visitor in self.visitors if visitor.state != "leaving"), None)

    def lure(self, tub: Tub) -> None:
        if tub.tick < self.next_visit or len(self.visitors) >= _MOST_VISITORS:
            return
        table = tub.tables.fish
        weights = [
            _LOCAL_WEIGHT if kind == self.local else row.at_spot if self.at_spot else row.open_water
            for kind, row in table.items()
        ]
        kind, side = tub.rng.choices(list(table), weights)[0], tub.rng.uniform(0, math.tau)
        room = tub.clear_share((self.x, self.y), along(self, side, _ARRIVES_FROM), tub.water)
        x, y = along(self, side, _ARRIVES_FROM * room * 0.9)
        nibbles = 0 if table[kind].trash else tub.rng.randint(1, 3)
        self.visitors.append(Visitor(tub.tick, kind, x, y, side + math.pi, nibbles))
        self.next_visit = tub.tick + ticks(tub.rng.uniform(0.8, 1.8))

    def let_fish_swim(self, player: Player, rules: FishingTuning, tub: Tub) -> None:
        suitor = self.suitor
        for visitor in self.visitors:
            visitor.timer = max(0, visitor.timer - 1)
            if visitor.state == "leaving":
                visitor.swim(bearing(self, visitor), rules.swim_speed * 1.8)
            elif visitor is suitor:
                self._court(visitor, player, rules, tub)
            else:
                outward = (_WAITS_AT - apart(self, visitor)) / _WAITS_AT
                visitor.swim(bearing(visitor, self) + math.pi / 2 * (1 + outward), rules.swim_speed * 0.6)
        self.visitors = [visitor for visitor in self.visitors if visitor.state != "leaving" or visitor.timer]

    def _court(self, fish: Visitor, player: Player, rules: FishingTuning, tub: Tub) -> None:
        if fish.state == "hooked":
            fish.angle += 9 * TICK
            fish.x, fish.y = along(self, fish.angle - 2.2, _MOUTH)
        elif fish.state == "coming" and apart(fish, self) > _MOUTH:
            fish.swim(bearing(fish, self), rules.swim_speed * min(1.0, 0.4 + apart(fish, self) / _WAITS_AT))
        elif fish.timer:
            fish.swim(bearing(fish, self), 0)
        elif fish.state == "biting":
            fish.leave()
            tub.events.append(FishingCue(player, "missed"))
        elif fish.nibbles:
            fish.state, fish.nibbles = "nibbling", fish.nibbles - 1
            fish.timer = ticks(rules.nibble_time * tub.rng.uniform(0.8, 1.4))
            tub.events.append(FishingCue(player, "nibble"))
        else:
            fish.state, fish.timer = "biting", ticks(rules.bite_time)
            tub.events.append(FishingCue(player, "bite"))

    def reel_in(self) -> None:
        self.struggle = None
        self.visitors = [visitor for visitor in self.visitors if visitor.state != "hooked"]
        for visitor in self.visitors:
            visitor.leave()
