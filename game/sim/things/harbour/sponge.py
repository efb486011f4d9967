"""A sponge is pushed into its berth. Once moored, it may swell upward while it is sprayed."""

from game.core.command import TICK, Vec, ticks
from game.kinds.harbour.sponge import SPONGE, SpongeProperties, SpongeView
from game.kinds.toys.adrift import AdriftState
from game.sim.duck.duck import Duck
from game.sim.things.harbour.craft import Craft

_SWELL, _SHRINK = 120.0, 150.0  # px/s
_HOLDS_WATER = 0.9  # s after the last drop
_SODDEN = 40.0  # px under water, or a duck that crouches to spring onto it would slip beneath it


class Sponge(Craft[SpongeProperties]):
    kind = SPONGE

    swollen: float = 0.0  # px
    wet_until: int = 0

    def build(self) -> None:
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
        return self.swollen > 0 or super().is_busy

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 if self._room_to_swell and duck.standing_on != self.id else super().aim_priority(duck)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self._room_to_swell:
            self.swollen = min(self._room_to_swell, self.swollen + _SWELL * TICK)
            self.wet_until = self.tub.tick + ticks(_HOLDS_WATER)
        return super().sprayed(duck, way)

    def tick(self) -> None:
        super().tick()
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
        return SpongeView(*self.common(), look=self.look, top=self.properties.top + self.swollen)
