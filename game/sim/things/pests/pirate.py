"""A pirate flees ahead of the boat and lobs soap at it. As a boss, he takes a new trick to beat in each round."""

import math
from typing import NamedTuple

from msgspec import field

from game.core.command import TICK, Player, Vec, ticks
from game.core.events import BossHealth, ThingChanged
from game.core.frame import Subject, ThingView
from game.core.geometry import apart
from game.core.maths import clamp
from game.kinds.boating.course import HOP_HEIGHT
from game.kinds.pests.pest import PestState
from game.kinds.pests.pirate import BATH_BOMBS, BELLY_FLOPS, PIRATE, SQUIRTS, PirateEvent, PirateProperties, PirateView
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat, boat_under_way
from game.sim.things.pests import soap_bombs
from game.sim.things.pests.pest import Pest
from game.sim.things.pests.soap_bombs import Bomb


class Round(NamedTuple):
    blows: int  # that end it
    weave: float  # s from one side of the course to the other and back
    reload: float  # times his `reload`


_ROUNDS = (Round(6, 5.0, 1.0), Round(4, 9.0, 1.4), Round(3, 7.0, 1.2))
_HEALTH_A_ROUND = 12  # which each round's blows divide
_OPEN_BEFORE, _OPEN_AFTER = ticks(0.8), ticks(0.55)  # his throw, for which the umbrella is down
_SULK = ticks(1.0)
_HEAD_START = ticks(2.5)  # before a boss first throws, so that nobody restarts into a blow
_WINCE, _RALLY = 0.7, 2.2  # s
_FLOP_REACH, _FLOP_HEIGHT, _FLOP_BOUNCE = 170.0, 170.0, 150.0  # px
_ELBOW_ROOM, _SHOVE = 230.0, 420.0  # px within which he fends a boat off, and px/s
_DASH = 14.0  # px a tick
_SAIL = 250.0  # px above the water


class Pirate(Pest[PirateProperties]):
    """He winces until the tick `until`. A restart leaves him as wet as he was."""

    kind = PIRATE
    has_parts = True

    distance: float = 0.0
    aside: float = 0.0
    bombs: list[Bomb] = field(default_factory=list)
    round: int = 1
    blows: int = 0  # in this round
    cross_until: int = 0
    has_come_to_bay: bool = False

    def build(self) -> None:
        self.radius = 92.0

    @property
    def is_boss(self) -> bool:
        return self.properties.rounds > 1

    @property
    def is_busy(self) -> bool:
        """A boss waits for the boat wherever it restarts."""
        return self.state == PestState.FLEEING or bool(self.bombs) or (self.is_boss and self.state == PestState.STILL)

    @property
    def is_spent(self) -> bool:
        return self.blows >= _ROUNDS[self.round - 1].blows

    @property
    def _reload(self) -> int:
        return ticks(self.properties.reload * _ROUNDS[self.round - 1].reload)

    @property
    def _to_throw(self) -> int:
        """Ticks until his next throw."""
        return (self._reload // 2 + self.since - self.tub.tick) % self._reload

    @property
    def is_covered(self) -> bool:
        if not self.is_boss or self.state != PestState.FLEEING:
            return False
        down_for = (_OPEN_BEFORE - self._to_throw) % self._reload
        is_down = down_for < _OPEN_BEFORE + _OPEN_AFTER and self.tub.tick - down_for >= self.cross_until
        return self.round != SQUIRTS or not is_down

    @property
    def wants_a_blow(self) -> bool:
        return self.state == PestState.FLEEING and self.round == BATH_BOMBS and not self.is_spent

    def aim_priority(self, duck: Duck) -> float:
        return (1.5 if self.round == SQUIRTS else 0.6) * (self.state == PestState.FLEEING)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if not self.is_boss:
            self.until = self.tub.tick + ticks(0.1)
            return super().sprayed(duck, way)
        if self.is_due and self.is_covered:
            if self.tub.tick + _SULK > self.cross_until + 1:
                self._announce(PirateEvent.KEPT_DRY)
            self.cross_until = self.tub.tick + _SULK
        elif self.is_due:
            self.cross_until = self.tub.tick + 1
            self.take_a_blow()
        return False

    def take_a_blow(self) -> None:
        self.blows, self.until = self.blows + 1, self.tub.tick + ticks(_WINCE)
        self._announce(PirateEvent.HURT)
        self.story.run(self.properties.hurt)
        if self.is_spent:
            self.bombs.clear()
            if self.round < self.properties.rounds:
                self._rally()
        self._tell_health()

    def _rally(self) -> None:
        self.round, self.blows, self.until = self.round + 1, 0, self.tub.tick + ticks(_RALLY)
        self._announce(PirateEvent.RALLIED)
        self.story.run(self.properties.next_round)
        if boat := boat_under_way(self):
            boat.mend(boat.properties.hearts)
            boat.swap_posts()

    def _tell_health(self) -> None:
        most = _HEALTH_A_ROUND * self.properties.rounds
        lost = _HEALTH_A_ROUND * (self.round - 1) + _HEALTH_A_ROUND * self.blows // _ROUNDS[self.round - 1].blows
        self.vigour = 1 - lost / most
        self.tub.events.append(BossHealth(most - lost, most, self.placed.name or self.placed.kind))

    def reset(self) -> None:
        self.bombs.clear()
        if self.state == PestState.FLEEING:
            self.x, self.y, self.state, self.has_come_to_bay = self.placed.x, self.placed.y, PestState.STILL, False

    def tick(self) -> None:
        boat = boat_under_way(self)
        if boat and self.state == PestState.STILL:
            self._look_out(boat)
        if boat and self.state == PestState.FLEEING:
            self._flee(boat)
            if self.is_boss:
                self._hold_the_stage(boat)
        if self.state == PestState.FLEEING and self.is_spent and (not boat or boat.hull.is_afloat):
            self.become(PestState.BEATEN)  # only now, as a scene would leave a boat hanging in the air
            self.story.run(self.properties.do)
        for bomb in [bomb for bomb in self.bombs if bomb.flown(self.tub.tick) >= 1]:
            self.bombs.remove(bomb)
            soap_bombs.burst(self, bomb, boat)

    def _look_out(self, boat: Boat) -> None:
        """Take flight when the boat comes near, or is put down between him and his last stand."""
        lead, here = self.properties.lead, boat.hull.distance
        if not self.is_boss and apart(self, boat) >= lead + 100:
            return
        distance, aside = boat.curve.locate(self.x, self.y)
        if not self.is_boss or distance - lead - 100 < here < self._last_stand(boat):
            self.distance, self.aside = min(max(distance, here + lead), self._last_stand(boat)), aside
            self.become(PestState.FLEEING)
            if self.is_boss:
                self._tell_health()

    def _last_stand(self, boat: Boat) -> float:
        goal = self.world.level.objects.get(self.properties.to)
        return boat.curve.nearest(goal.x, goal.y) if goal else boat.curve.length

    def _flee(self, boat: Boat) -> None:
        last, half = self._last_stand(boat), boat.course.width / 2
        self.has_come_to_bay |= boat.is_becalmed
        wanted = last if self.has_come_to_bay else min(last, boat.hull.distance + self.properties.lead)
        self.distance += clamp((wanted - self.distance) * 0.15, -_DASH, _DASH)
        swing = math.sin(math.tau * (self.tub.tick - self.since) * TICK / _ROUNDS[self.round - 1].weave)
        lets_it_by = not self.is_boss and last - self.distance <= 2 * self.radius
        self.aside += ((half if lets_it_by else swing * (half - self.radius)) - self.aside) * 0.08
        self.x, self.y = boat.curve.at(self.distance, self.aside)
        is_holding_fire = self.is_spent or (self.is_boss and self.tub.tick < self.since + _HEAD_START)
        if self._to_throw == 0 and not is_holding_fire and self.until - self.tub.tick <= ticks(_WINCE):
            is_desperate = self.has_come_to_bay and 2 * self.blows >= _ROUNDS[self.round - 1].blows
            self.bombs += [soap_bombs.throw(self, boat, lane) for lane in ((0, -1, 1) if is_desperate else (0,))]

    def _hold_the_stage(self, boat: Boat) -> None:
        hull, hud = boat.hull, self.world.hud
        hud.chased, hud.course = boat.helm.player, None
        for player in Player:
            hud.keep_in_view(player, Subject(self.x, self.y, self.z, self.radius, _SAIL))
        is_flopping = hull.rise < 0 and HOP_HEIGHT + 1 < hull.z - self.z < _FLOP_HEIGHT
        if self.round == BELLY_FLOPS and self.is_due and is_flopping and apart(self, boat) < _FLOP_REACH:
            hull.leap(_FLOP_BOUNCE)
            self.take_a_blow()
            self.until = self.tub.tick + ticks(_RALLY)  # so that one jump is one blow
        is_thrown_back = not self.is_due and self.round == BELLY_FLOPS
        if apart(self, boat) < _ELBOW_ROOM and (is_thrown_back or hull.z - self.z <= HOP_HEIGHT):
            hull.speed = -_SHOVE

    def _announce(self, what: PirateEvent) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, what, self.x, self.y, self.z))

    def parts(self) -> list[ThingView]:
        return [view for bomb in self.bombs for view in soap_bombs.views_of(self, bomb)]

    def view(self) -> PirateView:
        return PirateView(
            *self.common(),
            vigour=self.vigour,
            round=self.round * self.is_boss,
            is_covered=self.is_covered,
            is_cross=self.tub.tick < self.cross_until,
            has_come_to_bay=self.has_come_to_bay,
        )
