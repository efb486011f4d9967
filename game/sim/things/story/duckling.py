"""A duckling: lost until found, then in line behind its duck. It is never solid, and never lost again."""

import math

from game.content.rules import Add
from game.core.command import TICK, Player
from game.core.geometry import along, apart, bearing, turned
from game.core.moves import MoveState
from game.kinds.story.duckling import DUCKLING, DucklingProperties, DucklingState, DucklingView
from game.sim.duck.duck import Duck
from game.sim.duck.trail import Crumb
from game.sim.reactions.state import Responder
from game.sim.things.story.resting_place import Place, resting_place
from game.sim.things.thing import AnyThing, Thing

_EAGERNESS = 0.2  # share of the gap to its place that it closes each tick
_HUDDLE = 56.0  # px from the duck, while that rides something
_GOLDEN_ANGLE = 2.4
_FLUTTER_FROM = 120.0  # px from its place: further than this, it flies there over whatever is between
_FLUTTER_HEIGHT = 130.0
_LEFT_BEHIND = 1500.0
_TURN_RATE = 12.0  # radians/s
_LOOK_EVERY = 10  # ticks between checks of its resting place
_NEIGHBOURS = 24  # how many of those ahead in line it keeps clear of
_PANIC = 1.2  # s after a bark in which it hears nothing


class Duckling(Thing[DucklingProperties, DucklingState]):
    kind = DUCKLING
    plays_in_scenes = True
    stays_where_left = True
    is_responsive = True
    is_buoyant = True

    state: DucklingState = DucklingState.LOST
    speed: float = 0.0  # share of a duck's running speed
    is_found: bool = False
    leader: Player | None = None
    refuge: tuple[float, float] = (0.0, 0.0)
    rest: Place | None = None  # across and down from its duck, and the height, while it is not on the trail

    def build(self) -> None:
        self.radius = 18.0

    @property
    def is_busy(self) -> bool:
        return self.state != DucklingState.LOST or not self.properties.lost or bool(self.properties.aboard)

    def tick(self) -> None:
        if self.state == DucklingState.FOLLOWING:
            assert self.leader
            self._follow(self.world.duck(self.leader))
            return
        if self.state in (DucklingState.CARRIED, DucklingState.WORKING) or (self.world.stage and self.properties.lost):
            return
        nearest = self.world.nearest_duck(self)
        if self.state == DucklingState.SCATTERED:
            self._go(*self.refuge, self.tub.floor_at(self.x, self.y))
            if self.is_due:
                self.join(nearest)
        elif not self.properties.lost:
            dustin = self.world.duck(Player.DUSTIN)
            self.x, self.y, self.z, self.is_found = dustin.x, dustin.y, dustin.z, True
            self.join(dustin)
        else:
            if (raft := self.world.things.get(self.properties.aboard)) and raft.present and raft.solid:
                self.seat_at(raft.x, raft.y, raft.solid.top)
            self.angle = turned(self.angle, bearing(self, nearest), _TURN_RATE * TICK / 4)
            if finder := next(filter(self._can_reach, self.world.ducks), None):
                self.join(finder)

    @property
    def responder(self) -> Responder | None:
        named = self.placed.name if self.placed.name in self.tub.tables.cast else ""
        return self.character(named, "duckling")

    def settle(self) -> None:
        if self.state == DucklingState.LOST:
            super().settle()
        elif self.rest and self.leader:
            self._find_rest(self.world.duck(self.leader))

    def seat_at(self, x: float, y: float, z: float) -> None:
        """Let another thing hold the duckling there, whether or not the duckling is awake."""
        if (x, y, z) != (self.x, self.y, self.z):
            self.x, self.y, self.z = x, y, z
            self.world.mark_changed(self)

    def be_carried(self, state: DucklingState = DucklingState.CARRIED) -> None:
        """Let another thing move the duckling from now on, until that thing calls `join`."""
        self._leave_the_line()
        self.become(state)

    def _can_reach(self, duck: Duck) -> bool:
        flock = self.tuning.flock
        return (
            apart(self, duck) <= flock.join_radius
            and abs(duck.z - self.z) <= flock.join_height
            and duck.state is not MoveState.KNOCKED_OUT
            and self.tub.clear_share((self.x, self.y), (duck.x, duck.y), max(self.z, duck.z) + flock.join_height) == 1
        )

    def join(self, duck: Duck) -> None:
        if not self.is_found:
            self.is_found = True
            self.story.apply(Add("ducklings", 1))
            self.story.run(self.properties.do)
        self._leave_the_line()
        self.leader = duck.player
        duck.flock.append(self.id)
        self.become(DucklingState.FOLLOWING)

    def _leave_the_line(self) -> None:
        if self.leader:
            self.world.duck(self.leader).flock.remove(self.id)
        self.leader = self.rest = None

    def _follow(self, duck: Duck) -> None:
        x, y, z = self._place_behind(duck)
        gap = math.hypot(x - self.x, y - self.y)
        if gap > _LEFT_BEHIND or (duck.riding and gap < _FLUTTER_FROM / 4):
            self.x, self.y, self.z = x, y, z
        else:
            self._go(x, y, z + min(_FLUTTER_HEIGHT, gap - _FLUTTER_FROM) if gap > _FLUTTER_FROM else z)

    def _place_behind(self, duck: Duck) -> Place:
        """Return where it belongs: aboard with a duck that rides, on the trail of one that moves, or else at rest."""
        if duck.riding:
            self.rest, place = None, duck.flock.index(self.id)
            if seat := self.world.things[duck.riding].duckling_seat(self.id):
                return seat
            way, huddle = 1 + place * _GOLDEN_ANGLE, _HUDDLE + 2 * place
            room = self.tub.clear_share((duck.x, duck.y), along(duck, way, huddle), duck.z + 60)
            return *along(duck, way, huddle * (1 if room == 1 else room * 0.7)), duck.z
        if duck.speed >= 20 and (crumb := self._crumb(duck, to_rest=False)):
            self.rest = None
            risen = self.tub.floor_at(crumb.x, crumb.y) - crumb.floor if crumb.water != self.tub.water else 0.0
            return crumb.x, crumb.y, crumb.z + risen
        if not self.rest or duck.standing_on or duck.speed >= 20 or (self.tub.tick + self.id) % _LOOK_EVERY == 0:
            self._find_rest(duck)
        assert self.rest
        return duck.x + self.rest[0], duck.y + self.rest[1], self.rest[2]

    def _crumb(self, duck: Duck, *, to_rest: bool) -> Crumb | None:
        return duck.trail.behind(self.tuning.flock.spacing * (duck.flock.index(self.id) + 1.4), to_rest=to_rest)

    def _find_rest(self, duck: Duck) -> None:
        """Keep its resting place if that will still do, or else take its place on the trail or the nearest free one."""
        wishes = [(duck.x + self.rest[0], duck.y + self.rest[1])] if self.rest else []
        if crumb := self._crumb(duck, to_rest=True):
            wishes.append((crumb.x, crumb.y))
        line = [(one, number) for one in self.world.ducks for number in one.flock]
        ahead = line[: [number for _, number in line].index(self.id)][-_NEIGHBOURS:]
        taken = [
            (one.x + other.rest[0], one.y + other.rest[1])
            for one, number in ahead
            if isinstance(other := self.world.things[number], Duckling) and other.rest
        ]
        x, y, z = resting_place(self.world, duck, wishes, taken)
        self.rest = x - duck.x, y - duck.y, z

    def _go(self, x: float, y: float, z: float) -> None:
        dx, dy = x - self.x, y - self.y
        gap = math.hypot(dx, dy)
        step = min(gap * _EAGERNESS, self.tuning.flock.speed * TICK * (gap / 400 if gap > 400 else 1.0))
        if step > 0.2:
            self.angle = turned(self.angle, math.atan2(dy, dx), _TURN_RATE * TICK)
        if gap:
            self.x, self.y = self.x + dx * step / gap, self.y + dy * step / gap
        self.z = z if abs(z - self.z) < 1 else self.z + (z - self.z) * (0.6 if z > self.z else 0.25)
        self.speed = min(1.0, step / (self.tuning.paddle.run_speed * TICK))

    def scatter(self, bark: AnyThing) -> None:
        if self.state == DucklingState.FOLLOWING:
            flock, rng = self.tuning.flock, self.tub.rng
            away, distance = (
                bearing(bark, self) + rng.uniform(-1.3, 1.3),
                flock.scatter_distance * rng.uniform(0.5, 1),
            )
            room = self.tub.clear_share((self.x, self.y), along(self, away, distance), self.z)
            farthest = max(0.0, distance * room - 2 * self.radius)
            spots = (along(self, away, farthest * share / 8) for share in range(8, -1, -1))
            safe = (spot for spot in spots if self.tub.footing(*spot, self.z + 60, self.radius) is not None)
            self.refuge = next(safe, self.world.nearest_duck(self).safe_spot[:2])
            self._leave_the_line()
            self.become(DucklingState.SCATTERED, flock.sulk_time)

    def quacked_at(self, duck: Duck) -> None:
        has_calmed = (self.tub.tick - self.since) * TICK > _PANIC
        if self.state == DucklingState.SCATTERED and has_calmed and apart(self, duck) <= self.tuning.flock.call_radius:
            self.join(duck)

    def vanish(self) -> None:
        self._leave_the_line()

    def appear(self) -> None:
        if self.is_found:
            self.join(self.world.ducks[0])

    def reset(self) -> None:
        if self.state in (DucklingState.SCATTERED, DucklingState.WORKING):
            self.join(self.world.ducks[self.id % 2])

    def view(self) -> DucklingView:
        return DucklingView(*self.common(), speed=self.speed)
