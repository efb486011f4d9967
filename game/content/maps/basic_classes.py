"""The classes of map object that have a place and no behaviour."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Height, KeyOf, Properties
from game.content.rules import Effects


class SpawnProperties(Properties, frozen=True, kw_only=True):
    """Where a duck begins."""

    player: Annotated[int, Meta(ge=1, le=2)]  # 1 is Dustin, and 2 is Darlene


class LandmarkProperties(Properties, frozen=True, kw_only=True):
    """A named place, for `--at`, for the bots' route, and for other objects to refer to."""


class WallProperties(Properties, frozen=True, kw_only=True):
    """A wall that is too high for any jump."""

    form = "area"
    look: Annotated[str, KeyOf("materials")] = "blocks"  # what it is made of


class PlatformProperties(Properties, frozen=True, kw_only=True):
    """A top to stand on."""

    form = "area"
    look: Annotated[str, KeyOf("materials")] = "porcelain"  # what it is made of
    # px above the water. Below 0 it is sunken, and what stands on it is out of reach until it is drained
    top: Height = 44.0
    bottom: Distance = 0.0  # px of room under it, which must be less than `top`

    def __post_init__(self) -> None:
        if self.bottom and self.bottom >= self.top:
            raise ValueError(f'property "bottom" ({self.bottom:g}) must be less than "top" ({self.top:g}).')


class PoolProperties(Properties, frozen=True, kw_only=True):
    """Water that is hot, gooey or deep. It cannot have a `when`."""

    form = "area"
    look: Annotated[str, KeyOf("materials")] = "hot"  # which water it is

    def __post_init__(self) -> None:
        if self.when:
            raise ValueError('a pool cannot have a "when". Cover it with a platform that has one.')


class MapProperties(Properties, frozen=True, kw_only=True):
    """The properties of the map itself, under Map > Map Properties."""

    format: int = 1  # the version of the level format
    title: str = ""  # shown at the start. With none, the file's name is shown
    next: str = ""  # the chapter, or the map beside this one, that follows
    palette: Annotated[str, KeyOf("palettes")] = "cove"  # its colours
    music: Annotated[str, KeyOf("music")] = "exploring"  # its track
    scale: Annotated[float, Meta(ge=0.1, le=16)] = (
        1.0  # px in play for each px in Tiled. From 2, pictures are not smoothed
    )
    do: Effects = Effects()  # runs at the start, such as `met = 0`
