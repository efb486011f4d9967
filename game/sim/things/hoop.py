"""The great hoop, which makes one bubble for both ducks and all their ducklings."""

import math
from typing import Annotated

from msgspec import Meta

from game.command import TICK, Button, Player
from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.events import ThingChanged
from game.frame import ThingView
from game.moves import FREE_BEAKED
from game.plane import apart, approached, turned
from game.sim.bubble import Bubble
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.draughts import Speed
from game.sim.things.thing import Thing
from game.sim.things.wand import Wand

_RADIUS = 165.0  # px
_SEATS = {Player.DUSTIN: (-48.0, -10.0), Player.DARLENE: (48.0, 10.0)}
_SEATING_SPEED = 520.0  # px/s
_GRIP = 380.0  # px/s²
_REFILL_TIME = 2.0  # s of blowing, from inside
_FALL_IN_A_CHAT = 30  # ticks. There is no knock-out to watch then, and the burst itself must be seen
_LANDING = 240.0  # px from its landmark, within which it comes down by itself


class HoopProperties(Properties, frozen=True, kw_only=True):
    """A hoop in which the wand blows up one great bubble, for both ducks to steer to a landmark."""

    to: Annotated[int, RefersTo(("landmark",))] = 0  # where it lands; with none, it flies until it bursts
    soapy: Conditions = Conditions()  # it takes bubbles only while these hold
    bubbles: Annotated[int, Meta(ge=1, le=100)] = 6  # that fill it
    lift: Distance = 220.0  # px
    seconds: Annotated[float, Meta(ge=1, le=3600)] = 7.0  # that it lasts with nobody blowing
    speed: Speed = 200.0  # with both sticks pushed the same way
    filled: Effects = Effects()  # each time that it is full
    do: Effects = Effects()  # when it lands

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=_RADIUS, needs=self.soapy, to=self.to, lift=self.lift, roam=100_000)


class Hoop(Thing[HoopProperties]):
    """It is dry, soapy, full or flying, and its amount is the air in its bubble.

    That is a part of kind `great_bubble`, which is swelling, waiting, flying or blown (into, from inside).
    """

    declaration = HoopProperties
    is_buoyant = True
    has_parts = True
    lets_riders_spray = True

    state: str = "dry"
    flight: Bubble | None = None
    falling: int = 0  # ticks until the ducks of a burst bubble sink

    def build(self) -> None:
        self.radius = _RADIUS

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
        elif self.state != "full":
            self._fill()
        elif all(apart(self, duck) < _RADIUS - 20 and duck.state in FREE_BEAKED for duck in self.world.ducks):
            self.flight = Bubble(self.x, self.y, self.z, _RADIUS)
            for duck in self.world.ducks:
                self.world.mount(duck, self)
            self.become("flying")

    def _fill(self) -> None:
        if (state := "soapy" if self.story.holds(self.properties.soapy) else "dry") != self.state:
            self.become(state)
        for wand in (thing for thing in self.world.things.awake if isinstance(thing, Wand) and state == "soapy"):
            for bubble in [b for b in wand.bubbles if b.state == "empty" and apart(self, b) < _RADIUS]:
                wand.swallow(bubble)
                self.amount = min(1.0, self.amount + 1.001 / self.properties.bubbles)
                self.since = self.tub.tick
        if self.amount == 1:
            self.become("full")
            self.story.run(self.properties.filled)

    def _fly(self, bubble: Bubble) -> None:
        hoop, ducks = self.properties, self.world.ducks
        landing = self.world.level.objects.get(hoop.to)
        if landing and apart(bubble, landing) < _LANDING:
            floor = self.tub.floor_at(landing.x, landing.y)
            bubble.steer((landing.x - bubble.x, landing.y - bubble.y), _GRIP)
            bubble.drift(self.world, floor - 30)
            if bubble.z <= floor + 16:
                self._let_out("landed")
                self.story.run(hoop.do)
                return
        else:
            x, y = (sum(duck.command.move[axis] for duck in ducks) / 2 * hoop.speed for axis in (0, 1))
            bubble.steer((x, y), _GRIP)
            bubble.drift(self.world, self.z + hoop.lift)
            self.amount = min(1.0, self.amount + (TICK / _REFILL_TIME if self._is_blown_into else -TICK / hoop.seconds))
        if self.amount <= 0 or bubble.is_pricked(self.world):
            self._let_out("burst")
            self.falling = _FALL_IN_A_CHAT if self.world.conversation else 1
            self._let_fall()
            return
        for duck in ducks:
            self._seat(duck, bubble)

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

    def _let_out(self, state: str) -> None:
        bubble, self.flight, self.amount = self.flight, None, 0.0
        if bubble:
            self.state = "dry"
            self._announce(state, bubble)
            for duck in self.world.ducks:
                if duck.riding == self.id:
                    self.world.dismount(duck)

    def _announce(self, state: str, bubble: Bubble) -> None:
        self.tub.events.append(ThingChanged(self.part_id(1), "great_bubble", state, bubble.x, bubble.y, bubble.z))

    def unseat(self, duck: Duck) -> None:
        self._let_out("burst")

    def parts(self) -> list[ThingView]:
        if not self.amount:
            return []
        at, state = self.flight or self, "waiting" if self.state == "full" else "swelling"
        if self.flight:
            state = "blown" if self._is_blown_into else "flying"
        view = ThingView(
            self.part_id(1), "great_bubble", at.x, at.y, at.z, state, self.since, amount=self.amount, radius=_RADIUS
        )
        return [view]


KINDS = {"hoop": Hoop}
