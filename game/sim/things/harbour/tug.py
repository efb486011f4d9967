"""A tug is a tin boat, which spray pushes or the magnet pulls into its berth. One with a helm needs a duck to steer."""

import math

from game.core.command import TICK, Button, Player, Vec, ticks
from game.core.geometry import Spot, on_arc
from game.core.i18n import phrase
from game.kinds.harbour.tug import TUG, TugProperties, TugView
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.harbour.craft import Craft
from game.sim.things.thing import Tag

_RUDDER = 760.0  # px/s² that it gives a tug of mass 1
_WAY_LASTS = ticks(0.3)  # after a pull, for which the rudder still bites
_BOARDING = ticks(0.3)
_WHEELHOUSE = 14.0  # px south of its middle
_LEARNT_AFTER = ticks(1.5)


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

    @property
    def is_anchored(self) -> bool:
        return self.properties.helm and not self.skipper and not self.is_moored

    @property
    def is_busy(self) -> bool:
        return self.skipper is not None or super().is_busy

    def aim_priority(self, duck: Duck) -> float:
        return 0.0 if duck.player is self.skipper else super().aim_priority(duck)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.is_anchored and not duck.tool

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
        if not self.is_anchored:
            super().push(way, impulse)

    def tick(self) -> None:
        if self.is_anchored:
            self.body.velocity = 0, 0
            if self.tub.tick < self.pulled_until:
                self.world.hud.hint = phrase("Its anchor is down. Your friend must hop in and steer!")
        super().tick()
        if self.skipper:
            self._take_the_helm(self.world.duck(self.skipper))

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
