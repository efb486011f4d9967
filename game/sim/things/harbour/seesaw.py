"""A see-saw. A pound on its pedal throws whoever or whatever is on its seat along an arc."""

import math

import shapely
from msgspec import Struct, field

from game.content.level import TUB_FLOOR
from game.core.command import TICK, Player, ticks
from game.core.events import Launched, ThingChanged
from game.core.frame import Subject, ThingView
from game.core.geometry import Located, Spot, apart, on_arc
from game.core.i18n import phrase
from game.core.maths import clamp
from game.core.moves import LOW, UPRIGHT, MoveState
from game.kinds.harbour.seesaw import (
    BULLSEYE,
    SEESAW,
    SEESAW_SIZE,
    BullseyeEvent,
    BullseyeView,
    DropMarkView,
    SeesawProperties,
    SeesawState,
    SeesawView,
    WeightView,
    ends_of,
)
from game.kinds.kind import Still
from game.kinds.story.npc import NpcState
from game.kinds.toys.tool import ToolState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.physics import Solid
from game.sim.things.story.npc import Npc
from game.sim.things.story.waypoint import Waypoint
from game.sim.things.thing import AnyThing, Tag, Thing
from game.sim.things.toys.tool import Tool

_MARGIN = 28.0  # px beyond an end, or above or below it, that still count as on it
_TIP_TIME, _RIGHTING_TIME, _STRAIN_TIME = 0.07, 0.35, 0.5  # s
_RELOAD_TIME = 0.6  # s after a throw has landed
_PLANK = 30.0  # px either side of its middle
_WATCHED_FROM = 200.0  # px beyond its ends, within which a duck's camera shows both of them
_TOUCH_DOWN = -520.0  # px/s


class SeesawFlight(Struct):
    start: Spot
    duck: Player | None = None
    thing: int = 0  # with no duck and no thing, the weight is flying


class Seesaw(Thing[SeesawProperties, SeesawState]):
    """Its angle is 0 if its pedal is to the east, and otherwise pi."""

    kind = SEESAW
    tag = Tag.WORK
    verb = phrase("Load")
    has_parts = True
    is_buoyant = True

    state: SeesawState = SeesawState.READY
    tilt: float = 0.0  # 0 is at rest, and 1 has the pedal down
    flights: list[SeesawFlight] = field(default_factory=list)
    fall: float = 0.0  # px above the pedal at which the latest pound began

    def build(self) -> None:
        goal = self.world.level.objects.get(self.properties.to, self.placed)
        self.angle, self.radius = math.pi * (goal.x < self.x), SEESAW_SIZE.arm + SEESAW_SIZE.pad
        (seat_x, y, _), (pedal_x, _, _) = self.ends
        self.steps = [Solid(TUB_FLOOR, TUB_FLOOR, "seesaw", self.id) for _ in range(4)]
        seat, low_plank, high_plank, pedal = self.steps
        for x, end, plank in ((seat_x, seat, low_plank), (pedal_x, pedal, high_plank)):
            self.tub.post((x, y), SEESAW_SIZE.pad, end)
            self.tub.cut(shapely.box(self.x, y - _PLANK, (self.x + x * 1.2) / 2.2, y + _PLANK), plank)
        self._place_steps()

    def update_solid(self) -> None:
        for step in self.steps:
            (self.tub.add if self.present else self.tub.remove)(step)

    def settle(self) -> None:
        super().settle()
        self._place_steps()

    def _place_steps(self) -> None:
        """Set the heights of the plank, which is a stair of four steps, each low enough to waddle up."""
        for number, step in enumerate(self.steps):
            step.top = self.z + SEESAW_SIZE.low + (SEESAW_SIZE.high - SEESAW_SIZE.low) * abs(number / 3 - self.tilt)

    @property
    def ends(self) -> tuple[Spot, Spot]:
        return ends_of(self, self.z, self.angle)

    @property
    def landing(self) -> Spot:
        if isinstance(other := self.world.things.get(self.properties.to), Seesaw):
            return other.ends[1]
        if goal := self.world.level.objects.get(self.properties.to):
            return goal.x, goal.y, self.tub.floor_at(goal.x, goal.y)
        return self.ends[0]

    @property
    def is_busy(self) -> bool:
        return self.state != SeesawState.READY or self.tilt > 0

    def can_be_worked(self, duck: Duck) -> bool:
        return self.properties.load == "tool" and bool(duck.tool) and self.state == SeesawState.READY

    def work(self, duck: Duck) -> None:
        tool = self.world.things[duck.tool]
        assert isinstance(tool, Tool)
        tool.holder, duck.tool = None, 0
        tool.x, tool.y, tool.z = self.ends[0]
        tool.become(ToolState.RESTING)

    def pounded(self, duck: Duck, radius: float) -> None:
        if self.state != SeesawState.TIPPED and _is_on(duck, duck.z, self.ends[1]):
            if self.fall >= self.properties.drop:
                self.tip()
            else:
                self.become(SeesawState.STRAINED, _STRAIN_TIME)

    def tip(self) -> None:
        seat = self.ends[0]
        self.become(SeesawState.TIPPED, self.properties.seconds + _RELOAD_TIME)
        self.flights = [SeesawFlight((thing.x, thing.y, thing.z), thing=thing.id) for thing in self._seated_things()]
        self.flights += [SeesawFlight(seat)] * (self.properties.load == "weight")
        for duck in self.world.ducks:
            if duck.state in UPRIGHT | LOW and _is_on(duck, duck.z, seat):
                self.world.mount(duck, self)
                self.flights.append(SeesawFlight((duck.x, duck.y, duck.z), duck.player))
                self.tub.events.append(Launched(duck.player))

    def _seated_things(self) -> list[AnyThing]:
        return [
            thing
            for thing in self.world.things.awake
            if isinstance(thing, Npc | Tool)
            and thing.state in (NpcState.IDLE, ToolState.RESTING)
            and _is_on(thing, thing.z, self.ends[0])
        ]

    def tick(self) -> None:
        if self.state == SeesawState.TIPPED:
            self._fly()
        elif self.state == SeesawState.STRAINED and self.is_due:
            self.state = SeesawState.READY
        is_down = self.state == SeesawState.TIPPED and self.until - self.tub.tick > ticks(_RIGHTING_TIME)
        self.tilt = clamp(self.tilt + TICK / (_TIP_TIME if is_down else -_RIGHTING_TIME))
        if self.state == SeesawState.TIPPED and self.is_due:
            self.become(SeesawState.READY)
        self._place_steps()
        if self.state == SeesawState.READY:
            for thing in self._seated_things():
                thing.z = self.ends[0][2]
        self._watch_the_ducks()

    def _watch_the_ducks(self) -> None:
        seat, pedal = self.ends
        for duck in self.world.ducks:
            if duck.state is MoveState.POUND_FLIPPING and _is_on(duck, pedal[2], pedal):
                self.fall = max(0.0, duck.z - pedal[2])
            if duck.riding == self.id:
                self.world.hud.keep_in_view(duck.player, Subject(*self.landing))
            elif _is_on(duck, duck.floor, seat) or _is_on(duck, pedal[2], pedal):
                self.world.hud.keep_in_view(duck.player, Subject(*self.landing), Subject(*seat), Subject(*pedal))
            elif not duck.riding and apart(self, duck) < self.radius + _WATCHED_FROM:
                self.world.hud.keep_in_view(duck.player, Subject(*seat), Subject(*pedal))

    @property
    def _share_flown(self) -> float:
        return min(1.0, (self.tub.tick - self.since) / ticks(self.properties.seconds))

    def _fly(self) -> None:
        for flight in self.flights:
            x, y, z = on_arc(flight.start, self.landing, self.properties.rise, self._share_flown)
            if flight.duck:
                duck = self.world.duck(flight.duck)
                carry(duck, self.tub, x, y, z)
                duck.facing = math.atan2(duck.vy, duck.vx) if duck.speed else duck.facing
            elif thing := self.world.things.get(flight.thing):
                thing.x, thing.y, thing.z = x, y, z
                self.world.mark_changed(thing)
        if self._share_flown == 1 and self.flights:
            flights, self.flights = self.flights, []
            for flight in flights:
                self._land(flight)
            self.tub.events.append(ThingChanged(self.part_id(0), BULLSEYE.name, BullseyeEvent.HIT, *self.landing))
            if (
                isinstance(other := self.world.things.get(self.properties.to), Seesaw)
                and other.state != SeesawState.TIPPED
            ):
                other.tip()

    def _land(self, flight: SeesawFlight) -> None:
        npc = self.world.things.get(flight.thing)
        if flight.duck:
            duck = self.world.duck(flight.duck)
            duck.vx, duck.vy, duck.vz = 0.0, 0.0, _TOUCH_DOWN
            self.world.dismount(duck)
        elif isinstance(npc, Npc):
            if isinstance(waypoint := self.world.things.get(npc.bound_for), Waypoint):
                npc.bound_for = waypoint.properties.next  # or she would swim back to where she was waiting
            npc.pop_up(npc.x, npc.y)
            self.story.run(self.properties.do)

    def unseat(self, duck: Duck) -> None:
        self.flights = [flight for flight in self.flights if flight.duck != duck.player]

    def parts(self) -> list[ThingView]:
        about, landing = self.properties, self.landing
        span = math.dist(landing, self.ends[0])
        parts: list[ThingView] = [
            BullseyeView(self.part_id(0), *landing, Still.STILL, radius=span, rise=about.rise, seesaw=self.id)
        ]
        if about.load == "weight":
            where = on_arc(
                self.ends[0], self.landing, about.rise, self._share_flown * (self.state == SeesawState.TIPPED)
            )
            parts.append(WeightView(self.part_id(1), *where, self.state, self.since, radius=38))
        if about.drop:
            x, y, z = self.ends[1]
            parts.append(DropMarkView(self.part_id(2), x, y, z, self.state, self.since, drop=about.drop))
        return parts

    def view(self) -> SeesawView:
        return SeesawView(*self.common(), tilt=self.tilt)


def _is_on(who: Located, z: float, end: Spot) -> bool:
    return math.dist((who.x, who.y), end[:2]) <= SEESAW_SIZE.pad + _MARGIN and abs(z - end[2]) <= _MARGIN
