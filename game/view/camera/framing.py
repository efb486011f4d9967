"""Fits boxes into a picture. A box is where something is drawn on the map, so its y is less its z."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.level import Level
from game.core.command import Vec

NORTH_VIEW = 400  # px that may show beyond the map's north edge, where the rim and the wall are
SOUTH_VIEW = 310  # enough to keep a duck at that edge above the subtitles
EDGE_VIEW = 130  # and beyond the others
STRIP = 2.4  # a picture that is so many times as wide as it is tall has its HUD at the sides


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> Vec:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, px: float) -> "Box":
        return Box(self.left - px, self.top - px, self.right + px, self.bottom + px)


def box_at(x: float, y: float, radius: float, above: float = 0.0) -> Box:
    return Box(x - radius, y - radius - above, x + radius, y + radius)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


# The bands along a picture's edges that belong to the HUD, in px at zoom 1.
HUD_BANDS, STRIP_HUD_BANDS = Box(30, 138, 30, 140), Box(560, 40, 560, 30)


class Viewfinder(NamedTuple):
    """A picture of `span` map px at zoom 1."""

    span: Vec

    @property
    def clear(self) -> Box:
        """The part that the HUD leaves clear, measured from the picture's middle."""
        width, height = self.span
        bands = STRIP_HUD_BANDS if width > STRIP * height else HUD_BANDS
        side = min(bands.left, width / 4)
        top, bottom = min(bands.top, height / 4), min(bands.bottom, height / 4)
        return Box(side - width / 2, top - height / 2, width / 2 - side, height / 2 - bottom)

    def span_at(self, zoom: float) -> Vec:
        return self.span[0] / zoom, self.span[1] / zoom

    def zoom_to_fit(self, box: Box) -> float:
        left, top, right, bottom = self.clear
        return min((right - left) / (box.right - box.left), (bottom - top) / (box.bottom - box.top))

    def holding(self, box: Box, centre: Vec, zoom: float) -> Vec:
        """Return the centre nearest to this one that has the box clear of the HUD. One too large overhangs evenly."""
        left, top, right, bottom = (edge / zoom for edge in self.clear)
        return (
            _between(centre[0], box.right - right, box.left - left),
            _between(centre[1], box.bottom - bottom, box.top - top),
        )

    def can_show(self, box: Box, beside: Box, zoom: float) -> bool:
        """Say whether the middle of a box can be in the picture at all, while another is clear of the HUD."""
        x, y = self.holding(beside, box.middle, zoom)
        width, height = self.span_at(zoom)
        return abs(box.middle[0] - x) < width / 2 and abs(box.middle[1] - y) < height / 2


def inside_the_room(centre: Vec, level: Level, span: Vec) -> Vec:
    return (
        _between(centre[0], span[0] / 2 - EDGE_VIEW, level.width + EDGE_VIEW - span[0] / 2),
        _between(centre[1], span[1] / 2 - NORTH_VIEW, level.height + SOUTH_VIEW - span[1] / 2),
    )


def toward(start: Vec, end: Vec, share: float) -> Vec:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _between(value: float, low: float, high: float) -> float:
    return min(max(value, low), high) if low <= high else (low + high) / 2
