"""The raft that both ducks ride. Whatever a duck sprays, the raft is pushed away from it."""

import math

import pymunk

from game.core.command import TICK, Player, Vec
from game.core.events import ThingChanged
from game.core.frame import Subject
from game.core.geometry import apart, approached, bearing, on_arc, turned
from game.core.moves import UPRIGHT
from game.kinds.toys.jet_raft import (
    DECK,
    DRAG,
    JET_RAFT,
    RADIUS,
    THRUST,
    JetRaftEvent,
    JetRaftProperties,
    JetRaftState,
    JetRaftView,
)
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry, place
from game.sim.physics import Solid
from game.sim.things.thing import Thing
from game.sim.things.toys.gliding import glide

_SEATS = {Player.DUSTIN: (-50.0, 34.0), Player.DARLENE: (50.0, 34.0)}  # px from its middle
_BACK_ROW, _ROW_WIDTH, _ELBOW_ROOM = -66.0, 170.0, 34.0  # px: from its middle, in all, and for one duckling
_SEATING_SPEED = 620.0  # px/s, which is more than the raft's own
_BERTH = 300.0  # px from its landmark
_HOP_TIME, _HOP_HEIGHT = 0.7, 110.0  # s and px
_ASHORE = 1.3  # times as far apart as in their seats
_SURROUNDINGS = 380.0  # px kept in view


class JetRaft(Thing[JetRaftProperties, JetRaftState]):
    kind = JET_RAFT
    lets_riders_spray = True

    state: JetRaftState = JetRaftState.WAITING
    vx: float = 0.0
    vy: float = 0.0

    def build(self) -> None:
        self.radius, self.body = RADIUS, pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid = self.tub.post((self.x, self.y), RADIUS, Solid(self.z, self.z + DECK, "raft", self.id, self.body))
        self.berth = self.world.level.objects.get(self.properties.to)

    @property
    def is_busy(self) -> bool:
        return self.state in (JetRaftState.SAILING, JetRaftState.LANDING)

    def tick(self) -> None:
        if self.state == JetRaftState.SAILING:
            self._sail()
        elif self.state == JetRaftState.LANDING:
            self._hop_ashore()
        elif self.state == JetRaftState.WAITING and self._is_ready:
            for duck in self.world.ducks:
                self.world.mount(duck, self)
            self.become(JetRaftState.SAILING)

    @property
    def _is_ready(self) -> bool:
        are_aboard = all(duck.standing_on == self.id and duck.state in UPRIGHT for duck in self.world.ducks)
        return are_aboard and self.story.holds(self.properties.needs)

    @property
    def _has_arrived(self) -> bool:
        if not self.berth or apart(self, self.berth) >= _BERTH:
            return False
        return self.tub.clear_share((self.x, self.y), (self.berth.x, self.berth.y), self.z + _HOP_HEIGHT) == 1

    def _sail(self) -> None:
        flow_x, flow_y = self.tub.flow_at(self.x, self.y)
        self.vx += (flow_x - self.vx) * DRAG * TICK
        self.vy += (flow_y - self.vy) * DRAG * TICK
        for duck in self.world.ducks:
            if duck.stream:
                way = bearing(duck, duck.stream)
                self.vx -= math.cos(way) * THRUST * TICK
                self.vy -= math.sin(way) * THRUST * TICK
        spot, (self.vx, self.vy), bump = glide(self, (self.vx, self.vy), DECK, self.tub)
        self._move_to(*spot)
        if bump:
            self.tub.events.append(ThingChanged(self.id, self.placed.kind, JetRaftEvent.BUMPED, *bump, self.z))
        for duck in self.world.ducks:
            x, y = approached((duck.x, duck.y), self._seat(duck), _SEATING_SPEED * TICK)
            carry(duck, self.tub, x, y, self.z + DECK, "raft")
            duck.facing = turned(
                duck.facing, duck.aim if duck.command.is_aiming else duck.heading, self.tuning.paddle.turn_rate * TICK
            )
            self.world.hud.keep_in_view(duck.player, Subject(self.x, self.y, self.z, _SURROUNDINGS))
        if self._has_arrived:
            self.become(JetRaftState.LANDING, _HOP_TIME)

    def _seat(self, duck: Duck) -> Vec:
        across, down = _SEATS[duck.player]
        return self.x + across, self.y + down

    def duckling_seat(self, duckling: int) -> tuple[float, float, float]:
        """They sit in one row at the back, where they hide neither duck."""
        row = [number for duck in self.world.ducks for number in duck.flock]
        across = (row.index(duckling) - (len(row) - 1) / 2) * min(_ELBOW_ROOM, _ROW_WIDTH / len(row))
        return self.x + across, self.y + _BACK_ROW, self.z + DECK

    def _move_to(self, x: float, y: float) -> None:
        self.body.position = self.x, self.y = x, y

    def _hop_ashore(self) -> None:
        assert self.berth
        share = min(1.0, (self.tub.tick - self.since) * TICK / _HOP_TIME)
        for duck in self.world.ducks:
            x, y = self.berth.x + _SEATS[duck.player][0] * _ASHORE, self.berth.y
            shore = x, y, self.tub.floor_at(x, y)
            carry(duck, self.tub, *on_arc((*self._seat(duck), self.z + DECK), shore, _HOP_HEIGHT, share))
            if self.is_due:
                place(duck, self.tub, *shore)
                duck.safe_spot = shore
        if self.is_due:
            self.vx = self.vy = 0.0
            self.become(JetRaftState.LANDED)
            for duck in self.world.ducks:
                self.world.dismount(duck)
            self.story.run(self.properties.do)

    def unseat(self, duck: Duck) -> None:
        """Go home if a duck is taken off half way, and put the other back where it came aboard."""
        if self.is_busy:
            self.reset()
            if (other := self.world.duck(duck.player.partner)).riding == self.id:
                self.world.dismount(other)
                place(other, self.tub, *other.safe_spot)

    def reset(self) -> None:
        self.vx = self.vy = 0.0
        self._move_to(self.placed.x, self.placed.y)
        if self.state != JetRaftState.WAITING:
            self.become(JetRaftState.WAITING)

    def view(self) -> JetRaftView:
        return JetRaftView(*self.common(), vx=self.vx, vy=self.vy)
