"""A tug is a tin boat, which spray pushes or the magnet pulls into its berth. It may need a skipper or a passenger."""

import math

from game.core.command import TICK, Button, Player, Vec, ticks
from game.core.geometry import Spot, along, apart, on_arc
from game.core.i18n import phrase
from game.kinds.harbour.tug import TUG, TugProperties, TugView
from game.kinds.story.npc import NpcState
from game.kinds.toys.adrift import AdriftState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.harbour.craft import Craft
from game.sim.things.harbour.passenger import Ride
from game.sim.things.story.npc import Npc
from game.sim.things.thing import Tag

_RUDDER = 760.0  # px/s² that it gives a tug of mass 1
_WAY_LASTS = ticks(0.3)  # after a pull, for which the rudder still bites
_BOARDING = ticks(0.3)
_WHEELHOUSE = 14.0  # px south of its middle
_LEARNT_AFTER = ticks(1.5)
_HAILED_WITHIN = 260.0  # px
_LADEN = 0.55  # share of a push that moves it with a passenger aboard
_SEA_ROOM, _FENDS_OFF = 160.0, 90.0  # px from its middle to a bank, and px/s at which it makes that room
_SCALDS_WITHIN = 40.0  # px from its middle
_RECOIL, _RECOIL_TIME = 380.0, ticks(0.7)  # px/s
_EXPLAINED_FOR = ticks(3)


class Tug(Craft[TugProperties]):
    kind = TUG
    tag = Tag.WORK
    verb = phrase("Steer")
    lets_riders_spray = True

    skipper: Player | None = None
    boarded: tuple[Spot, int] = ((0.0, 0.0, 0.0), 0)  # from where, and on which tick
    pull: Vec = (0.0, 0.0)  # the way that it was last pulled
    pulled_until: int = 0
    steer: Vec = (0.0, 0.0)
    briefing: int = 0  # ticks of steering until the skipper's prompt leaves
    ride: Ride | None = None
    scalded_at: int = 0  # a tick

    @property
    def is_anchored(self) -> bool:
        about = self.properties
        return not self.is_moored and bool((about.helm and not self.skipper) or (about.passenger and not self.ride))

    @property
    def _is_recoiling(self) -> bool:
        return bool(self.scalded_at) and self.tub.tick - self.scalded_at < _RECOIL_TIME

    @property
    def needs_both_ducks(self) -> bool:
        return super().needs_both_ducks and not self._is_recoiling

    @property
    def is_busy(self) -> bool:
        return self.skipper is not None or self.ride is not None or super().is_busy

    def aim_priority(self, duck: Duck) -> float:
        return 0.0 if duck.player is self.skipper else super().aim_priority(duck)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.properties.helm and self.is_anchored and not duck.tool

    def work(self, duck: Duck) -> None:
        self.world.mount(duck, self)
        self.skipper, self.boarded, self.briefing = (
            duck.player,
            ((duck.x, duck.y, duck.z), self.tub.tick),
            _LEARNT_AFTER,
        )
        duck.prompts.enter("steer_tug")

    def unseat(self, duck: Duck) -> None:
        if self.briefing:
            duck.prompts.leave("steer_tug")
        self.skipper, self.briefing, self.steer = None, 0, (0.0, 0.0)

    def push(self, way: Vec, impulse: float) -> None:
        self.pull, self.pulled_until = way, self.tub.tick + _WAY_LASTS
        if not (self.is_anchored or self._is_recoiling):
            super().push(way, impulse * (_LADEN if self.ride else 1))

    def tick(self) -> None:
        if self.is_anchored:
            self.body.velocity = 0, 0
            if self.properties.helm and self.tub.tick < self.pulled_until:
                self.world.hud.hint = phrase("Its anchor is down. Your friend must hop in and steer!")
        if self.ride and not self.is_moored:
            self._keep_off_the_banks()
            self._shy_from_hot_water(self.ride)
        super().tick()
        if isinstance(passenger := self.world.things.get(self.properties.passenger), Npc) and passenger.present:
            self._carry(passenger)
        if self.skipper:
            self._take_the_helm(self.world.duck(self.skipper))

    def _keep_off_the_banks(self) -> None:
        """Spray only pushes, so there must always be room for a duck behind it."""
        for way in (0.0, math.pi / 2, math.pi, -math.pi / 2):
            if self.tub.clear_share((self.x, self.y), along(self, way, _SEA_ROOM), self.z) < 1:
                x, y = self.body.position
                self.body.position = x - math.cos(way) * _FENDS_OFF * TICK, y - math.sin(way) * _FENDS_OFF * TICK

    def _shy_from_hot_water(self, ride: Ride) -> None:
        x, y = self.body.position
        if any(touch.solid.look == "hot" for touch in self.tub.touching(x, y, _SCALDS_WITHIN)):
            back = math.atan2(self.y - y, self.x - x)
            self.body.position, self.body.velocity = (
                (self.x, self.y),
                (math.cos(back) * _RECOIL, math.sin(back) * _RECOIL),
            )
            self.scalded_at = self.tub.tick
            self.become(AdriftState.HOME, 0.5)
            if isinstance(passenger := self.world.things[self.properties.passenger], Npc):
                ride.hop(passenger)
        if self.scalded_at and self.tub.tick - self.scalded_at < _EXPLAINED_FOR:
            self.world.hud.hint = phrase("Ouch! Steer round the hot water.")

    def _carry(self, passenger: Npc) -> None:
        if not self.ride:
            if not self.is_moored and passenger.state == NpcState.IDLE and apart(self, passenger) < _HAILED_WITHIN:
                self.ride = Ride.begun_by(passenger)
        elif not self.is_moored:
            self.ride.carry(passenger, (self.x, self.y + _WHEELHOUSE, self.z + self.model.top))
        elif self.ride.set_down(passenger):
            self.ride = None

    def _take_the_helm(self, duck: Duck) -> None:
        start, began = self.boarded
        share = min(1.0, (self.tub.tick - began) / _BOARDING)
        deck = self.x, self.y + _WHEELHOUSE, self.z + self.model.top
        carry(duck, self.tub, *on_arc(start, deck, 40, share), deck=self.look * (share == 1))
        if share < 1:
            return
        if duck.command.is_moving:
            duck.facing = math.atan2(duck.command.move[1], duck.command.move[0])
        self._steer(duck)
        self.world.hud.verbs[duck.player] = phrase("Let go")
        if self.is_moored or duck.pressed(Button.INTERACT) or duck.pressed(Button.JUMP):
            duck.vx = duck.vy = duck.vz = 0.0
            self.world.dismount(duck)

    def _steer(self, duck: Duck) -> None:
        """A rudder only works across the pull, so the skipper cannot get anywhere alone."""
        (x, y), (along_x, along_y) = duck.command.move, self.pull
        across = (y * along_x - x * along_y) * (self.tub.tick < self.pulled_until)
        self.steer = -along_y * across, along_x * across
        if across and not self.is_moored:
            super().push(self.steer, _RUDDER * TICK)
            if self.briefing == 1:
                duck.prompts.leave("steer_tug")
            self.briefing = max(0, self.briefing - 1)

    @property
    def is_tin(self) -> bool:
        return not self.is_moored

    def view(self) -> TugView:
        rudder, steering = math.atan2(self.steer[1], self.steer[0]), math.hypot(*self.steer)
        return TugView(*self.common(), look=self.look, is_anchored=self.is_anchored, rudder=rudder, steering=steering)
