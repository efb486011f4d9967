"""The great hoop, which makes one bubble for both ducks and all their ducklings."""

import math

from game.core.command import TICK, Button, Player
from game.core.events import ThingChanged
from game.core.frame import Subject, ThingView
from game.core.geometry import apart, approached, turned
from game.core.moves import FREE_BEAKED
from game.kinds.foam.hoop import (
    GREAT_BUBBLE,
    HOOP,
    RADIUS,
    GreatBubbleEvent,
    GreatBubbleState,
    GreatBubbleView,
    HoopProperties,
    HoopState,
)
from game.kinds.foam.wand import BubbleState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.foam.bubble_physics import Bubble
from game.sim.things.foam.thicket import Thicket
from game.sim.things.foam.wand import Wand
from game.sim.things.thing import Thing

_SEATS = {Player.DUSTIN: (-48.0, -10.0), Player.DARLENE: (48.0, 10.0)}
_SEATING_SPEED = 520.0  # px/s
_GRIP = 380.0  # px/s²
_REFILL_TIME = 2.0  # s of blowing, from inside
_FALL_IN_A_CHAT = 30  # ticks. There is no knock-out to watch then, and the burst itself must be seen
_BRUSH = 0.7 * RADIUS  # px: a little past where a tuft would stop it
_LANDING = 240.0  # px from its landmark, within which it comes down by itself


class Hoop(Thing[HoopProperties, HoopState]):
    kind = HOOP
    is_buoyant = True
    has_parts = True
    lets_riders_spray = True
    rider_reach = 60.0

    state: HoopState = HoopState.DRY
    air: float = 0.0  # in its bubble, from 0 to 1
    flight: Bubble | None = None
    falling: int = 0  # ticks until the ducks of a burst bubble sink

    def build(self) -> None:
        self.radius = RADIUS

    @property
    def is_busy(self) -> bool:
        return self.flight is not None or self.falling > 0

    @property
    def _is_blown_into(self) -> bool:
        return any(duck.tool and duck.command.holds(Button.SPRAY) for duck in self.world.ducks)

    def tick(self) -> None:
        if self.falling:
            self._let_fall()
        elif self.flight:
            self._fly(self.flight)
        elif self.state != HoopState.FULL:
            self._fill()
        elif all(apart(self, duck) < RADIUS - 20 and duck.state in FREE_BEAKED for duck in self.world.ducks):
            self.flight = Bubble(self.x, self.y, self.z, RADIUS)
            for duck in self.world.ducks:
                self.world.mount(duck, self)
            self.become(HoopState.FLYING)

    def _fill(self) -> None:
        if (state := HoopState.SOAPY if self.story.holds(self.properties.soapy) else HoopState.DRY) != self.state:
            self.become(state)
        for wand in (
            thing for thing in self.world.things.awake if isinstance(thing, Wand) and state == HoopState.SOAPY
        ):
            for bubble in [b for b in wand.bubbles if b.state == BubbleState.EMPTY and apart(self, b) < RADIUS]:
                wand.swallow(bubble)
                self.air = min(1.0, self.air + 1.001 / self.properties.bubbles)
                self.since = self.tub.tick
        if self.air == 1:
            self.become(HoopState.FULL)
            self.story.run(self.properties.filled)

    def _fly(self, bubble: Bubble) -> None:
        hoop, ducks = self.properties, self.world.ducks
        for thing in self.world.things.awake:
            if isinstance(thing, Thicket):
                thing.brush_off_scraps(bubble.x, bubble.y, _BRUSH)
        landing = self.world.level.objects.get(hoop.to)
        if landing and apart(bubble, landing) < _LANDING:
            floor = self.tub.floor_at(landing.x, landing.y)
            bubble.steer((landing.x - bubble.x, landing.y - bubble.y), _GRIP)
            bubble.drift(self.world, floor - 30)
            if bubble.z <= floor + 16:
                self._let_out(GreatBubbleEvent.LANDED)
                self.story.run(hoop.do)
                return
        else:
            x, y = (sum(duck.command.move[axis] for duck in ducks) / 2 * hoop.speed for axis in (0, 1))
            bubble.steer((x, y), _GRIP)
            bubble.drift(self.world, self.z + hoop.lift)
            self.air = min(1.0, self.air + (TICK / _REFILL_TIME if self._is_blown_into else -TICK / hoop.seconds))
        if self.air <= 0 or bubble.is_pricked(self.world):
            self._let_out(GreatBubbleEvent.BURST)
            self.falling = _FALL_IN_A_CHAT if self.world.conversation else 1
            self._let_fall()
            return
        for duck in ducks:
            self._seat(duck, bubble)
            self.world.hud.keep_in_view(
                duck.player, Subject(bubble.x, bubble.y, self.z, RADIUS, bubble.z - self.z + RADIUS)
            )

    def _let_fall(self) -> None:
        self.falling -= 1
        if not self.falling:
            for duck in self.world.ducks:  # wherever they are, so that nobody is stranded half way
                self.world.sink(duck, "burst")

    def _seat(self, duck: Duck, bubble: Bubble) -> None:
        across, down = _SEATS[duck.player]
        x, y = approached((duck.x, duck.y), (bubble.x + across, bubble.y + down), _SEATING_SPEED * TICK)
        carry(duck, self.tub, x, y, bubble.z)
        duck.facing = turned(duck.facing, duck.aim if duck.command.is_aiming else duck.heading, math.tau * 2 * TICK)

    def _let_out(self, event: GreatBubbleEvent) -> None:
        bubble, self.flight, self.air = self.flight, None, 0.0
        if bubble:
            self.state = HoopState.DRY
            self._announce(event, bubble)
            for duck in self.world.ducks:
                if duck.riding == self.id:
                    self.world.dismount(duck)

    def _announce(self, event: GreatBubbleEvent, bubble: Bubble) -> None:
        self.tub.events.append(ThingChanged(self.part_id(1), GREAT_BUBBLE.name, event, bubble.x, bubble.y, bubble.z))

    def unseat(self, duck: Duck) -> None:
        self._let_out(GreatBubbleEvent.BURST)

    def parts(self) -> list[ThingView]:
        if not self.air:
            return []
        at, state = (
            self.flight or self,
            GreatBubbleState.WAITING if self.state == HoopState.FULL else GreatBubbleState.SWELLING,
        )
        if self.flight:
            state = GreatBubbleState.BLOWN if self._is_blown_into else GreatBubbleState.FLYING
        return [GreatBubbleView(self.part_id(1), at.x, at.y, at.z, state, self.since, radius=RADIUS, air=self.air)]
