"""A blower. The duck that holds it points the breeze, and the other stays aloft for as long as it is in it."""

import math

from game.core.command import TICK, Button, Player
from game.core.frame import Subject, ThingView
from game.core.geometry import along, apart, approached, bearing, turned
from game.core.i18n import phrase
from game.core.maths import clamp
from game.core.moves import MoveState
from game.kinds.toys.blower import BLOWER, RADIUS, BlowerProperties, BlowerState, BlowerView, half_width
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.thing import Tag, Thing

_SWING = 1.3  # radians/s
_BEHIND, _STRIDE = 84.0, 12.0  # px from the blower to its holder, and px that the holder shuffles round in a tick
_HOVER = 46.0  # px above the blower's foot
_BUOYANCY, _FASTEST_RISE = 5.0, 330.0  # 1/s and px/s
_FLYING_SPEED = 190.0  # px/s
_BRIEFING = 3.0  # s
_LETTING_GO = (Button.INTERACT, Button.JUMP, Button.QUACK)
_CARRIED = frozenset({MoveState.FALLING, MoveState.SPIN_JUMPING, MoveState.DIVING})


class Blower(Thing[BlowerProperties, BlowerState]):
    kind = BLOWER
    tag = Tag.WORK
    verb = phrase("Take the fan")
    sways = True

    state: BlowerState = BlowerState.STILL
    holder: Player = Player.DUSTIN  # the last duck to work it
    is_briefing: bool = False

    def build(self) -> None:
        self.stand(RADIUS)

    def appear(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.angle = self.placed.angle + math.radians(self.properties.heading)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state != BlowerState.MANNED

    def work(self, duck: Duck) -> None:
        self.holder, self.is_briefing = duck.player, True
        self.world.mount(duck, self)
        self.become(BlowerState.MANNED, _BRIEFING)
        duck.prompts.enter("blower")
        self.world.duck(duck.player.partner).prompts.enter("hover")

    def unseat(self, duck: Duck) -> None:
        self._end_briefing(duck)
        duck.vx = duck.vy = 0.0
        self.become(BlowerState.STILL)
        self.reset()

    def _end_briefing(self, duck: Duck) -> None:
        if self.is_briefing:
            self.is_briefing = False
            duck.prompts.leave("blower")
            self.world.duck(duck.player.partner).prompts.leave("hover")

    def tick(self) -> None:
        if self.state != BlowerState.MANNED:
            return
        duck, flyer, hud = self.world.duck(self.holder), self.world.duck(self.holder.partner), self.world.hud
        pad = duck.command
        if pad.is_aiming or pad.is_moving:
            x, y = (pad.aim_x, pad.aim_y) if pad.is_aiming else pad.move
            self.angle = turned(self.angle, math.atan2(y, x), _SWING * TICK)
        carry(duck, self.tub, *approached((duck.x, duck.y), along(self, self.angle, -_BEHIND), _STRIDE), self.z, "fan")
        duck.facing, hud.verbs[duck.player] = self.angle, phrase("Let go")
        self.sway(flyer)
        if apart(self, flyer) < self.properties.reach:
            ahead = along(self, self.placed.angle + math.radians(self.properties.heading), self.properties.reach)
            hud.keep_in_view(duck.player, Subject(flyer.x, flyer.y, self.z, 150.0))
            hud.keep_in_view(flyer.player, Subject(*ahead, self.z), Subject(self.x, self.y, self.z))
        if self.is_due:
            self._end_briefing(duck)
        if self.since < self.tub.tick and any(map(duck.pressed, _LETTING_GO)):
            self.world.dismount(duck)

    def sway(self, duck: Duck) -> None:
        if not self._lifts(duck):
            return
        rise = clamp((self.z + _HOVER - duck.z) * _BUOYANCY, -_FASTEST_RISE, _FASTEST_RISE)
        duck.vz, duck.has_spun = rise + self.tuning.air.gravity * TICK, False
        if (speed := math.hypot(duck.vx, duck.vy)) > _FLYING_SPEED:
            duck.vx, duck.vy = duck.vx * _FLYING_SPEED / speed, duck.vy * _FLYING_SPEED / speed

    def _lifts(self, duck: Duck) -> bool:
        """Say whether the breeze holds the duck up. Over a top it does not, so that the duck lands by itself."""
        if self.state != BlowerState.MANNED or duck.state not in _CARRIED or duck.floor > self.tub.water:
            return False
        distance, off = apart(self, duck), bearing(self, duck) - self.angle
        ahead = distance * math.cos(off)
        return 0 < ahead < self.properties.reach and abs(distance * math.sin(off)) < half_width(ahead)

    def mirror(self, view: ThingView) -> None:
        assert isinstance(view, BlowerView)
        self.state, self.angle = view.state, view.angle

    def view(self) -> BlowerView:
        return BlowerView(*self.common(), is_lifting=any(map(self._lifts, self.world.ducks)))
