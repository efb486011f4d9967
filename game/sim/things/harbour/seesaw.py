"""A see-saw. A pound on its pedal throws whoever or whatever is on its seat along an arc."""

import math

import shapely
from msgspec import Struct, field

from game.content.level import TUB_FLOOR
from game.core.command import TICK, Player, Vec, ticks
from game.core.events import Launched, ThingChanged
from game.core.frame import Subject, ThingView
from game.core.geometry import Located, Spot, apart, on_arc
from game.core.i18n import phrase
from game.core.maths import clamp
from game.core.moves import FREE_BEAKED, LOW, UPRIGHT, MoveState
from game.kinds.harbour.seesaw import (
    BULLSEYE,
    HARD_DROP,
    RELOAD_TIME,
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
from game.sim.things.harbour.skittle import Skittle
from game.sim.things.harbour.spyglass import Spyglass
from game.sim.things.story.npc import Npc
from game.sim.things.story.waypoint import Waypoint
from game.sim.things.thing import AnyThing, Tag, Thing
from game.sim.things.toys.tool import Tool

_MARGIN = 28.0  # px beyond an end, or above or below it, that still count as on it
_TIP_TIME, _RIGHTING_TIME, _STRAIN_TIME = 0.07, 0.35, 0.5  # s
_LEAP_TIME, _LEAP_RISE = 1.3, 260.0  # s and px, of a jumper's way to the pedal and of the way back
_EXPLAINED_FOR = ticks(3.5)
_HARD_RISE = 1.5  # times as high
_PLANK = 30.0  # px either side of its middle
_WATCHED_FROM = 200.0  # px beyond its ends, within which a duck's camera shows both of them
_CATCH_REACH = 130.0  # px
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
    is_hard: bool = False  # the throw under way, or else the one that a pound would make now
    aimed_at: Vec = (0.0, 0.0)  # where its spyglass pointed when it was tipped
    strained_at: int = 0  # a tick
    missed_at: int = 0  # the tick on which a tool last fell in hot water
    leap: tuple[Spot, int] | None = None  # from where and on which tick the jumper set off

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
        return self._top_of(self._goal)

    @property
    def _goal(self) -> int:
        return self.properties.far if self.is_hard and self.properties.far else self.properties.to

    @property
    def _tells_pounds_apart(self) -> bool:
        other = self.world.things.get(self.properties.to)
        passes_it_on = isinstance(other, Seesaw) and other.properties.far
        return bool(self.properties.far or passes_it_on or isinstance(other, Spyglass))

    @property
    def _rise(self) -> float:
        return self.properties.rise * (_HARD_RISE if self.is_hard and self._tells_pounds_apart else 1)

    def _top_of(self, number: int) -> Spot:
        if isinstance(other := self.world.things.get(number), Seesaw):
            return other.ends[1]
        if isinstance(other, Spyglass):
            x, y = self.aimed_at if self.state == SeesawState.TIPPED else other.sight
            return x, y, self.tub.floor_at(x, y)
        if goal := self.world.level.objects.get(number):
            return goal.x, goal.y, self.tub.floor_at(goal.x, goal.y)
        return self.ends[0]

    @property
    def is_busy(self) -> bool:
        return self.state != SeesawState.READY or self.tilt > 0 or self.leap is not None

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
            if self.fall >= self.properties.drop and not self.properties.stiff:
                self.tip(is_hard=self.fall >= HARD_DROP)
            else:
                self.become(SeesawState.STRAINED, _STRAIN_TIME)
                self.strained_at = self.tub.tick

    def tip(self, *, is_hard: bool) -> None:
        seat, self.is_hard = self.ends[0], is_hard
        self.aimed_at, self.strained_at = self.landing[:2], 0
        self.become(SeesawState.TIPPED, self.properties.seconds + RELOAD_TIME)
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
        if isinstance(jumper := self.world.things.get(self.properties.jumper), Npc):
            self._move_the_jumper(jumper)
        if self.strained_at and self.tub.tick - self.strained_at < _EXPLAINED_FOR:
            self.world.hud.hint = (
                phrase("Too stiff for a duck. It needs something heavier!")
                if self.properties.stiff
                else phrase("Not hard enough. Pound from higher up!")
            )
        if self.missed_at and self.tub.tick - self.missed_at < _EXPLAINED_FOR:
            self.world.hud.hint = phrase("Splash! Pound when your friend is nearly at the gold ring.")
        self._watch_the_ducks()

    def _move_the_jumper(self, jumper: Npc) -> None:
        seat, pedal = self.ends
        if not self.leap:
            left = self._ducks_left_behind()
            is_full = left and all(duck.state in UPRIGHT | LOW and _is_on(duck, duck.z, seat) for duck in left)
            if is_full and self.state == SeesawState.READY and jumper.present and jumper.state == NpcState.IDLE:
                self.leap = (jumper.x, jumper.y, jumper.z), self.tub.tick
                jumper.take_off()
            return
        perch, began = self.leap
        ways = (self.tub.tick - began) / ticks(_LEAP_TIME)  # 1 at the pedal, and 2 when it is back
        jumper.fly_at(*on_arc(perch, pedal, _LEAP_RISE, max(0.0, 1 - abs(1 - ways))))
        if ways == 1:
            self.tip(is_hard=True)
        elif ways >= 2:
            self.leap = None
            jumper.pop_up(*perch[:2])

    def _ducks_left_behind(self) -> list[Duck]:
        """A duck that hops off at the last moment gets a throw of its own."""
        x = self.landing[0]
        return [duck for duck in self.world.ducks if abs(duck.x - self.x) <= abs(duck.x - x)]

    def _watch_the_ducks(self) -> None:
        seat, pedal = self.ends
        if self.state == SeesawState.READY:
            self.is_hard = any(
                duck.z - pedal[2] >= HARD_DROP and _is_on(duck, pedal[2], pedal) for duck in self.world.ducks
            )
        for duck in self.world.ducks:
            if duck.state is MoveState.POUND_FLIPPING and _is_on(duck, pedal[2], pedal):
                self.fall = max(0.0, duck.z - pedal[2])
            if duck.riding == self.id:
                self.world.hud.keep_in_view(duck.player, Subject(*self.landing))
            elif duck.ground == SEESAW.name and (_is_on(duck, duck.floor, seat) or _is_on(duck, pedal[2], pedal)):
                self.world.hud.keep_in_view(duck.player, Subject(*self.landing), Subject(*seat), Subject(*pedal))
            elif not duck.riding and apart(self, duck) < self.radius + _WATCHED_FROM:
                self.world.hud.keep_in_view(duck.player, Subject(*seat), Subject(*pedal))

    @property
    def _share_flown(self) -> float:
        return min(1.0, (self.tub.tick - self.since) / ticks(self.properties.seconds))

    def _fly(self) -> None:
        seat, (to_x, to_y, to_z) = self.ends[0], self.landing
        spread = sum(flight.duck is not None for flight in self.flights) > 1  # two ducks land side by side
        for flight in self.flights:
            landing = to_x + (flight.start[0] - seat[0]) * spread, to_y + (flight.start[1] - seat[1]) * spread, to_z
            x, y, z = on_arc(flight.start, landing, self._rise, self._share_flown)
            if flight.duck:
                duck = self.world.duck(flight.duck)
                carry(duck, self.tub, x, y, z)
                duck.facing = math.atan2(duck.vy, duck.vx) if duck.speed else duck.facing
            elif thing := self.world.things.get(flight.thing):
                thing.x, thing.y, thing.z = x, y, z
                self.world.mark_changed(thing)
        self.flights = [flight for flight in self.flights if not self._is_caught(flight)]
        if self._share_flown == 1 and self.flights:
            flights, self.flights = self.flights, []
            for flight in flights:
                self._land(flight)
            if self.properties.jumper and not self._ducks_left_behind():
                self.story.run(self.properties.do)
            self.tub.events.append(ThingChanged(self.part_id(0), BULLSEYE.name, BullseyeEvent.HIT, *self.landing))
            if isinstance(other := self.world.things.get(self._goal), Seesaw) and other.state != SeesawState.TIPPED:
                other.tip(is_hard=self.is_hard)

    def _is_caught(self, flight: SeesawFlight) -> bool:
        """Hand a tool that is coming down to a duck beneath it, other than the one that threw it."""
        if not isinstance(tool := self.world.things.get(flight.thing), Tool):
            return False
        for duck in self.world.ducks:
            is_at_hand = apart(duck, tool) < _CATCH_REACH and abs(tool.z - duck.z) < _CATCH_REACH
            is_across = math.dist((duck.x, duck.y), self.landing[:2]) < apart(duck, self)
            if is_at_hand and is_across and duck.state in FREE_BEAKED and tool.can_be_worked(duck):
                tool.pass_to(duck)
        return tool.holder is not None

    def _land(self, flight: SeesawFlight) -> None:
        load = self.world.things.get(flight.thing)
        for skittle in self.world.things.awake:
            if isinstance(skittle, Skittle):
                skittle.weight_lands(self.landing, is_hard=self.is_hard)
        if flight.duck:
            duck = self.world.duck(flight.duck)
            duck.vx, duck.vy, duck.vz = 0.0, 0.0, _TOUCH_DOWN
            self.world.dismount(duck)
        elif isinstance(load, Tool) and any(
            touch.solid.look == "hot" for touch in self.tub.touching(load.x, load.y, 1)
        ):
            load.x, load.y, load.z = self.ends[0]
            load.become(ToolState.RESTING)
            self.missed_at = self.tub.tick
        elif isinstance(load, Npc):
            if isinstance(waypoint := self.world.things.get(load.bound_for), Waypoint):
                load.bound_for = waypoint.properties.next  # or she would swim back to where she was waiting
            load.pop_up(load.x, load.y)
            self.story.run(self.properties.do)

    def unseat(self, duck: Duck) -> None:
        self.flights = [flight for flight in self.flights if flight.duck != duck.player]

    def parts(self) -> list[ThingView]:
        about = self.properties
        parts: list[ThingView] = [self._bullseye(0, is_hard=False)]
        if self._tells_pounds_apart:
            parts.append(self._bullseye(3, is_hard=True))
        if about.load == "weight":
            where = on_arc(
                self.ends[0], self.landing, self._rise, self._share_flown * (self.state == SeesawState.TIPPED)
            )
            parts.append(WeightView(self.part_id(1), *where, self.state, self.since, radius=38))
        if about.drop:
            x, y, z = self.ends[1]
            parts.append(DropMarkView(self.part_id(2), x, y, z, self.state, self.since, drop=about.drop))
        return parts

    def _bullseye(self, part: int, *, is_hard: bool) -> BullseyeView:
        """Return the target of a soft or a hard pound, which may be the same place."""
        about = self.properties
        spot = self._top_of(about.far if is_hard and about.far else about.to)
        return BullseyeView(
            self.part_id(part),
            *spot,
            Still.STILL,
            radius=math.dist(spot, self.ends[0]),
            rise=about.rise * _HARD_RISE if is_hard else about.rise,
            seesaw=self.id,
            is_picked=is_hard == (self.is_hard and self._tells_pounds_apart),
            is_hard=is_hard,
        )

    def view(self) -> SeesawView:
        return SeesawView(*self.common(), tilt=self.tilt)


def _is_on(who: Located, z: float, end: Spot) -> bool:
    return math.dist((who.x, who.y), end[:2]) <= SEESAW_SIZE.pad + _MARGIN and abs(z - end[2]) <= _MARGIN
