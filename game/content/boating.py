"""The build of the boat, and those classes of a boat run that the picture and the bots read too."""

import functools
from typing import Annotated, Literal, TypeAlias

import shapely
from msgspec import Meta

from game.content.level import Level, MapObject
from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.spline import Spline
from game.content.tables import Tables

Pace: TypeAlias = Annotated[float, Meta(ge=60, le=700)]  # px/s; a duck runs at 330

# As modelled: px ahead of the boat's middle, and px above its waterline.
DECK = 34.0
HELM_SEAT, GUNNER_SEAT, CANNON_SEAT, CAPTAIN_SEAT = -56.0, 48.0, 108.0, -124.0
BEAM = 60.0  # px either side that can be bumped: less than it looks, so that a near miss is a miss
HOP_HEIGHT = 84.0
FULL_STEAM, EASY = 1.45, 0.55  # of the current's speed
CANNON_RANGE = 620.0
_STAR_SPACING, _MOST_STARS = 110.0, 100


class CourseProperties(Properties, frozen=True, kw_only=True):
    """The way a boat goes, from the line's first point to its last, smoothed into a spline."""

    form = "path"
    speed: Pace = 300.0
    width: Annotated[float, Meta(ge=200, le=900)] = 620.0  # px in which the boat can be steered

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.width / 2, roam=self.width / 2, lift=2 * HOP_HEIGHT)


class BoatProperties(Properties, frozen=True, kw_only=True):
    """A boat for two, with a helm and a water cannon. It waits at the landing nearest to the ducks."""

    course: Annotated[int, RefersTo(("course",))]
    helm: Literal["dustin", "darlene"] = "dustin"  # who steers until the first eddy
    captain: Annotated[int, RefersTo(("npc",))] = 0  # rides in the stern
    hearts: Annotated[int, Meta(ge=1, le=9)] = 3  # bumps that swamp it
    steering: Pace = 400.0  # across the current

    def __post_init__(self) -> None:
        if not self.course:
            raise ValueError('property "course" must refer to a course. Draw one as a polyline.')


class RapidsProperties(Properties, frozen=True, kw_only=True):
    """White water, in which a boat runs at another speed."""

    form = "area"
    speed: Pace = 430.0


class WaterfallProperties(Properties, frozen=True, kw_only=True):
    """A fall from its top edge to its bottom edge, whose splash throws a boat to the next landing."""

    form = "area"
    throw: Distance = 380.0  # px of height


class StarsProperties(Properties, frozen=True, kw_only=True):
    """A string of stars that shows a boat its line. Taking them all mends a heart."""

    form = "path"
    height: Distance = 0.0  # px: the string arches this high, for a hop or a ramp
    do: Effects = Effects()  # when all are taken

    def role(self, tables: Tables) -> Role:
        return Role(repeats=False)


@functools.lru_cache(64)
def stars_of(string: MapObject[Properties]) -> list[tuple[float, float, float]]:
    assert isinstance(string.properties, StarsProperties)
    curve, height = curve_of(string), string.properties.height
    gaps = min(_MOST_STARS, max(1, round(curve.length / _STAR_SPACING)))
    shares = (number / gaps for number in range(gaps + 1))
    return [(*curve.at(share * curve.length), 4 * height * share * (1 - share)) for share in shares]


@functools.lru_cache(256)
def curve_of(placed: MapObject[Properties]) -> Spline:
    """The curve of a polyline, made once for the rules, the picture and the bots."""
    assert isinstance(placed.outline, shapely.LineString)
    return Spline((x, y) for x, y in shapely.get_coordinates(placed.outline).tolist())


def course_of(level: Level, boat: int) -> tuple[Spline, CourseProperties]:
    build = level.objects[boat].properties
    assert isinstance(build, BoatProperties)
    course = level.objects[build.course]
    assert isinstance(course.properties, CourseProperties)
    return curve_of(course), course.properties
