"""Gloom darkens an area of the map."""

from game.core.command import TICK
from game.kinds.scenery.gloom import GLOOM, GloomProperties, GloomView
from game.sim.things.scenery.stretch import AreaThing

_NIGHTFALL = 4.0  # s


class Gloom(AreaThing[GloomProperties]):
    """An area of darkness. If its `when` comes to hold during play, it fades in slowly."""

    kind = GLOOM
    plays_in_scenes = True

    darkness: float = 1.0  # from 0 to 1

    def appear(self) -> None:
        self.darkness = 0.0 if self.tub.tick else self.properties.darkness

    @property
    def is_busy(self) -> bool:
        return self.darkness != self.properties.darkness

    def tick(self) -> None:
        self.darkness = min(self.properties.darkness, self.darkness + TICK / _NIGHTFALL)

    def view(self) -> GloomView:
        return GloomView(*self.common(), darkness=self.darkness)
