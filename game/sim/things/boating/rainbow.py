"""A rainbow keeps a falling boat gliding until the crew has caught each of its drops."""

import math

from game.core.command import TICK, Player, Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import Subject, ThingView
from game.core.maths import clamp
from game.kinds.boating.boat import BEAM, BoatState
from game.kinds.boating.rainbow import (
    GUSH,
    GUSH_WIDTH,
    RAINBOW,
    GushState,
    GushView,
    RainbowDropView,
    RainbowEvent,
    RainbowProperties,
    RainbowView,
    drops_of,
)
from game.kinds.kind import Still
from game.sim.things.boating.boat import Boat, boat_under_way
from game.sim.things.scenery.stretch import AreaThing

_CATCH = 105.0  # px from the middle of a boat or its umbrella
_CANOPY = 180.0  # px up the screen from the one to the other
_SLACK = 110.0  # px that the boat may glide above the highest drop and below the lowest
_SWAY, _SWAY_TIME = 45.0, 3.5  # px, s
_CALM_DROPS = 2  # are caught before the gushes begin
_GATHER, _POUR, _GUSH_EVERY = ticks(1.1), ticks(0.7), ticks(3.6)
_GUSH_SPEED = 400.0  # px/s
_GUSH = 0  # the number of that part. Each drop has its own after it, so that none slides from the last one's place


class Rainbow(AreaThing[RainbowProperties]):
    kind = RAINBOW
    has_parts = True

    caught: int = 0
    gush_began: int = 0
    gush_aside: float = 0.0
    drop_offset: float = 0.0  # px east of its place. Kept, as a sleeping thing's view must not follow the clock

    def build(self) -> None:
        super().build()
        self.drops = drops_of(self.placed)

    @property
    def _drop(self) -> Vec:
        x, y = self.drops[self.caught]
        return x + self.drop_offset, y

    @property
    def _gush(self) -> GushState | None:
        age = self.tub.tick - self.gush_began
        if not self.gush_began or age >= _GATHER + _POUR:
            return None
        return GushState.GATHERING if age < _GATHER else GushState.POURING

    def tick(self) -> None:
        self.drop_offset = _SWAY * math.sin(math.tau * self.tub.tick * TICK / _SWAY_TIME)
        boat = boat_under_way(self)
        if not boat or boat.state != BoatState.FALLING or self.caught >= len(self.drops):
            return
        top, foot = self._span(boat)
        hull, boat.is_gliding = boat.hull, True
        if hull.distance > foot or (hull.distance < top and hull.speed < 0):
            hull.distance, hull.speed = min(hull.distance, foot), min(hull.speed, 0.0) * (hull.distance > foot)
        self._pour(boat)
        x, y = self._drop
        for player in Player:
            self.world.hud.keep_in_view(player, Subject(x, y, self.z, _CATCH))
        if min(math.hypot(x - boat.x, y - boat.y + up) for up in (0, _CANOPY)) < _CATCH:
            self.caught += 1
            self._announce(RainbowEvent.CAUGHT, x, y)
            if self.caught == len(self.drops):
                boat.is_gliding, self.gush_began = False, 0
                self._announce(RainbowEvent.COMPLETE, x, y)
                self.story.run(self.properties.do)

    def _span(self, boat: Boat) -> tuple[float, float]:
        """Return the distances along the course between which the boat glides."""
        distances = [boat.curve.nearest(*drop) for drop in self.drops]
        return min(distances) - _SLACK, max(distances) + _SLACK

    def _pour(self, boat: Boat) -> None:
        hull, now = boat.hull, self.tub.tick
        if self.caught >= _CALM_DROPS and now >= self.gush_began + _GUSH_EVERY:
            room = boat.course.width / 2 - BEAM
            self.gush_began, self.gush_aside = now, clamp(hull.aside, -room, room)
        if now - self.gush_began == _GATHER:
            self.tub.events.append(ThingChanged(self.part_id(_GUSH), GUSH.name, GushState.POURING, boat.x, boat.y, 0))
        if self._gush == GushState.POURING and abs(hull.aside - self.gush_aside) < GUSH_WIDTH / 2 + BEAM / 2:
            hull.speed = _GUSH_SPEED

    def reset(self) -> None:
        self.gush_began = 0

    def _announce(self, what: RainbowEvent, x: float, y: float) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, what, x, y, self.z))

    def parts(self) -> list[ThingView]:
        if self.caught >= len(self.drops):
            return []
        drop = self.part_id(_GUSH + 1 + self.caught)
        parts: list[ThingView] = [RainbowDropView(drop, *self._drop, self.z, Still.STILL, number=self.caught)]
        if (state := self._gush) and (boat := boat_under_way(self)):
            top, foot = self._span(boat)
            start, way, length = boat.curve.at(top, self.gush_aside), boat.curve.heading(foot), foot - top + _SLACK
            parts.append(GushView(self.part_id(_GUSH), *start, self.z, state, angle=way, radius=length))
        return parts

    def view(self) -> RainbowView:
        return RainbowView(*self.common(), caught=self.caught, drops=len(self.drops))
