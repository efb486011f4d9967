"""A duckling plate is on while all its ducklings sit on it."""

from collections.abc import Sequence

from game.kinds.flock.duckling_plate import DUCKLING_PLATE, PLATE_TOP, DucklingPlateProperties, DucklingPlateView
from game.kinds.flock.work_place import ring_of
from game.sim.things.flock.work_place import WorkPlace
from game.sim.things.story.resting_place import Place


class DucklingPlate(WorkPlace[DucklingPlateProperties]):
    kind = DUCKLING_PLATE

    def way_to(self, spot: int) -> Sequence[Place]:
        return [(*ring_of((self.x, self.y), self.properties.wants)[spot], self.z + PLATE_TOP)]

    def view(self) -> DucklingPlateView:
        return DucklingPlateView(*self.common(), *self.shared_view())
