"""A slab as it is drawn, and the parts of it that a material paints."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.gfx.pixels import Field


@dataclass(frozen=True)
class Grain:
    """The smallest rectangle around a solid. Patterns run along its longer side."""

    x: float
    y: float
    angle: float
    length: float
    width: float

    def local(self, x: Field, y: Field) -> tuple[Field, Field]:
        """Along and across, from the middle."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        dx, dy = x - self.x, y - self.y
        if abs(sin) < 1e-6:  # a row and a column stay a row and a column, which is far less to work out
            return dx, dy
        return dx * cos + dy * sin, dy * cos - dx * sin


@dataclass(frozen=True)
class Skin:
    """Points on the top of a solid, or on its side. The arrays broadcast together."""

    solid: "DrawnSlab"
    scale: float
    x: Field
    y: Field
    below: Field  # px under the top
    inset: Field  # px from the edge
    is_side: bool

    @property
    def unfolded_y(self) -> Field:
        """Runs on over the front edge and down the side, as a cloth would."""
        return self.y + self.below


@dataclass(frozen=True)
class Material:
    paint: Callable[[Skin], Field]
    bevel: float  # px
    gloss: float
    rounding: float = 10  # of the outline's corners, px
    ridge: Callable[[Field], Field] | None = None  # more outward slope by inset: lips and grooves
    carve: Callable[[Grain, Field, Field], Field] | None = None  # the inset of a shape to keep


@dataclass(frozen=True, eq=False)
class DrawnSlab:
    footprint: BaseGeometry
    bottom: float  # never under the water
    top: float
    material: Material
    is_tiled: bool = False  # painted with tiles, so its pattern follows the map's own axes
    is_tidal: bool = False  # its heights count from the lowest water, and it does not rise with the rest

    @functools.cached_property
    def outline(self) -> BaseGeometry:
        """The footprint with its corners rounded, unless it is too thin for that."""
        radius = self.material.rounding
        plain = self.footprint.simplify(0.3)
        rounded = plain.buffer(-radius).buffer(radius, quad_segs=5)
        return rounded.simplify(0.2) if rounded.area > 0.8 * plain.area else plain

    @functools.cached_property
    def grain(self) -> Grain:
        around = shapely.envelope if self.is_tiled else shapely.oriented_envelope
        corners = shapely.get_coordinates(around(self.footprint))
        short, long = sorted(np.diff(corners[:3], axis=0).tolist(), key=lambda side: math.hypot(*side))
        x, y = corners[:4].mean(0).tolist()
        angle = (math.atan2(long[1], long[0]) + 1) % math.pi - 1
        return Grain(x, y, angle, math.hypot(*long), math.hypot(*short))
