import dataclasses
import functools

import shapely

from game.content.level import MapObject
from game.content.properties import Properties
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Vec
from game.kinds.flock.work_place import WorkEvent, WorkPlaceProperties, WorkPlaceView
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchState

HALF_WIDTH = 48.0  # px
DECK = 12.0  # px above its higher end: low enough to step onto


class DucklingChainProperties(WorkPlaceProperties, frozen=True, kw_only=True):
    """A bridge of ducklings along this line. A quack at either end sends them there, and another calls them back."""

    form = "path"

    def role(self, tables: Tables) -> Role:
        return dataclasses.replace(super().role(tables), worked_from="ends", radius=HALF_WIDTH, bridges=DECK)

    def entrances(self, placed: MapObject[Properties]) -> tuple[Vec, ...]:
        return points_along(placed, (0.0, 1.0))


class DucklingChainView(WorkPlaceView, frozen=True):
    pass


@functools.lru_cache(256)
def points_along(placed: MapObject[Properties], shares: tuple[float, ...]) -> tuple[Vec, ...]:
    assert isinstance(placed.outline, shapely.LineString)
    points = shapely.line_interpolate_point(placed.outline, shares, normalized=True)
    return tuple((x, y) for x, y in shapely.get_coordinates(points).tolist())


def links_of(placed: MapObject[Properties], count: int) -> tuple[Vec, ...]:
    """Return the spot of each duckling, evenly between the ends."""
    return points_along(placed, tuple((link + 1) / (count + 1) for link in range(count)))


DUCKLING_CHAIN = Kind(
    "duckling_chain",
    SwitchState,
    properties=DucklingChainProperties,
    view=DucklingChainView,
    events=WorkEvent,
    done_in=(SwitchState.ON,),
)
