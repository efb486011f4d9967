"""A soap sled slides where its rider steers it, bounces off what is in its way, and melts in hot water."""

import math

from msgspec import field

from game.core.command import TICK, Button, Player, Vec
from game.core.events import Placed, ThingChanged
from game.core.frame import Subject
from game.core.geometry import apart, turned
from game.core.i18n import phrase
from game.kinds.water.hurdle import HurdleState
from game.kinds.water.soap_sled import SOAP_SLED, SoapSledEvent, SoapSledProperties, SoapSledState, SoapSledView
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.duck.steering import leap
from game.sim.things.foam.bubble_physics import is_hot
from game.sim.things.thing import Tag, Thing
from game.sim.things.water.hurdle import Hurdle

_RADIUS, _DECK = 54.0, 26.0  # px
_PUSH = 560.0  # px/s², with the stick held
_DRAG = 0.9  # share of its speed lost each second
_BOUNCE = 0.7  # share of its speed into a thing that it keeps
_LOUD_BUMP = 110.0  # px/s
_SEEN_AHEAD = 760.0  # px
_ARRIVES_WITHIN = 150.0  # px
_MELT_TIME = 1.2  # s
_LETS_GO = (Button.INTERACT, Button.QUACK, Button.JUMP)


class SoapSled(Thing[SoapSledProperties, SoapSledState]):
    kind = SOAP_SLED
    tag = Tag.WORK
    verb = phrase("Ride the soap")
    is_buoyant = True

    state: SoapSledState = SoapSledState.RESTING
    rider: Player | None = None
    vx: float = 0.0
    vy: float = 0.0
    share_left: float = 1.0  # 1 is whole and 0 is melted
    was_ridden: bool = False
    passed: list[int] = field(default_factory=list)  # the ids of the hurdles that are behind it
    cool_spot: Vec | None = None  # where it last was well clear of hot water
    passed_by_then: list[int] = field(default_factory=list)

    def build(self) -> None:
        self.radius = _RADIUS

    def connect(self) -> None:
        self._hurdles = [thing for thing in self.world.things.values() if isinstance(thing, Hurdle)]

    @property
    def is_busy(self) -> bool:
        return self.rider is not None

    @property
    def _ahead(self) -> Hurdle | None:
        near = (it for it in self._hurdles if it.present and it.id not in self.passed and apart(self, it) < _SEEN_AHEAD)
        return min(near, key=lambda hurdle: apart(self, hurdle), default=None)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state == SoapSledState.RESTING

    def work(self, duck: Duck) -> None:
        self.rider = duck.player
        self.world.mount(duck, self)
        self.become(SoapSledState.RIDDEN)
        if not self.was_ridden:
            self.was_ridden = True
            self.story.run(self.properties.boarded)

    def unseat(self, duck: Duck) -> None:
        self.rider, self.vx, self.vy = None, 0.0, 0.0
        if self.state != SoapSledState.ARRIVED:
            if self.share_left < 1:
                self._go_back()
            self.become(SoapSledState.RESTING)

    def reset(self) -> None:
        if self.state == SoapSledState.RESTING:
            self.cool_spot, self.passed_by_then = None, []
            self._go_back()

    def _go_back(self) -> None:
        self.x, self.y = self.cool_spot or (self.placed.x, self.placed.y)
        self.vx, self.vy, self.share_left, self.passed = 0.0, 0.0, 1.0, self.passed_by_then.copy()
        self.settle()

    def tick(self) -> None:
        if not self.rider:
            return
        duck = self.world.duck(self.rider)
        if self.state == SoapSledState.RIDDEN:
            self._slide(duck.command.move)
            self._feel_the_heat()
        elif self.is_due:
            self._go_back()
            self.become(SoapSledState.RIDDEN)
            duck.x, duck.y = self.x, self.y
            self.tub.events.append(Placed(duck.player, "recovered"))
        carry(duck, self.tub, self.x, self.y, self.z + _DECK, "soap")
        duck.facing = turned(duck.facing, duck.heading, self.tuning.paddle.turn_rate * TICK)
        if hurdle := self._ahead:
            for player in Player:
                self.world.hud.keep_in_view(player, Subject(hurdle.x, hurdle.y, hurdle.z, above=120.0))
        self._let_the_rider_off(duck)

    def _let_the_rider_off(self, duck: Duck) -> None:
        goal = self.world.level.objects.get(self.properties.to)
        has_arrived = goal is not None and apart(self, goal) < _ARRIVES_WITHIN
        if self.share_left < 1 and not has_arrived:
            return
        self.world.hud.verbs[duck.player] = phrase("Hop off")
        if has_arrived:
            self.become(SoapSledState.ARRIVED)
            self.story.run(self.properties.do)
        if has_arrived or (duck.since < self.tub.tick and any(map(duck.pressed, _LETS_GO))):
            duck.vx = duck.vy = 0.0
            self.world.dismount(duck)
            leap(duck, self.tuning.air.hop_height, self.tuning.air.gravity)

    def _slide(self, stick: Vec) -> None:
        self.vx += (stick[0] * _PUSH - self.vx * _DRAG) * TICK
        self.vy += (stick[1] * _PUSH - self.vy * _DRAG) * TICK
        if (speed := math.hypot(self.vx, self.vy)) > self.properties.speed:
            self.vx, self.vy = self.vx * self.properties.speed / speed, self.vy * self.properties.speed / speed
        was, flow = (self.x, self.y), self.tub.flow_at(self.x, self.y)
        self.x, self.y = self.x + (self.vx + flow[0]) * TICK, self.y + (self.vy + flow[1]) * TICK
        for touch in self.tub.touching(self.x, self.y, _RADIUS):
            if not touch.solid.body and touch.solid.top > self.z + self.tuning.duck.step:
                self._bounce(touch.away, _RADIUS - touch.distance)
        for hurdle in self._hurdles:
            self._meet(hurdle, was)
        self.settle()
        self.angle = turned(self.angle, math.atan2(self.vy, self.vx), speed / 90 * TICK)

    def _meet(self, hurdle: Hurdle, was: Vec) -> None:
        before, side = hurdle.side_of(was), hurdle.side_of((self.x, self.y))
        if not hurdle.present or before is None or side is None:
            return
        if hurdle.state == HurdleState.BARRING and abs(side) < _RADIUS:
            sign = math.copysign(1, before)
            self._bounce((-math.sin(hurdle.angle) * sign, math.cos(hurdle.angle) * sign), _RADIUS - side * sign)
        elif (before < 0) != (side < 0):
            self.passed = sorted({*self.passed} ^ {hurdle.id})
            self._tell(SoapSledEvent.CLEARED)

    def _bounce(self, away: Vec, overlap: float) -> None:
        depth = min(overlap, _RADIUS / 4)
        self.x, self.y = self.x + away[0] * depth, self.y + away[1] * depth
        if (closing := -(self.vx * away[0] + self.vy * away[1])) > 0:
            self.vx, self.vy = (v + n * closing * (1 + _BOUNCE) for v, n in zip((self.vx, self.vy), away, strict=True))
            if closing > _LOUD_BUMP:
                self._tell(SoapSledEvent.BUMPED)

    def _feel_the_heat(self) -> None:
        if is_hot(self.tub, self.x, self.y):
            self.share_left = max(0.0, self.share_left - TICK / self.properties.melts)
            if not self.share_left:
                self.become(SoapSledState.MELTED, _MELT_TIME)
        elif not any(touch.solid.look == "hot" for touch in self.tub.touching(self.x, self.y, _RADIUS)):
            self.share_left = 1.0
            if self.tub.is_open_water(self.x, self.y, _RADIUS):
                self.cool_spot, self.passed_by_then = (self.x, self.y), self.passed.copy()

    def _tell(self, event: SoapSledEvent) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, event, self.x, self.y, self.z))

    def view(self) -> SoapSledView:
        ahead = self._ahead if self.rider else None
        return SoapSledView(*self.common(), share_left=self.share_left, ahead=ahead.id if ahead else 0)
