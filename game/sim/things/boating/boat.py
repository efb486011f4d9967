"""A boat that rides its course with one duck at the helm, the other at the cannon, and the flock in its wake."""

import math
from typing import TypeVar

from msgspec import field

from game.content.level import TUB_FLOOR
from game.content.rules import folded
from game.core.command import Player, ticks
from game.core.events import Placed, ThingChanged
from game.core.frame import CourseProgress, ThingView
from game.core.geometry import along
from game.core.i18n import phrase
from game.core.maths import clamp
from game.kinds.boating.boat import BOAT, CANNON_SEAT, DECK, BoatEvent, BoatProperties, BoatState, BoatView, course_of
from game.kinds.boating.cannon import CANNON_RANGE
from game.sim.boat import states
from game.sim.boat.crew import Crew
from game.sim.boat.deck import Deck
from game.sim.boat.gun import Gun
from game.sim.boat.hull import Hull
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.boating.eddy import Eddy
from game.sim.things.boating.landing import Landing
from game.sim.things.boating.ramp import Ramp
from game.sim.things.thing import AnyThing, Tag, Thing

_GRACE = 1.5  # s after a bump in which another costs nothing
_ONE_OBSTACLE = 260.0  # px along the course: the boat's length, and so as far as it gets while touching one thing
_SWAMPED_TIME = 1.8  # s
_BESIDE = 400.0  # px beyond its edge within which something belongs to a course
_LOOK_AHEAD = 310.0  # px along the course that the cameras centre on
_MOORED_POSTS = ((-84, 76), (0, 76), (88, 58))  # px ahead of its middle, and radius
_RECOIL = 240.0  # px/s at which a shot kicks a gliding boat back up
_MOUNT = 14.0  # px from the deck up to the cannon's swivel
T = TypeVar("T", bound=AnyThing)


class Boat(Thing[BoatProperties, BoatState]):
    """The boat. `states.STATES` holds what it does in each of its states."""

    kind = BOAT
    tag = Tag.WORK
    verb = phrase("All aboard")
    has_parts = True

    state: BoatState = BoatState.ADRIFT
    speed: float = 0.0  # share of the current's speed
    hull: Hull = field(default_factory=Hull)
    gun: Gun = field(default_factory=Gun)
    crew: Crew = field(default_factory=Crew)
    furthest: float = 0.0  # px along the course, so that a rebound passes nothing twice
    twirl: float = 0.0  # radians that it has been spun round
    hearts: int = 0
    safe_until: int = 0
    bound_for: int = 0  # the landing where it lies or will next stop, counted along the course
    checkpoint: int = 0  # the last one that mended it
    bumped_at: float | None = (
        None  # px along the course at which an obstacle last cost it a heart, or it left a backwater
    )
    swaps: int = 0  # times that the crew has changed places, besides at eddies
    is_becalmed: bool = False
    is_gliding: bool = False

    def build(self) -> None:
        self.curve, self.course = course_of(self.world.level, self.id)
        self.radius, self.gun.tank = 130.0, self.properties.tank
        self.tie_up()

    def connect(self) -> None:
        self.landings, self.eddies, self.ramps = self.beside(Landing), self.beside(Eddy), self.beside(Ramp)
        self.crew.flock = [number for number in self.crew.flock if number in self.world.things]  # the map may be edited
        for distance, ramp in self.ramps:
            ramp.angle = self.curve.heading(distance)

    def appear(self) -> None:
        self.state = BoatState.ADRIFT

    def reset(self) -> None:
        self.state = BoatState.ADRIFT  # so that it comes to the ducks, also when a save is loaded between two ticks

    def beside(self, kind: type[T]) -> list[tuple[float, T]]:
        """Return the things of that kind along the course, in order, each with its distance."""
        found = [(self.curve.locate(t.x, t.y), t) for t in self.world.things.values() if isinstance(t, kind)]
        near = [(distance, t) for (distance, aside), t in found if abs(aside) < self.course.width / 2 + _BESIDE]
        return sorted(near, key=lambda pair: pair[0])

    @property
    def is_busy(self) -> bool:
        return True

    @property
    def is_solid(self) -> bool:
        return self.state == BoatState.MOORED

    @property
    def is_under_way(self) -> bool:
        return self.state in (BoatState.SAILING, BoatState.SPINNING, BoatState.FALLING)

    @property
    def landing(self) -> Landing | None:
        return self.landings[self.bound_for][1] if self.bound_for < len(self.landings) else None

    @property
    def is_ready(self) -> bool:
        """Whether the boat may cast off, which it never may at its last landing."""
        landing = self.landing if self.bound_for + 1 < len(self.landings) else None
        return self.state == BoatState.MOORED and landing is not None and self.story.holds(landing.properties.needs)

    @property
    def deck(self) -> Deck:
        return Deck(self.x, self.y, self.z, self.angle)

    @property
    def helm(self) -> Duck:
        swaps = self.swaps + sum(distance <= self.furthest for distance, _ in self.eddies)
        return self.world.duck(Player((swaps + (self.properties.helm == "darlene")) % 2 + 1))

    @property
    def gunner(self) -> Duck:
        return self.world.duck(self.helm.player.partner)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.is_ready

    def work(self, duck: Duck) -> None:
        self.world.mount(duck, self)
        self.announce(BoatEvent.HOPPED)

    def unseat(self, duck: Duck) -> None:
        self.crew.dismiss(self, duck)

    def tick(self) -> None:
        moved = [event for event in self.tub.events if isinstance(event, Placed) and event.why in states.MOVES_IT]
        if moved or self.state == BoatState.ADRIFT:
            states.come_to(self, self.world.duck(moved[0].player if moved else Player.DUSTIN))
        states.STATES[self.state](self)
        was = self.deck
        self.take_its_place()
        if self.state == BoatState.UNLOADING:
            self.crew.seat_the_rest(self, was)
        elif self.crew.ride(self, was) and self.state == BoatState.MOORED:
            states.cast_off(self)
        self._work_the_gun()
        if self.state not in (BoatState.MOORED, BoatState.UNLOADING):
            self._show_the_way()

    def take_its_place(self) -> None:
        hull = self.hull
        (self.x, self.y), self.z = self.curve.at(hull.distance, hull.aside), hull.z
        self.angle = math.remainder(self.curve.heading(hull.distance) + hull.yaw + self.twirl, math.tau)
        self.speed, self.furthest = max(0.0, hull.speed) / self.course.speed, max(self.furthest, hull.distance)

    def tie_up(self) -> None:
        """Make the boat a solid that ducks can climb on, where it now lies."""
        if self.solid:
            self.tub.remove(self.solid)
        self.solid = Solid(TUB_FLOOR, self.z + DECK, "boat", self.id)
        for ahead, radius in _MOORED_POSTS:
            self.tub.post(along(self, self.angle, ahead), radius, self.solid)

    def run_into(self) -> None:
        """Bump an obstacle. It costs one heart, however often the boat meets it or those in a row with it."""
        if self.bumped_at is None or self.hull.distance >= self.bumped_at + _ONE_OBSTACLE:
            self.bumped_at = self.hull.distance
            self.bump()

    def spring(self, height: float) -> None:
        """Throw the boat up, and onward if there is a current."""
        self.hull.leap(height)
        if not self.is_becalmed:
            self.hull.speed = max(self.hull.speed, self.course.speed)
        self.announce(BoatEvent.LAUNCHED)

    def swap_posts(self) -> None:
        self.swaps += 1
        if self.state == BoatState.SAILING:
            self.become(BoatState.SPINNING, states.SPIN_TIME)

    def bump(self) -> None:
        if self.tub.tick < self.safe_until or self.state != BoatState.SAILING:
            return
        self.hearts, self.safe_until = self.hearts - 1, self.tub.tick + ticks(_GRACE)
        if any(duck.assists.no_knock_outs for duck in self.world.ducks):
            self.hearts = max(1, self.hearts)
        if self.hearts:
            self.announce(BoatEvent.BUMPED)
        else:
            self.world.progress.knock_outs += 1
            self.become(BoatState.SWAMPED, _SWAMPED_TIME)

    def mend(self, hearts: int = 1) -> None:
        if 0 < self.hearts < self.properties.hearts:
            self.hearts = min(self.properties.hearts, self.hearts + hearts)
            self.announce(BoatEvent.MENDED)

    def announce(self, what: BoatEvent) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, what, self.x, self.y, self.z))

    def _work_the_gun(self) -> None:
        gunner = self.gunner
        self.gun.swivel, self.gun.sight = self.deck.spot((CANNON_SEAT, 0), _MOUNT), None
        if gunner.riding == self.id and self.state not in (BoatState.SWAMPED, BoatState.UNLOADING):
            at_rest = self.gun.aim if self.is_becalmed else self.curve.heading(self.hull.distance)
            self.gun.work(self, gunner, CANNON_RANGE / (2 if self.is_gliding else 1), at_rest)
            if self.is_gliding and self.gun.fired_at == self.tub.tick:
                self.hull.speed = -_RECOIL
        else:
            self.gun.aim = self.angle
        self.gun.fly(self, gunner)

    def _show_the_way(self) -> None:
        hull, hud = self.hull, self.world.hud
        hud.course = CourseProgress(clamp(hull.distance / self.curve.length), "boat")
        if self.state in (BoatState.PLUNGED, BoatState.SOARING):
            focus = self.x, self.y - self.z * 0.7
        else:
            focus = self.curve.at(hull.distance + _LOOK_AHEAD * (not self.is_gliding), hull.aside * 0.2)
        hud.focus.update(dict.fromkeys(Player, focus))

    def parts(self) -> list[ThingView]:
        return self.gun.parts(self, self.gunner.player) if self.state != BoatState.ADRIFT else []

    def view(self) -> BoatView:
        return BoatView(
            *self.common(),
            speed=self.speed,
            hearts=self.hearts,
            most_hearts=self.properties.hearts,
            is_reeling=self.tub.tick < self.safe_until,
            is_becalmed=self.is_becalmed,
            is_gliding=self.is_gliding,
            name=self._name,
        )

    @property
    def _name(self) -> str:
        names, number = self.properties.names.split("|"), self.story.variables.get(folded(self.properties.named_by), 0)
        return names[number - 1].strip() if 0 < number <= len(names) else ""


def nearest_boat(thing: AnyThing) -> Boat | None:
    """Return the boat whose course passes nearest to where the thing was placed."""
    boats = (boat for boat in thing.world.things.values() if isinstance(boat, Boat))
    return min(boats, key=lambda boat: boat.curve.line.distance(thing.placed.outline), default=None)


def boat_under_way(thing: AnyThing) -> Boat | None:
    boat = thing.world.things.get(thing.world.ducks[0].riding)
    return boat if isinstance(boat, Boat) and boat.is_under_way else None
