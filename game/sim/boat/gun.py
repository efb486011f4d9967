"""A water cannon, afloat or ashore. It lobs balls of water, each of which counts as a moment of spray."""

import math

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.command import TICK, Button, Command, Player, ticks
from game.core.events import ThingChanged
from game.core.frame import Subject, ThingView
from game.core.geometry import along, apart, bearing, turn_between, turned
from game.core.i18n import phrase
from game.core.maths import hop
from game.kinds.boating.cannon import BALL, BallEvent, BallState, BallView, BarrelView, SightState, SightView
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.things.thing import AnyThing

_RELOAD = ticks(0.18)  # a ball soaks for as long, so that steady fire keeps a wheel turning
_REFILL = 0.3  # s off the trigger for each shot of a tank
_SPLUTTER = ticks(0.7)
_SWIVEL = 13.0  # radians/s
_ASSIST = 0.36  # radians either side: enough for the eight directions of a keyboard
_BALL_SPEED = 1500.0  # px/s
_MUZZLE, _MUZZLE_HEIGHT = 56.0, 44.0  # px from the swivel
_ARC = 0.1  # a ball's rise, as a share of its way
_CHEST = 36.0  # px above a target's foot
_SIGHT_ROOM = 60.0  # px around the sight that the camera keeps clear of the HUD
_IDLE_REACH = 0.72  # of its range, with nothing to aim at
_BARREL, _SIGHT, _FIRST_BALL, _BALLS = 0, 1, 2, 64  # numbers of its parts


class Point3(Struct, frozen=True, array_like=True):
    x: float
    y: float
    z: float

    def toward(self, end: "Point3", flown: float, arc: float) -> "Point3":
        """Return the point that is the share `flown` of the way through a lob that rises by `arc`."""
        x, y, z = (a + (b - a) * flown for a, b in ((self.x, end.x), (self.y, end.y), (self.z, end.z)))
        return Point3(x, y, z + hop(arc, flown))


class Ball(Struct):
    number: int
    start: Point3
    end: Point3
    target: int
    flight: int  # ticks
    age: int = 0


class Gun(Struct):
    aim: float = 0.0
    swivel: Point3 = Point3(0, 0, 0)
    sight: Point3 | None = None  # where a ball would come down, while someone is at the gun
    target: int = 0
    fired_at: int = -_RELOAD
    fired: int = 0
    tank: int = 0  # shots that it holds, or 0 if it never runs dry
    spent: float = 0.0  # shots that are missing from the tank
    dry_for: int = 0  # ticks for which the trigger has been held on an empty tank
    balls: list[Ball] = field(default_factory=list)

    def work(self, mount: AnyThing, gunner: Duck, reach: float, at_rest: float) -> None:
        """Aim and fire for one tick. Either stick aims, and with both let go the gun swings to `at_rest`."""
        self.aim = turned(self.aim, _pointing(gunner.command, at_rest), _SWIVEL * TICK)
        target = self._likeliest(mount, gunner, reach, _ASSIST)
        if not target and gunner.assists.aim_help:
            target = self._likeliest(mount, gunner, reach, _ASSIST * mount.tuning.assists.aim_widening)
        self.target = target.id if target else 0
        x, y = along(self.swivel, self.aim, reach * _IDLE_REACH)
        self.sight = _chest_of(target) if target else Point3(x, y, mount.tub.floor_at(x, y))
        mount.world.hud.keep_in_view(gunner.player, Subject(self.sight.x, self.sight.y, self.sight.z, _SIGHT_ROOM))
        if not gunner.command.holds(Button.SPRAY):
            self.spent, self.dry_for = max(0.0, self.spent - TICK / _REFILL), 0
        elif self.tank and not self.shots:
            self.dry_for += 1
            if self.dry_for % _SPLUTTER == _RELOAD:
                _announce(mount, BallEvent.RAN_DRY, self.swivel)
            if self.dry_for > _SPLUTTER:
                mount.world.hud.hint = phrase("The cannon is empty! Let go of {spray} to fill it.")
        elif mount.tub.tick - self.fired_at >= _RELOAD:
            self.fired_at, self.fired, self.spent = mount.tub.tick, self.fired + 1, self.spent + bool(self.tank)
            muzzle = Point3(*along(self.swivel, self.pointing, _MUZZLE), self.swivel.z + _MUZZLE_HEIGHT)
            flight = max(4, ticks(apart(muzzle, self.sight) / _BALL_SPEED))
            self.balls.append(Ball(_FIRST_BALL + self.fired % _BALLS, muzzle, self.sight, self.target, flight))
            _announce(mount, BallEvent.FIRED, muzzle)

    @property
    def shots(self) -> int:
        return int(self.tank - self.spent)

    @property
    def pointing(self) -> float:
        return bearing(self.swivel, self.sight) if self.sight else self.aim

    def fly(self, mount: AnyThing, gunner: Duck) -> None:
        """Move the balls by one tick. Each follows what it was fired at, so a gunner never has to lead a target."""
        for ball in self.balls:
            ball.age += 1
            target = mount.world.things.get(ball.target)
            if target and ball.age <= ball.flight:
                ball.end = _chest_of(target)
            if ball.age == ball.flight:
                _announce(mount, BallEvent.HIT if target else BallEvent.MISSED, ball.end)
            if target and target.present and ball.age >= ball.flight and target.aim_priority(gunner):
                way = bearing(ball.start, target)
                target.sprayed(gunner, (math.cos(way), math.sin(way)))
        self.balls = [ball for ball in self.balls if ball.age < ball.flight + _RELOAD]

    def parts(self, mount: AnyThing, gunner: Player) -> list[ThingView]:
        at = self.swivel
        parts: list[ThingView] = [
            BarrelView(mount.part_id(_BARREL), at.x, at.y, at.z, Still.STILL, self.fired_at, angle=self.pointing)
        ]
        if self.sight:
            at = self.sight
            state = SightState.LOCKED if self.target else SightState.FREE
            sight = SightView(mount.part_id(_SIGHT), at.x, at.y, at.z, state, angle=self.aim, gunner=gunner)
            parts.append(replace(sight, shots=self.shots, tank=self.tank))
        for ball in self.balls:
            if (flown := ball.age / ball.flight) < 1:
                at = ball.start.toward(ball.end, flown, apart(ball.start, ball.end) * _ARC)
                way = bearing(ball.start, ball.end)
                parts.append(BallView(mount.part_id(ball.number), at.x, at.y, at.z, BallState.FLYING, angle=way))
        return parts

    def _likeliest(self, mount: AnyThing, gunner: Duck, reach: float, assist: float) -> AnyThing | None:
        best, best_score = None, 0.0
        for thing in mount.world.things.awake:
            if (aim_priority := thing.aim_priority(gunner)) and (
                distance := apart(self.swivel, thing)
            ) < reach + thing.radius:
                slack = assist + math.atan2(thing.radius, distance)
                miss = abs(turn_between(self.aim, bearing(self.swivel, thing))) / slack
                if miss < 1 and (score := aim_priority * (2 - miss - distance / reach / 2)) > best_score:
                    best, best_score = thing, score
        return best


def _pointing(command: Command, at_rest: float) -> float:
    if command.is_aiming:
        return math.atan2(command.aim_y, command.aim_x)
    return math.atan2(command.move_y, command.move_x) if command.is_moving else at_rest


def _chest_of(thing: AnyThing) -> Point3:
    return Point3(thing.x, thing.y, thing.z + _CHEST)


def _announce(mount: AnyThing, event: BallEvent, at: Point3) -> None:
    mount.tub.events.append(ThingChanged(mount.part_id(_FIRST_BALL), BALL.name, event, at.x, at.y, at.z))
