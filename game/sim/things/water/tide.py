"""A tide moves the water to a set level while its `when` holds."""

from game.kinds.kind import Still
from game.kinds.water.tide import TIDE, TideProperties
from game.sim.things.thing import Thing


class Tide(Thing[TideProperties, Still]):
    kind = TIDE
    plays_in_scenes = True

    def build(self) -> None:
        self.tub.high_water = max(self.tub.high_water, self.properties.level)

    @property
    def is_busy(self) -> bool:
        return self.tub.water != self.properties.level

    def tick(self) -> None:
        self.world.move_water(self.properties.level, self.properties.speed)
