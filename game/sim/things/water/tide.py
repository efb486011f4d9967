"""A tide moves the water to a set level while its `when` holds and nobody holds a plug."""

from game.kinds.kind import Still
from game.kinds.water.tide import TIDE, TideProperties
from game.sim.things.thing import Thing
from game.sim.things.water.plug import Plug


class Tide(Thing[TideProperties, Still]):
    kind = TIDE
    plays_in_scenes = True

    def build(self) -> None:
        self.tub.high_water = max(self.tub.high_water, self.properties.level)

    def connect(self) -> None:
        self._plugs = [thing for thing in self.world.things.values() if isinstance(thing, Plug)]

    @property
    def is_busy(self) -> bool:
        return self.tub.water != self.properties.level

    def tick(self) -> None:
        if any(plug.holder for plug in self._plugs):
            return
        for plug in self._plugs:
            plug.stop_settling()
        self.world.move_water(self.properties.level, self.properties.speed)
