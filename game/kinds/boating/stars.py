"""A string of stars for a boat to collect, and the places of the stars along it."""

import functools
from enum import StrEnum, auto

from game.content.level import MapObject
from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.spline import curve_of
from game.content.tables import Tables
from game.core.frame import ThingView
from game.core.maths import hop
from game.kinds.kind import Kind, Still

_STAR_SPACING, _MOST_STARS = 110.0, 100


class StarsProperties(Properties, frozen=True, kw_only=True):
    """A string of stars that shows a boat its line. Taking them all mends a heart."""

    form = "path"
    height: Distance = 0.0  # px to which the string arches, for a hop or a ramp
    do: Effects = Effects()  # runs when all the stars are taken

    def role(self, tables: Tables) -> Role:
        return Role(repeats=False)


@functools.lru_cache(64)
def stars_of(string: MapObject[Properties]) -> list[tuple[float, float, float]]:
    assert isinstance(string.properties, StarsProperties)
    curve, height = curve_of(string), string.properties.height
    gaps = min(_MOST_STARS, max(1, round(curve.length / _STAR_SPACING)))
    shares = (number / gaps for number in range(gaps + 1))
    return [(*curve.at(share * curve.length), hop(height, share)) for share in shares]


class StarsEvent(StrEnum):
    """What it announces besides its changes of state."""

    PICKED = auto()
    COMPLETE = auto()


class StarsView(ThingView, frozen=True):
    state: Still
    left: bytes = b""  # 1 for each star that is still there


STARS = Kind("stars", Still, properties=StarsProperties, view=StarsView, events=StarsEvent)
