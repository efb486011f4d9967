"""The great drain is a whirlpool that spits mud."""

from game.kinds.kind import Still
from game.kinds.rescue.great_drain import GREAT_DRAIN, GreatDrainProperties, GreatDrainView
from game.sim.things.rescue.spitter import Spitter
from game.sim.things.water.whirlpool import swallow_ducks, swirling_water

_REACH = 1.5  # of its radius


class GreatDrain(Spitter[GreatDrainProperties, Still]):
    kind = GREAT_DRAIN

    def build(self) -> None:
        self.radius = self.properties.radius
        self.solid = self.tub.post((self.x, self.y), self.radius, swirling_water(self.id, self, self.properties))

    @property
    def flight_time(self) -> float:
        return self.properties.warning

    def tick(self) -> None:
        swallow_ducks(self.world, self, self.properties.eye)
        self.keep_spitting(self.properties.spits, self.radius * _REACH)

    def view(self) -> GreatDrainView:
        about = self.properties
        return GreatDrainView(*self.common(), eye=min(about.eye, self.radius), swirl=about.swirl, has_ball=about.ball)
