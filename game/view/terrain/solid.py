"""A slab as it is drawn, and the parts of it that a material paints."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
import shapely.affinity
from shapely.geometry.base import BaseGeometry

from game.gfx.pixels import Field

LEAN, MOST_LEAN = 0.12, 34  # px that an east or west face leans out: for each px of height, and at most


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
    is_flank: bool = False  # the side faces east or west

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
    is_heaped: bool = False  # it is a bank of billows, with no flat top and no faces


@dataclass(frozen=True, eq=False)
class DrawnSlab:
    footprint: BaseGeometry
    bottom: float  # never under the water
    top: float
    material: Material
    is_tiled: bool = False  # painted with tiles, so its pattern follows the map's own axes
    is_tidal: bool = False  # its heights count from the lowest water, and it does not rise with the rest
    is_platform: bool = False  # a duck can stand on it
    is_wall: bool = False  # no duck can get onto it, however low it is drawn
    is_sheer: bool = False  # it has no flanks

    @property
    def has_kerb(self) -> bool:
        """Stripes along its edge tell the move that gets onto it. The teeth of a comb have no room for them."""
        return (self.is_platform or self.is_wall) and not self.material.carve

    @property
    def lean(self) -> float:
        """How far its foot is drawn beyond its top, to the east and to the west."""
        is_sheer = self.is_sheer or self.bottom or self.material.carve or self.material.is_heaped or self.top < 30
        return 0.0 if is_sheer else min(MOST_LEAN, self.top * LEAN)

    @functools.cached_property
    def foot(self) -> BaseGeometry:
        """The outline where it meets the water."""
        if not self.lean:
            return self.outline
        spread = [shapely.affinity.translate(self.outline, self.lean * way) for way in (-1, 0, 1)]
        return shapely.union_all(spread).simplify(0.3)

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
