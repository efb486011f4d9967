"""A plug on a chain. The duck that takes hold of it steers the level of the water, for as long as it holds on."""

from typing import Annotated

from msgspec import Meta

from game.command import TICK, Button, Player, ticks
from game.content.properties import Height, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.plane import approached, bearing, turned
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.thing import Tag, Thing
from game.words import phrase

_SEAT = 78.0  # px from the plug to the duck that holds it
_HOP = 90.0  # px that the partner may rise before the camera follows
_SLIP = 0.25  # of the stick's travel: less than this holds the water still
_LEARNT_AFTER = ticks(0.7)  # of moving the water; then the prompt leaves, since it covers the partner's way
_LETS_GO = (Button.INTERACT, Button.QUACK, Button.JUMP)


class PlugProperties(Properties, frozen=True, kw_only=True):
    """A duck holds its chain, and moves the water with the stick. Let go, the water returns to where it started."""

    low: Height = -100.0
    high: Height = 110.0
    speed: Annotated[float, Meta(gt=0, le=300)] = 95.0  # px/s
    do: Effects = Effects()  # when it is first held

    def __post_init__(self) -> None:
        if not self.low <= 0 <= self.high:
            raise ValueError('property "low" must be 0 or less, and "high" 0 or more.')

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", radius=44, solid="yes", water_levels=(self.low, self.high), repeats=False)


class Plug(Thing[PlugProperties]):
    """It is slack, held, filling, draining or settling. Its amount is the water's level, from 0 (low) to 1 (high)."""

    declaration = PlugProperties
    tag = Tag.WORK
    verb = phrase("Hold the chain")
    is_buoyant = True

    state: str = "slack"
    holder: Player | None = None
    was_held: bool = False
    steered: int = 0  # ticks of this hold in which the water moved

    def build(self) -> None:
        self.stand(44)
        self.tub.high_water = max(self.tub.high_water, self.properties.high)
        self.settle()

    def connect(self) -> None:
        self._others = [thing for thing in self.world.things.values() if isinstance(thing, Plug) and thing is not self]

    def settle(self) -> None:
        super().settle()
        self.amount = (self.tub.water - self.properties.low) / (self.properties.high - self.properties.low or 1)

    @property
    def is_busy(self) -> bool:
        return self.state != "slack"

    def can_be_worked(self, duck: Duck) -> bool:
        return not any(plug.holder for plug in (self, *self._others))

    def work(self, duck: Duck) -> None:
        for plug in self._others:
            plug.state = "slack"
        self.holder, self.steered = duck.player, 0
        self.world.mount(duck, self)
        duck.prompts.enter("plug")
        self.become("held")
        if not self.was_held:
            self.was_held = True
            self.story.run(self.properties.do)

    def unseat(self, duck: Duck) -> None:
        self.holder, duck.vx, duck.vy, duck.vz = None, 0.0, 0.0, 0.0
        if self.steered < _LEARNT_AFTER:
            duck.prompts.leave("plug")
        self.become("settling")

    def vanish(self) -> None:
        self.state = "slack"

    def tick(self) -> None:
        if self.holder:
            self._be_held(self.world.duck(self.holder))
        elif self.state == "settling" and not self.world.move_water(0.0, self.properties.speed):
            self.become("slack")

    def _be_held(self, duck: Duck) -> None:
        about, push = self.properties, -duck.command.move[1]
        moves = abs(push) > _SLIP and self.world.move_water(
            about.high if push > 0 else about.low, about.speed * abs(push)
        )
        self.steered += moves
        if moves and self.steered == _LEARNT_AFTER:
            duck.prompts.leave("plug")
        if (state := "held" if not moves else "filling" if push > 0 else "draining") != self.state:
            self.become(state)
        seat = approached((self.x, self.y), (duck.x, duck.y), _SEAT)
        carry(duck, self.tub, *approached((duck.x, duck.y), seat, 300 * TICK), self.z)
        duck.facing = turned(duck.facing, bearing(duck, self), self.tuning.paddle.turn_rate * TICK)
        partner = self.world.duck(duck.player.partner)
        height = max(partner.floor, partner.z - _HOP) - self.tub.water
        self.world.signs.focus[duck.player] = partner.x, partner.y - height
        self.world.signs.verbs[duck.player] = phrase("Let go")
        is_answering = self.world.conversation and self.world.conversation.player is duck.player
        if duck.since < self.tub.tick and any(map(duck.pressed, _LETS_GO[bool(is_answering) :])):
            self.world.dismount(duck)


KINDS = {"plug": Plug}
