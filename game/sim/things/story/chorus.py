"""A chorus runs its effects when both ducks quack together."""

from msgspec import field

from game.core.command import ticks
from game.core.geometry import apart
from game.kinds.story.chorus import CHORUS, ChorusProperties, ChorusState, ChorusView
from game.sim.duck.duck import Duck
from game.sim.things.thing import Thing

_TOGETHER = ticks(1.5)


class Chorus(Thing[ChorusProperties, ChorusState]):
    kind = CHORUS
    is_buoyant = True

    state: ChorusState = ChorusState.LISTENING
    rings_until: list[int] = field(default_factory=lambda: [0, 0])  # each duck's latest quack

    @property
    def notice_radius(self) -> float:
        return self.properties.radius

    @property
    def _voices(self) -> tuple[bool, bool]:
        return self.tub.tick < self.rings_until[0], self.tub.tick < self.rings_until[1]

    def quacked_at(self, duck: Duck) -> None:
        if self.state == ChorusState.LISTENING and apart(self, duck) <= self.properties.radius:
            self.rings_until[duck.player - 1] = self.tub.tick + _TOGETHER
            if all(self._voices):
                self.become(ChorusState.HEARD)
                self.story.run(self.properties.do)

    def view(self) -> ChorusView:
        return ChorusView(*self.common(), voices=self._voices)
