"""A sponge is pushed into its berth, where spray may swell it. A pound on one of two twins puffs the other up."""

from game.core.command import TICK, Vec, ticks
from game.core.events import ThingChanged
from game.core.i18n import phrase
from game.core.maths import clamp
from game.core.moves import MoveState
from game.kinds.harbour.sponge import HIGHEST_BOUNCE, SPONGE, SpongeEvent, SpongeProperties, SpongeView
from game.kinds.toys.adrift import AdriftState
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.machine import send
from game.sim.duck.steering import leap
from game.sim.things.harbour.craft import Craft

_SWELL, _SHRINK = 120.0, 150.0  # px/s
_HOLDS_WATER = 0.9  # s after the last drop
_SODDEN = 40.0  # px under water, or a duck that crouches to spring onto it would slip beneath it
_GAIN = 150.0  # px by which a bounce is higher than the pound that made it
_SPRINGS_BACK_IN = 0.5  # s
_EXPLAINED_FOR = ticks(3)


class Sponge(Craft[SpongeProperties]):
    kind = SPONGE

    swollen: float = 0.0  # px
    wet_until: int = 0
    falls: tuple[float, float] = (0.0, 0.0)  # px above it at which each duck's latest pound began
    squash: float = 0.0
    wasted_at: int = 0  # the tick of the latest pound, if it threw nobody

    def build(self) -> None:
        if self.properties.twin:
            self.is_moored, self.state = True, AdriftState.MOORED
        super().build()
        self._size_up()

    def settle(self) -> None:
        super().settle()
        self._size_up()

    def _size_up(self) -> None:
        assert self.solid
        top = self.properties.top + self.swollen
        self.solid.bottom, self.solid.top = self.z - _SODDEN, self.z + top

    @property
    def _room_to_swell(self) -> float:
        return max(0.0, self.properties.swells - self.properties.top) * self.is_moored

    @property
    def is_busy(self) -> bool:
        return self.swollen > 0 or self.squash != 0 or super().is_busy

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 if self._room_to_swell and duck.standing_on != self.id else super().aim_priority(duck)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self._room_to_swell:
            self.swollen = min(self._room_to_swell, self.swollen + _SWELL * TICK)
            self.wet_until = self.tub.tick + ticks(_HOLDS_WATER)
        return super().sprayed(duck, way)

    def pounded(self, duck: Duck, radius: float) -> None:
        if not isinstance(twin := self.world.things.get(self.properties.twin), Sponge):
            super().pounded(duck, radius)
        elif duck.standing_on == self.id:
            self.squash = 1.0
            has_thrown = twin.puff(min(HIGHEST_BOUNCE, self.falls[duck.player - 1] + _GAIN))
            self.wasted_at = 0 if has_thrown else self.tub.tick

    def puff(self, height: float) -> bool:
        """Throw whoever is on it so high, and say whether anybody was."""
        self.squash = -1.0
        self.tub.events.append(ThingChanged(self.id, SPONGE.name, SpongeEvent.PUFFED, self.x, self.y, self.z))
        riders = [duck for duck in self.world.ducks if duck.standing_on == self.id and duck.grounded]
        for duck in riders:
            send(duck, StateInput.LAUNCHED, self.tub)
            if not duck.grounded:
                leap(duck, height, self.tuning.air.gravity)
        return bool(riders)

    def _watch_for_pounds(self) -> None:
        top, stride = self.z + self.properties.top, TICK / _SPRINGS_BACK_IN
        first, second = (
            max(0.0, duck.z - top) if duck.state is MoveState.POUND_FLIPPING else fall
            for duck, fall in zip(self.world.ducks, self.falls, strict=True)
        )
        self.falls = first, second
        self.squash -= clamp(self.squash, -stride, stride)
        if self.wasted_at and self.tub.tick - self.wasted_at < _EXPLAINED_FOR:
            self.world.hud.hint = phrase("Your friend must stand on the other sponge!")

    def tick(self) -> None:
        super().tick()
        if self.properties.twin:
            self._watch_for_pounds()
        if self._room_to_swell:
            is_wet = self.tub.tick < self.wet_until
            self.swollen = self.swollen if is_wet else max(0.0, self.swollen - _SHRINK * TICK)
            if (
                state := AdriftState.SWELLING
                if is_wet
                else AdriftState.SHRINKING
                if self.swollen
                else AdriftState.MOORED
            ) != self.state:
                self.become(state)
            self._size_up()

    def view(self) -> SpongeView:
        return SpongeView(*self.common(), look=self.look, top=self.properties.top + self.swollen, squash=self.squash)
