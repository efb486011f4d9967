"""A form flutters from point to point. The ducks bat it home with their spray by turns, or a stamp crane stamps it."""

import math

import pymunk
import shapely

from game.content.level import SKY
from game.core.command import TICK, Player, Vec, ticks
from game.core.events import ThingChanged
from game.core.geometry import Spot, along, approached, on_arc
from game.core.i18n import phrase
from game.kinds.harbour.form import FORM, TRAY_RADIUS, FormEvent, FormProperties, FormState, FormView
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.thing import Thing

_RISE, _HOVER = 130.0, 70.0  # px
_SOARS_FOR = 0.35  # share of a hop in which no jet can bat it again
_OFF_THE_WALL = 70.0  # px
_PRESSED_FOR = 1.0  # s that it lies under the stamp
_EXPLAINED_FOR = ticks(3)


class Form(Thing[FormProperties, FormState]):
    kind = FORM
    is_buoyant = True
    hub_height = 20.0

    state: FormState = FormState.RESTING
    point: int = 0  # of its line, at which it last lay or for which it is bound
    turn: Player | None = None
    hop: tuple[Spot, Spot] | None = None  # the latest, until it sets off for its line again
    dropped_at: int = 0  # a tick
    stamps: int = 0

    def build(self) -> None:
        self.points: list[Vec] = [(x, y) for x, y in shapely.get_coordinates(self.placed.outline).tolist()]
        self.point %= len(self.points)
        self.tray = self.world.level.objects.get(self.properties.to)
        if self.state == FormState.RESTING and not self.hop:
            self.x, self.y = self.points[self.point]
        self.settle()
        self.radius, self.body = 56.0, pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        # Spray aims only at solids. This one is far overhead, so that it is in nobody's way.
        self.solid = self.tub.post((self.x, self.y), self.radius, Solid(SKY - 1, SKY, "form", self.id, self.body))

    def settle(self) -> None:
        if self.state not in (FormState.BATTED, FormState.DONE):
            super().settle()
            self.z += _HOVER * self.properties.dry

    @property
    def is_solid(self) -> bool:
        return self.state != FormState.DONE and not self.properties.stamps

    @property
    def wants_a_stamp(self) -> bool:
        return self.stamps < self.properties.stamps

    def aim_priority(self, duck: Duck) -> float:
        return (1.0 if self.turn is duck.player.partner else 3.0) * self.is_solid

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.state == FormState.BATTED and (self._share_flown < _SOARS_FOR or self._is_homing):
            return False
        if self.turn is duck.player.partner:
            self.world.hud.hint = phrase("Now it is your friend's turn to squirt it!")
        else:
            self.turn, self.hop = duck.player.partner, ((self.x, self.y, self.z), self._landing(way))
            self.become(FormState.BATTED, self.properties.floats)
        return False

    def _landing(self, way: Vec) -> Spot:
        angle, hop = math.atan2(way[1], way[0]), self.properties.hop
        place = along(self, angle, hop)
        if self.tray and math.dist(place, (self.tray.x, self.tray.y)) < TRAY_RADIUS:
            place = self.tray.x, self.tray.y
        else:
            span = hop + _OFF_THE_WALL
            clear = span * self.tub.clear_share((self.x, self.y), along(self, angle, span), self.tub.water + _RISE)
            place = along(self, angle, max(0.0, clear - _OFF_THE_WALL))
        return *place, self.tub.floor_at(*place)

    @property
    def _share_flown(self) -> float:
        return min(1.0, (self.tub.tick - self.since) / ticks(self.properties.floats))

    @property
    def _is_homing(self) -> bool:
        return bool(self.hop and self.tray and self.hop[1][:2] == (self.tray.x, self.tray.y))

    def be_stamped(self) -> None:
        self.stamps += 1
        self.tub.events.append(ThingChanged(self.id, FORM.name, FormEvent.STAMPED, self.x, self.y, self.z))
        if self.wants_a_stamp:
            self.become(FormState.SOGGY, _PRESSED_FOR)
        else:
            self._finish()

    def _finish(self) -> None:
        self.become(FormState.DONE)
        self.story.run(self.properties.do)

    def tick(self) -> None:
        if self.state == FormState.FLUTTERING:
            self._flutter()
        elif self.state == FormState.BATTED and self.hop:
            self._float(*self.hop)
        elif self.state != FormState.DONE and self.is_due:
            self._take_off()
        if self.dropped_at and self.tub.tick - self.dropped_at < _EXPLAINED_FOR:
            self.world.hud.hint = phrase("It touched the water! Squirt it again before it lands.")

    def _take_off(self) -> None:
        self.point, self.hop = (self.point + 1) % len(self.points), None
        self.become(FormState.FLUTTERING)

    def _flutter(self) -> None:
        goal = self.points[self.point]
        self.body.position = self.x, self.y = approached((self.x, self.y), goal, self.properties.speed * TICK)
        self.settle()
        if (self.x, self.y) == goal:
            self.turn = None
            self.become(FormState.RESTING, self.properties.rests)

    def _float(self, start: Spot, end: Spot) -> None:
        self.x, self.y, self.z = on_arc(start, end, _RISE - (start[2] - end[2]) / 2, self._share_flown)
        self.body.position = self.x, self.y
        if self._share_flown < 1:
            return
        if self._is_homing:
            self._finish()
        elif self.properties.dry:
            self.dropped_at = self.tub.tick
            self._take_off()
        else:
            self.become(FormState.RESTING, self.properties.rests)

    def view(self) -> FormView:
        bound_for = self.hop[1][:2] if self.hop else self.points[self.point]
        return FormView(*self.common(), stamps=self.stamps, turn=self.turn, bound_for=bound_for)
