"""A puffer blocks the boat's way until it is soaked."""

from game.kinds.pests.puffer import PUFFER, PUFFER_RADIUS, PufferProperties, PufferView
from game.sim.things.pests.pest import Pest

_PUFFER_HEIGHT = 130.0  # px: too high to hop, but a ramp clears it


class Puffer(Pest[PufferProperties]):
    kind = PUFFER

    def build(self) -> None:
        self.stand(PUFFER_RADIUS, _PUFFER_HEIGHT)

    def view(self) -> PufferView:
        return PufferView(*self.common(), vigour=self.vigour)
