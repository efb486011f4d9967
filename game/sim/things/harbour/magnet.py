"""The magnet is a tool that pulls a tug toward its holder, or zips its holder to a bollard."""

import math

from game.core.command import TICK, Button, ticks
from game.core.frame import Subject, ThingView
from game.core.geometry import Spot, along, apart, bearing, on_arc, turn_between
from game.kinds.harbour.magnet import MAGNET, MagnetProperties, TinState, TinView
from game.kinds.toys.tool import ToolState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.harbour.bollard import BOLLARD_HEIGHT, Bollard
from game.sim.things.thing import AnyThing
from game.sim.things.toys.tool import Tool

_SLACK = 0.8  # radians either side of the aim
_TOO_NEAR = 140.0  # px: tin this close is left alone
_SEEN_BEYOND = 200.0  # px past its reach at which the camera takes in a post
_BESIDE = 58.0  # px from a bollard's middle, where a duck is set down
_ZIP_SPEED, _ZIP_RISE = 820.0, 46.0  # px/s; px
_MISSED_AFTER = 4.0  # s


class Magnet(Tool[MagnetProperties]):
    kind = MAGNET
    has_parts = True

    tin: int = 0
    zip: tuple[Spot, Spot] | None = None
    is_spent: bool = False  # one press is one zip
    abandoned: int = 0  # ticks

    @property
    def is_busy(self) -> bool:
        return super().is_busy or apart(self, self.placed) > 1

    def tick(self) -> None:
        if not self.holder:
            self.tin = 0
            self._come_home_if_need_be()
        elif self.zip:
            self._zip_along(self.world.duck(self.holder), *self.zip)
        else:
            duck = self.world.duck(self.holder)
            self.is_spent &= duck.command.holds(Button.SPRAY)
            self.tin = 0 if self.is_spent else self._likeliest_tin(duck)
            self._frame_the_tin(duck)
            super().tick()

    def _frame_the_tin(self, duck: Duck) -> None:
        """Keep in the picture the tin that the duck faces, even if it must first come nearer or jump to pull it."""
        tin = self.world.things.get(self.tin) or min(
            (
                thing
                for thing in self.world.things.awake
                if isinstance(thing, Bollard)
                and _TOO_NEAR < apart(duck, thing) < self.properties.reach + _SEEN_BEYOND
                and abs(turn_between(duck.aim, bearing(duck, thing))) < _SLACK
            ),
            key=lambda post: apart(duck, post),
            default=None,
        )
        if tin:
            self.world.hud.keep_in_view(duck.player, Subject(tin.x, tin.y, tin.z, above=BOLLARD_HEIGHT))

    def _likeliest_tin(self, duck: Duck) -> int:
        """Return the id of the tin to pull, or 0. Once it pulls, it keeps hold of a tug whichever way the duck
        turns.
        """
        near = [thing for thing in self.world.things.awake if self._can_pull(duck, thing)]
        if self.state == ToolState.WORKING and any(thing.id == self.tin for thing in near):
            return self.tin
        misses = {thing.id: abs(turn_between(duck.aim, bearing(duck, thing))) for thing in near}
        ahead = [thing for thing in near if misses[thing.id] < _SLACK and apart(duck, thing) > _TOO_NEAR]
        best = min(ahead, key=lambda thing: misses[thing.id], default=None)
        return best.id if best else 0

    def _can_pull(self, duck: Duck, thing: AnyThing) -> bool:
        return (
            (isinstance(thing, Bollard) or thing.is_tin)
            and thing.id != duck.standing_on
            and apart(duck, thing) <= self.properties.reach
            and self.tub.water - BOLLARD_HEIGHT < thing.z <= duck.z + self.properties.climb
            and self.tub.clear_share((duck.x, duck.y), (thing.x, thing.y), max(duck.z, thing.z) + BOLLARD_HEIGHT) == 1
        )

    def wield(self, duck: Duck) -> None:
        tin = self.world.things.get(self.tin)
        if tin and tin.is_tin and apart(duck, tin) > _TOO_NEAR:
            way = bearing(tin, duck)
            tin.push((math.cos(way), math.sin(way)), self.properties.pull * TICK)
        elif isinstance(tin, Bollard):
            end = (*along(tin, bearing(tin, duck), _BESIDE), max(tin.z, self.tub.water))
            self.world.mount(duck, self)
            self.zip, duck.facing = ((duck.x, duck.y, duck.z), end), bearing(duck, tin)
            self.become(ToolState.ZIPPING, 0.15 + math.dist(*self.zip) / _ZIP_SPEED)

    def _zip_along(self, duck: Duck, start: Spot, end: Spot) -> None:
        share = (self.tub.tick - self.since) / (self.until - self.since)
        rise = _ZIP_RISE + abs(end[2] - start[2]) / 3  # to clear the lip of whichever end is higher
        carry(duck, self.tub, *on_arc(start, end, rise, share**1.5))
        self.x, self.y, self.z, self.angle = duck.x, duck.y, duck.z, duck.facing
        if self.is_due:
            duck.vx = duck.vy = duck.vz = 0.0
            self.world.dismount(duck)

    def unseat(self, duck: Duck) -> None:
        self.zip, self.tin, self.is_spent = None, 0, True
        self.become(ToolState.HELD)

    def _come_home_if_need_be(self) -> None:
        """Return to its place on the map if it has lain out of both ducks' reach, as it may after a see-saw's throw."""
        is_at_hand = any(
            apart(self, duck) < self.properties.reach and duck.z > self.z - self.properties.climb
            for duck in self.world.ducks
        )
        self.abandoned = 0 if is_at_hand else self.abandoned + 1
        if self.abandoned > ticks(_MISSED_AFTER):
            self.reset()

    def reset(self) -> None:
        if not self.holder:
            self.vanish()
            self.abandoned = 0

    def parts(self) -> list[ThingView]:
        if not (self.holder and (tin := self.world.things.get(self.tin))):
            return []
        state = TinState.SIGHTED if self.state == ToolState.HELD else TinState.PULLED
        where = tin.x, tin.y, tin.z
        return [TinView(self.part_id(0), *where, state, is_post=isinstance(tin, Bollard), magnet=self.id)]
