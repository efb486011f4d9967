"""Everything that moves, laid out once for both halves."""

from collections import Counter
from dataclasses import dataclass, field
from math import floor

import pygame
from msgspec import Struct

from game.core.command import Player, Vec
from game.gfx.atlas import Atlas, Sprite
from game.gfx.pixels import Mask
from game.gfx.strip_blitter import Placement
from game.view.frame_blend import FrameBlend
from game.view.terrain.chunk import Chunk
from game.view.terrain.plan import Plan


class Figure(Struct, gc=False):
    """A picture that takes its turn by depth and that terrain can hide."""

    depth: float
    image: pygame.Surface
    rect: pygame.Rect  # in tub pixels
    foot: float  # the row of its ground, before it is raised
    base: float  # how many pixels it is raised
    only_for: Player | None = None
    player: Player | None = None  # whose duck it is
    is_watched: bool = False  # players must follow it, so a duck behind it shows only as an outline
    is_whole: bool = False  # no terrain hides it
    clings: bool = False  # it lies on a top, and is cut off at the edge


class HiddenDuck(Struct, gc=False):
    """A duck of which too little shows."""

    image: pygame.Surface  # all of it
    rect: pygame.Rect
    covered: Mask  # by anything but its partner
    strength: float  # of its silhouette, up to 1
    is_behind_terrain: bool = False


@dataclass
class Scene:
    """Layers, from the bottom up. Places are given in map px and kept in tub pixels."""

    moment: FrameBlend
    atlas: Atlas
    plan: Plan
    chunks: list[Chunk]  # all that are in view
    views: list[pygame.Rect]  # in tub pixels
    flashes: bool = True  # whether anything may blink or flash white
    has_chase_marker: bool = False  # a foe has hung its own over the duck that it is after
    sunken: list[Placement] = field(default_factory=list)
    glints: list[Placement] = field(default_factory=list)  # light to add
    afloat: list[Placement] = field(default_factory=list)
    standing: list[Placement] = field(default_factory=list)  # terrain that moves
    raised: list[Placement] = field(default_factory=list)  # over the terrain, such as Dozer's marks
    figures: list[Figure] = field(default_factory=list)
    overhead: list[Placement] = field(default_factory=list)
    lines: list[list[Vec]] = field(default_factory=list)
    sunk_by: dict[int, float] = field(default_factory=dict)  # passing slabs: the share that is under water
    heaped_on: Counter[Player] = field(default_factory=Counter)  # how many small figures overlap each duck
    hidden: dict[Player, HiddenDuck] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.scale = self.atlas.scale
        self.seconds = self.moment.seconds

    def floor_under(self, x: float, y: float, z: float) -> float:
        """The highest top at or below a point, or else the water."""
        return self.plan.floor_under(x, y, z, self.moment.now.water)

    def sink(self, sprite: Sprite, x: float, y: float) -> None:
        self.sunken.append(self.placed(sprite, x, y))

    def lay(self, sprite: Sprite, x: float, y: float, z: float = 0.0) -> None:
        """Flat on the water, or on the top at height `z`."""
        if z < 1:
            self.afloat.append(self.placed(sprite, x, y))
        else:
            self.stand(sprite, x, y, z, depth=y + z - 25).clings = True

    def stand(self, sprite: Sprite, x: float, y: float, z: float, depth: float | None = None) -> Figure:
        (image, (left, top)), scale = sprite, self.scale
        rect = image.get_rect()
        rect.move_ip(floor(x * scale + 0.5) + left, floor((y - z) * scale + 0.5) + top)
        figure = Figure(y + z if depth is None else depth, image, rect, y * scale, z * scale)
        self.figures.append(figure)
        return figure

    def hang(self, sprite: Sprite, x: float, y: float, z: float) -> None:
        """In front of everything."""
        self.overhead.append(self.placed(sprite, x, y - z))

    def placed(self, sprite: Sprite, x: float, y: float) -> Placement:
        (image, (left, top)), scale = sprite, self.scale
        rect = image.get_rect()
        rect.move_ip(floor(x * scale + 0.5) + left, floor(y * scale + 0.5) + top)  # twice as quick as round()
        return image, rect
