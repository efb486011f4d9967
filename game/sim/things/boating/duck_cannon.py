"""A duck cannon carries its flyer all the way out and back, so that no shot can strand or scald a duck."""

import math

from msgspec import field

from game.core.command import TICK, Button, Player, Vec
from game.core.events import ThingChanged
from game.core.frame import Subject
from game.core.geometry import along, apart, approached, bearing, turn_between, turned
from game.core.i18n import phrase
from game.core.maths import clamp
from game.core.verbs import KnownVerb
from game.kinds.boating.duck_cannon import (
    DUCK_CANNON,
    FLIGHT_RANGE,
    DuckCannonEvent,
    DuckCannonProperties,
    DuckCannonState,
    DuckCannonView,
)
from game.sim.boat.gun import Point3
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.boating.dive_ring import DiveRing
from game.sim.things.thing import Tag, Thing

_BEHIND, _MUZZLE, _MUZZLE_HEIGHT = 84.0, 62.0, 58.0  # px from the swivel to the gunner and to the flyer
_STRIDE = 12.0  # px that a duck moves toward its seat in a tick
_SWIVEL, _ARC = 1.5, 0.9  # radians/s, and radians either side of its rings
_SETTLING = 0.4  # s before a shot, so that a held trigger does not fire a duck who is still climbing in
_SPEED, _STEERING = 310.0, 90.0  # px/s along the shot and across it
_CRUISE, _CLIMB = 130.0, 0.12  # px above the swivel, and the share of the way there that the flyer rises each tick
_LINED_UP, _CATCH = 80.0, 110.0  # px from a ring's middle, for the dots to turn gold and for a dive to hit
_DIVE_TIME, _BOUNCE_TIME, _TELLING = 0.22, 1.1, 3.5  # s
_BOUNCE_HEIGHT = 260.0  # px
_TUMBLE = 0.3  # radians a tick
_ROOM = 110.0  # px that the camera keeps clear around the cannon and each ring
_DIVE_BUTTONS = (Button.CROUCH, Button.JUMP)


class DuckCannon(Thing[DuckCannonProperties, DuckCannonState]):
    kind = DUCK_CANNON
    tag = Tag.WORK

    state: DuckCannonState = DuckCannonState.EMPTY
    gunner: Player = Player.DUSTIN
    start: Point3 = Point3(0.0, 0.0, 0.0)  # of the dive or the bounce
    ring: int = 0  # that the flyer dived for
    was_near: bool = False  # this flight has passed over a ring
    is_on_target: bool = False
    advice: str = ""  # on the last shot
    cards: dict[str, str] = field(default_factory=dict)  # the prompt of each rider, by the duck's tag

    def build(self) -> None:
        self.stand(40, 60)

    def connect(self) -> None:
        rings = (thing for thing in self.world.things.values() if isinstance(thing, DiveRing))
        self.rings = [ring for ring in rings if apart(self, ring.placed) < FLIGHT_RANGE]
        ways = [bearing(self, ring.placed) for ring in self.rings]
        self.ahead = math.atan2(sum(map(math.sin, ways)), sum(map(math.cos, ways)))
        if not self.since and self.state == DuckCannonState.EMPTY:  # a used one keeps its last aim
            self.angle = self.ahead

    @property
    def is_busy(self) -> bool:
        return self.state != DuckCannonState.EMPTY

    @property
    def label(self) -> str:
        return phrase("Take the cannon") if self.state == DuckCannonState.EMPTY else phrase("Climb in")

    @property
    def _wanted(self) -> list[DiveRing]:
        return [ring for ring in self.rings if ring.is_wanted]

    def can_be_worked(self, duck: Duck) -> bool:
        return bool(self._wanted) and self.state in (DuckCannonState.EMPTY, DuckCannonState.MANNED)

    def work(self, duck: Duck) -> None:
        self.world.mount(duck, self)
        if self.state == DuckCannonState.EMPTY:
            self.gunner = duck.player
            self.become(DuckCannonState.MANNED)
        else:
            self.become(DuckCannonState.LOADED, _SETTLING)

    def unseat(self, duck: Duck) -> None:
        self._show_card(duck, "")
        duck.vx = duck.vy = duck.vz = 0.0
        self.gunner, self.is_on_target, self.advice = duck.player.partner, False, ""
        is_manned = self.world.duck(self.gunner).riding == self.id
        self.become(DuckCannonState.MANNED if is_manned else DuckCannonState.EMPTY)

    def tick(self) -> None:
        if self.state == DuckCannonState.EMPTY:
            return
        gunner, flyer = self.world.duck(self.gunner), self.world.duck(self.gunner.partner)
        self._seat(gunner, -_BEHIND, 0.0)
        self._guide(gunner, flyer)
        if self.state == DuckCannonState.FLYING:
            self._fly(flyer)
        elif self.state == DuckCannonState.DIVING:
            self._dive(flyer)
        elif self.state == DuckCannonState.BOUNCING:
            self._bounce(flyer)
        else:
            self._aim(gunner)
            if self.state == DuckCannonState.LOADED:
                self._seat(flyer, _MUZZLE, _MUZZLE_HEIGHT)
                if self.is_due and self._wanted and gunner.command.holds(Button.SPRAY):
                    self.was_near, self.is_on_target, self.advice = False, False, ""
                    self.become(DuckCannonState.FLYING, (FLIGHT_RANGE - _MUZZLE) / _SPEED)
                    return
            self._let_off()

    def _seat(self, duck: Duck, ahead: float, height: float) -> None:
        x, y = approached((duck.x, duck.y), along(self, self.angle, ahead), _STRIDE)
        carry(duck, self.tub, x, y, duck.z + clamp(self.z + height - duck.z, -_STRIDE, _STRIDE), "cannon")
        duck.facing = self.angle

    def _let_off(self) -> None:
        for duck in self.world.ducks:
            if duck.riding == self.id:
                self.world.hud.verbs[duck.player] = KnownVerb.LET_GO.value
                if not self._wanted or (duck.pressed(Button.INTERACT) and duck.since < self.tub.tick):
                    self.world.dismount(duck)

    def _aim(self, gunner: Duck) -> None:
        pad = gunner.command
        if pad.is_aiming or pad.is_moving:
            way = math.atan2(pad.aim_y, pad.aim_x) if pad.is_aiming else math.atan2(pad.move_y, pad.move_x)
            goal = self.ahead + clamp(turn_between(self.ahead, way), -_ARC, _ARC)
            self.angle = turned(self.angle, goal, _SWIVEL * TICK)
        self.is_on_target = any(map(self._would_pass_over, self._wanted))

    def _would_pass_over(self, ring: DiveRing) -> bool:
        there = ring.place_in((apart(self, ring) - _MUZZLE) / _SPEED / TICK)
        return math.dist(there, along(self, self.angle, math.dist(there, (self.x, self.y)))) < _LINED_UP

    def _fly(self, flyer: Duck) -> None:
        cos, sin, (across, down) = math.cos(self.angle), math.sin(self.angle), flyer.command.move
        slip = _STEERING * (down * cos - across * sin)
        x, y = flyer.x + (_SPEED * cos - slip * sin) * TICK, flyer.y + (_SPEED * sin + slip * cos) * TICK
        carry(flyer, self.tub, x, y, flyer.z + (self.z + _CRUISE - flyer.z) * _CLIMB)
        ring = min(self._wanted, key=lambda ring: _gap(flyer, ring), default=None)
        reach = _CATCH * (self.tuning.assists.aim_widening if flyer.assists.aim_help else 1)
        self.ring = ring.id if ring and _gap(flyer, ring) < reach else 0
        self.is_on_target = bool(self.ring)
        self.was_near |= self.is_on_target
        if any(map(flyer.pressed, _DIVE_BUTTONS)):
            self._begin_dive(flyer, phrase("Missed! Dive when the gold rings show."))
        elif self.is_due:
            self.ring = 0
            too_far, wide = phrase("Too far! Press {crouch} to dive."), phrase("Wide! Fire when the dots turn gold.")
            self._begin_dive(flyer, too_far if self.was_near else wide)

    def _begin_dive(self, flyer: Duck, if_missed: str) -> None:
        self.start, self.advice = Point3(flyer.x, flyer.y, flyer.z), "" if self.ring else if_missed
        self.become(DuckCannonState.DIVING, _DIVE_TIME)

    def _dive(self, flyer: Duck) -> None:
        ring, start = next((ring for ring in self._wanted if ring.id == self.ring), None), self.start
        x, y = (ring.x, ring.y) if ring else (start.x, start.y)
        at = self._move(flyer, Point3(x, y, min(start.z, self.tub.floor_at(x, y))), 0.0)
        if not self.is_due:
            return
        if ring:
            ring.take_a_dive()
            self.advice = phrase("It got away! Now it is faster.") if ring.is_wanted else ""
        else:
            self.tub.events.append(ThingChanged(self.id, self.placed.kind, DuckCannonEvent.MISSED, at.x, at.y, at.z))
        self.start, self.is_on_target = at, False
        self.become(DuckCannonState.BOUNCING, _BOUNCE_TIME)

    def _bounce(self, flyer: Duck) -> None:
        """After a hit the flyer comes down in the gunner's place, and the gunner goes into the barrel."""
        ahead, height = (-_BEHIND, 0.0) if self.ring else (_MUZZLE, _MUZZLE_HEIGHT)
        self._move(flyer, Point3(*along(self, self.angle, ahead), self.z + height), _BOUNCE_HEIGHT)
        flyer.facing = math.remainder(flyer.facing + _TUMBLE, math.tau)
        if self.is_due:
            self.gunner = flyer.player if self.ring else self.gunner
            self.become(DuckCannonState.LOADED, _SETTLING)

    def _move(self, flyer: Duck, end: Point3, arc: float) -> Point3:
        at = self.start.toward(end, min(1.0, (self.tub.tick - self.since) / max(1, self.until - self.since)), arc)
        carry(flyer, self.tub, at.x, at.y, at.z)
        return at

    def _guide(self, gunner: Duck, flyer: Duck) -> None:
        """Show the riders their cards, the whole range, and what went wrong with the last shot."""
        hud = self.world.hud
        places: list[Vec] = [along(self, self.ahead, -_BEHIND)]
        for ring in self.rings:
            way, swims = math.radians(ring.properties.heading), ring.properties.swims
            places += [along(ring.placed, way, side * swims) for side in (-1, 1)]
        for duck, card in ((gunner, "fire_friend"), (flyer, "cannonball")):
            if duck.riding == self.id:
                self._show_card(duck, card)
                hud.show_arena(duck.player, *(Subject(x, y, self.z, _ROOM) for x, y in places))
        if self.state == DuckCannonState.MANNED:
            hud.hint = phrase("The cannon needs a duck! Press {interact} to climb in.")
        elif self.advice and (self.tub.tick - self.since) * TICK < _TELLING:
            hud.hint = self.advice

    def _show_card(self, duck: Duck, card: str) -> None:
        shown = self.cards.get(duck.player.tag, "")
        if shown != card:
            if shown:
                duck.prompts.leave(shown)
            if card:
                duck.prompts.enter(card)
            self.cards[duck.player.tag] = card

    def view(self) -> DuckCannonView:
        return DuckCannonView(*self.common(), gunner=self.gunner, is_on_target=self.is_on_target)


def _gap(flyer: Duck, ring: DiveRing) -> float:
    """Players dive when either the duck's shadow or its picture is over the ring."""
    return min(apart(flyer, ring), math.hypot(flyer.x - ring.x, flyer.y - flyer.z - ring.y + ring.z))
