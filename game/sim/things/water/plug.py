"""A plug on a chain. The duck that takes hold of it steers the level of the water, for as long as it holds on."""

from game.core.command import TICK, Button, Player, ticks
from game.core.frame import Subject
from game.core.geometry import approached, bearing, turned
from game.core.i18n import phrase
from game.core.verbs import KnownVerb
from game.kinds.water.plug import PLUG, PlugProperties, PlugState, PlugView
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.thing import Tag, Thing

_SEAT = 78.0  # px from the plug to the duck that holds it
_HOP = 90.0  # px that the partner may rise before the camera follows
_PARTNER_ROOM = 120.0  # px around the partner that the holder's camera shows, if both ducks fit
_SLIP = 0.25  # of the stick's travel: less than this holds the water still
_LEARNT_AFTER = ticks(0.7)  # of moving the water; then the prompt leaves, since it covers the partner's way
_LETS_GO = (Button.INTERACT, Button.QUACK, Button.JUMP)


class Plug(Thing[PlugProperties, PlugState]):
    kind = PLUG
    tag = Tag.WORK
    verb = phrase("Hold the chain")
    is_buoyant = True

    state: PlugState = PlugState.SLACK
    holder: Player | None = None
    was_held: bool = False
    steered: int = 0  # ticks of this hold in which the water moved

    def build(self) -> None:
        self.stand(44)
        self.tub.high_water = max(self.tub.high_water, self.properties.high)
        self.settle()

    def connect(self) -> None:
        self._others = [thing for thing in self.world.things.values() if isinstance(thing, Plug) and thing is not self]

    @property
    def _level(self) -> float:
        return (self.tub.water - self.properties.low) / (self.properties.high - self.properties.low or 1)

    @property
    def is_busy(self) -> bool:
        return self.state != PlugState.SLACK

    def can_be_worked(self, duck: Duck) -> bool:
        return not any(plug.holder for plug in (self, *self._others))

    def work(self, duck: Duck) -> None:
        for plug in self._others:
            plug.state = PlugState.SLACK
        self.holder, self.steered = duck.player, 0
        self.world.mount(duck, self)
        duck.prompts.enter("plug")
        self.become(PlugState.HELD)
        if not self.was_held:
            self.was_held = True
            self.story.run(self.properties.do)

    def unseat(self, duck: Duck) -> None:
        self.holder, duck.vx, duck.vy, duck.vz = None, 0.0, 0.0, 0.0
        if self.steered < _LEARNT_AFTER:
            duck.prompts.leave("plug")
        self.become(PlugState.SETTLING)

    def stop_settling(self) -> None:
        """Leave the water to a tide."""
        if self.state == PlugState.SETTLING:
            self.become(PlugState.SLACK)

    def vanish(self) -> None:
        self.state = PlugState.SLACK

    def tick(self) -> None:
        if self.holder:
            self._be_held(self.world.duck(self.holder))
        elif self.state == PlugState.SETTLING and not self.world.move_water(0.0, self.properties.speed):
            self.become(PlugState.SLACK)

    def _be_held(self, duck: Duck) -> None:
        about, push = self.properties, -duck.command.move[1]
        moves = abs(push) > _SLIP and self.world.move_water(
            about.high if push > 0 else about.low, about.speed * abs(push)
        )
        self.steered += moves
        if moves and self.steered == _LEARNT_AFTER:
            duck.prompts.leave("plug")
        if (
            state := PlugState.HELD if not moves else PlugState.FILLING if push > 0 else PlugState.DRAINING
        ) != self.state:
            self.become(state)
        seat = approached((self.x, self.y), (duck.x, duck.y), _SEAT)
        carry(duck, self.tub, *approached((duck.x, duck.y), seat, 300 * TICK), self.z)
        duck.facing = turned(duck.facing, bearing(duck, self), self.tuning.paddle.turn_rate * TICK)
        partner = self.world.duck(duck.player.partner)
        height = max(partner.floor, partner.z - _HOP)
        self.world.hud.keep_in_view(duck.player, Subject(partner.x, partner.y, height, _PARTNER_ROOM))
        self.world.hud.verbs[duck.player] = KnownVerb.LET_GO.value
        is_answering = self.world.conversation and self.world.conversation.player is duck.player
        if duck.since < self.tub.tick and any(map(duck.pressed, _LETS_GO[bool(is_answering) :])):
            self.world.dismount(duck)

    def view(self) -> PlugView:
        return PlugView(*self.common(), level=self._level)
