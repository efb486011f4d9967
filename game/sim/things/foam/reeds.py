"""A fence of reeds stops ducks and loaded bubbles, and lets empty bubbles through."""

import shapely

from game.content.level import SKY, TUB_FLOOR
from game.core.frame import ThingView
from game.kinds.foam.reeds import FENCE, REEDS, ReedsProperties, ReedView
from game.kinds.kind import Still
from game.sim.physics import Solid
from game.sim.things.thing import MOST_PARTS, Thing

_BETWEEN_REEDS = 44.0  # px


class Reeds(Thing[ReedsProperties, Still]):
    kind = REEDS
    has_parts = True

    def build(self) -> None:
        line = self.placed.outline
        assert isinstance(line, shapely.LineString)
        self.solid = self.tub.cut(line.buffer(FENCE, quad_segs=2), Solid(TUB_FLOOR, SKY, "reeds", self.id))
        gaps = max(1, min(MOST_PARTS - 1, round(line.length / _BETWEEN_REEDS)))
        spots = shapely.line_interpolate_point(line, [n / gaps for n in range(gaps + 1)], normalized=True)
        self.reeds: list[ThingView] = [
            ReedView(self.part_id(number), x, y, self.tub.floor_at(x, y), Still.STILL)
            for number, (x, y) in enumerate(shapely.get_coordinates(spots).tolist())
        ]

    def parts(self) -> list[ThingView]:
        return self.reeds
