"""A cannon ashore, which one duck takes hold of, aims and fires."""

import math

from msgspec import field

from game.core.command import Button, Player
from game.core.frame import ThingView
from game.core.geometry import along, approached
from game.core.i18n import phrase
from game.core.verbs import KnownVerb
from game.kinds.boating.cannon import CANNON, CannonProperties, CannonState
from game.sim.boat.gun import Gun, Point3
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.thing import Tag, Thing

_BEHIND = 66.0  # px from the swivel to its gunner
_STRIDE = 12.0  # px that the gunner shuffles round in a tick
_GLANCE = 0.44  # share of its range that the gunner's camera looks out
_BRIEFING = 5.0  # s
_LETTING_GO = (Button.INTERACT, Button.JUMP, Button.QUACK)


class Cannon(Thing[CannonProperties, CannonState]):
    kind = CANNON
    tag = Tag.WORK
    verb = phrase("Take the cannon")
    has_parts = True

    state: CannonState = CannonState.STILL
    gun: Gun = field(default_factory=lambda: Gun(aim=-math.pi / 2))
    gunner: Player = Player.DUSTIN  # the last duck to work it
    is_briefing: bool = False

    def build(self) -> None:
        self.gun.swivel = Point3(self.x, self.y, self.z + 12)
        self.stand(30, 60)

    @property
    def notice_radius(self) -> float:
        return self.properties.range

    @property
    def is_busy(self) -> bool:
        return bool(self.gun.balls)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state != CannonState.MANNED

    def work(self, duck: Duck) -> None:
        self.gunner, self.is_briefing = duck.player, True
        self.world.mount(duck, self)
        self.become(CannonState.MANNED, _BRIEFING)
        duck.prompts.enter("cannon")

    def unseat(self, duck: Duck) -> None:
        self._end_briefing(duck)
        self.gun.sight, duck.vx, duck.vy = None, 0.0, 0.0
        self.become(CannonState.STILL)

    def tick(self) -> None:
        duck, gun, hud = self.world.duck(self.gunner), self.gun, self.world.hud
        if self.state == CannonState.MANNED:
            gun.work(self, duck, self.properties.range, gun.aim)
            x, y = approached((duck.x, duck.y), along(self, gun.pointing, -_BEHIND), _STRIDE)
            carry(duck, self.tub, x, y, self.z, "cannon")
            duck.facing, hud.verbs[duck.player] = gun.pointing, KnownVerb.LET_GO.value
            hud.focus[duck.player] = along(self, gun.aim, self.properties.range * _GLANCE)
            if self.is_due:
                self._end_briefing(duck)
            if self.since < self.tub.tick and any(map(duck.pressed, _LETTING_GO)):
                self.world.dismount(duck)
        gun.fly(self, duck)

    def _end_briefing(self, duck: Duck) -> None:
        if self.is_briefing:
            self.is_briefing = False
            duck.prompts.leave("cannon")

    def parts(self) -> list[ThingView]:
        return self.gun.parts(self, self.gunner)
