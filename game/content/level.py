"""A loaded level: everything about it that does not change during play."""

import functools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from shapely import LineString, Point, Polygon, intersects_xy

from game.content.artwork import Artwork
from game.content.dialogue import Graph
from game.content.jump_envelope import JumpEnvelope
from game.content.properties import Properties
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.geometry import Located

TILE = 64
SKY = 10_000.0  # the top of a wall
ROUTE_SUFFIX, FINDS_SUFFIX = BOT_SUFFIXES = ".route.toml", ".finds.toml"  # of the files for bots, beside a map
TUB_FLOOR = -10_000.0  # the bottom of whatever stands on the tub's floor

P = TypeVar("P", bound=Properties, covariant=True)


@dataclass(frozen=True)
class MapObject(Generic[P]):
    """An object as the designer placed it."""

    id: int
    name: str
    kind: str  # its class in Tiled
    x: float  # its centre
    y: float
    width: float  # before rotation
    height: float
    angle: float
    outline: Polygon | LineString | Point  # on the map, rotation included
    properties: P

    def __hash__(self) -> int:
        """Caches are keyed by the object and not by its outline, which shapely would write out whole to hash."""
        return self.id

    def covers(self, who: Located) -> bool:
        left, top, right, bottom = self._bounds  # asking shapely takes a hundred times as long
        return left <= who.x <= right and top <= who.y <= bottom and bool(intersects_xy(self.outline, who.x, who.y))

    @functools.cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        return self.outline.bounds


@dataclass(frozen=True)
class Slab:
    """A wall or platform: an outline, which may have holes, pulled up from `bottom` to `top`."""

    outline: Polygon
    bottom: float
    top: float
    look: str  # a key of Tables.materials
    id: int = 0  # its object, or 0 if it was painted with tiles


@dataclass(frozen=True)
class Pool:
    """An area of water that is gooey, hot or deep."""

    outline: Polygon
    look: str  # goo, hot or deep


@dataclass(frozen=True)
class Level:
    name: str
    title: str
    path: Path
    width: int  # of the open water, in px
    height: int
    slabs: tuple[Slab, ...]  # those that are always there
    passing_slabs: dict[int, Slab]  # those with a `when`: there while Frame.things has their id
    pools: tuple[Pool, ...]
    objects: dict[int, MapObject[Properties]]
    graphs: dict[str, Graph]  # by the `dialogue` property that names them
    opening: Effects  # the map's own `do`
    next: str | None
    tables: Tables
    palette: str = "cove"
    music: str = "exploring"
    sources: tuple[Path, ...] = ()  # the map, and the tilesets, templates and dialogue that it names
    artwork: Artwork = field(default_factory=Artwork)  # what is drawn with the designer's own pictures
    jumps: JumpEnvelope | None = None  # measured when it is opened for play, for the bots; never stored

    @property
    def bot_files(self) -> list[Path]:
        """Where its route and its detours are, if it has them."""
        return [self.path.with_suffix(suffix) for suffix in BOT_SUFFIXES]

    @functools.cached_property
    def named(self) -> dict[str, list[MapObject[Properties]]]:
        """The objects that have each name."""
        named: dict[str, list[MapObject[Properties]]] = {}
        for placed in self.objects.values():
            named.setdefault(placed.name, []).append(placed)
        return named

    def __hash__(self) -> int:
        """Let a cache be keyed by the level, by its identity, since comparing it with an equal copy is slow."""
        return id(self)
