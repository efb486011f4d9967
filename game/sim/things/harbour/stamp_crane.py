"""A crane whose pallet is a rubber stamp. The driver aims it, and the rider's pound brings it down."""

import math

from msgspec.structs import replace

from game.core.command import Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import ThingView
from game.core.i18n import phrase
from game.core.moves import MoveState
from game.kinds.harbour.crane import CraneState
from game.kinds.harbour.stamp_crane import (
    STAMP_CRANE,
    STAMP_REACH,
    InkPadView,
    StampCraneProperties,
    StampCraneView,
    StampEvent,
)
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.things.harbour.crane import Hoist
from game.sim.things.harbour.form import Form

_HOVER = 70.0  # px above the ground, while it has a driver and a rider
_STAYS_DOWN, _EXPLAINED_FOR = ticks(0.6), ticks(3)


class StampCrane(Hoist[StampCraneProperties]):
    kind = STAMP_CRANE

    has_ink: bool = False
    down_until: int = 0
    explained_until: int = 0

    @property
    def is_inked(self) -> bool:
        return self.has_ink or not self.properties.ink

    def steering(self, driver: Duck) -> tuple[Vec, float]:
        """It keeps still under a rider who is coming down on it."""
        is_pounded = (rider := self.rider) and rider.state in (MoveState.POUND_FLIPPING, MoveState.POUNDING)
        way, reach = super().steering(driver)
        return (0.0, 0.0) if is_pounded or self.tub.tick < self.down_until else way, reach

    def height_over(self, top: float) -> float:
        hovers = self.state == CraneState.DRIVEN and self.rider and self.tub.tick >= self.down_until
        return max(top, self.z) + _HOVER * bool(hovers)

    def pounded(self, duck: Duck, radius: float) -> None:
        if duck is not self.rider or self.state != CraneState.DRIVEN:
            return
        x, y = self.body.position
        floor, pad = max(self.z, self._highest_under(x, y)), self.world.level.objects.get(self.properties.ink)
        self.down_until, self.velocity = self.tub.tick + _STAYS_DOWN, (0.0, 0.0)
        self._put_pallet((x, y, min(floor, self.deck.bottom)))
        is_on_pad = pad is not None and math.dist((x, y), (pad.x, pad.y)) < STAMP_REACH
        self.has_ink |= is_on_pad
        for form in self.world.things.awake:
            if isinstance(form, Form) and form.wants_a_stamp and math.dist((x, y), (form.x, form.y)) < STAMP_REACH:
                if self.is_inked:
                    self.has_ink = False
                    form.be_stamped()
                else:
                    self.explained_until = self.tub.tick + _EXPLAINED_FOR
        event = StampEvent.INK if is_on_pad else StampEvent.NOTHING
        self.tub.events.append(ThingChanged(self.id, self.kind.name, event, x, y, self.deck.bottom))

    def tick(self) -> None:
        super().tick()
        if self.tub.tick < self.explained_until:
            self.world.hud.hint = phrase("No ink! Stamp on the purple pad first.")

    def parts(self) -> list[ThingView]:
        parts: list[ThingView] = [replace(self.pallet_view(), look="inked_stamp" if self.is_inked else "dry_stamp")]
        if pad := self.world.level.objects.get(self.properties.ink):
            is_wanted = not self.is_inked and self.driver is not None
            where = pad.x, pad.y, self.tub.floor_at(pad.x, pad.y)
            parts.append(InkPadView(self.part_id(1), *where, Still.STILL, radius=STAMP_REACH, is_wanted=is_wanted))
        return parts

    def view(self) -> StampCraneView:
        return StampCraneView(*self.common(), speed=self.speed, is_inked=self.is_inked)
