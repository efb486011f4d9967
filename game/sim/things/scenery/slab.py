"""Walls and platforms that have a `when` come and go with the story."""

from game.content.level import MapObject
from game.content.properties import Properties
from game.kinds.kind import Still
from game.kinds.scenery.platform import PLATFORM
from game.kinds.scenery.wall import WALL
from game.sim.things.thing import Thing


class PassingSlab(Thing[Properties, Still]):
    @classmethod
    def is_needed_for(cls, placed: MapObject[Properties]) -> bool:
        """Say whether the slab has a `when`. One without is part of the terrain, and needs no Thing."""
        return bool(placed.properties.when)

    def build(self) -> None:
        slab = self.world.level.passing_slabs[self.id]
        self.solid = self.tub.slab(slab, self.id)

    def appear(self) -> None:
        if self.tub.tick:
            self.become(Still.STILL)


class Wall(PassingSlab):
    kind = WALL


class Platform(PassingSlab):
    kind = PLATFORM

    def appear(self) -> None:
        super().appear()
        if self.tub.tick:
            self.world.point_out(self)
