import functools
from enum import StrEnum, auto
from typing import Annotated

import shapely
from msgspec import Meta

from game.content.level import MapObject
from game.content.properties import Properties
from game.content.spline import Spline
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still
from game.kinds.scenery.line import LineProperties


class RaceTrackProperties(LineProperties, frozen=True, kw_only=True):
    """A [game's](games.md) lap, from the line's first point round to it again. Each duck scores by passing its next
    flag. Bots swim along the line.
    """

    flags: Annotated[int, Meta(ge=3, le=100)] = 6  # how many are spread evenly round a lap
    width: Annotated[float, Meta(ge=100, le=2000)] = 520.0  # px across, within which a duck passes a flag


class RaceTrackEvent(StrEnum):
    PASSED = auto()
    LAPPED = auto()


class RaceTrackView(ThingView, frozen=True):
    state: Still
    passed: tuple[int, int] = (0, 0)  # flags, by each duck


RACE_TRACK = Kind("race_track", Still, properties=RaceTrackProperties, view=RaceTrackView, events=RaceTrackEvent)


@functools.lru_cache(16)
def lap_of(placed: MapObject[Properties]) -> Spline:
    """Return the line, closed into a loop."""
    points = [(x, y) for x, y in shapely.get_coordinates(placed.outline).tolist()]
    return Spline([*points, points[0]])


def next_flag(lap: Spline, flags: int, passed: int) -> float:
    """Return the distance round the lap of the flag that comes after so many."""
    return (passed + 1) % flags * lap.length / flags
