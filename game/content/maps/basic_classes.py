"""The classes of map object that have a place and no behaviour."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Height, KeyOf, Properties
from game.content.rules import Effects


class SpawnProperties(Properties, frozen=True, kw_only=True):
    """Where a duck begins."""

    player: Annotated[int, Meta(ge=1, le=2)]


class LandmarkProperties(Properties, frozen=True, kw_only=True):
    """A named place, for `--at` and for the bots' route."""


class WallProperties(Properties, frozen=True, kw_only=True):
    """Too high for any jump."""

    form = "area"
    look: Annotated[str, KeyOf("materials")] = "blocks"


class PlatformProperties(Properties, frozen=True, kw_only=True):
    """A top to stand on."""

    form = "area"
    look: Annotated[str, KeyOf("materials")] = "porcelain"
    top: Height = 44.0
    bottom: Distance = 0.0  # above 0, there is room under it

    def __post_init__(self) -> None:
        if self.bottom and self.bottom >= self.top:
            raise ValueError(f'property "bottom" ({self.bottom:g}) must be less than "top" ({self.top:g}).')


class PoolProperties(Properties, frozen=True, kw_only=True):
    """Water that is hot, gooey or deep."""

    form = "area"
    look: Annotated[str, KeyOf("materials")] = "hot"

    def __post_init__(self) -> None:
        if self.when:
            raise ValueError('a pool cannot have a "when". Cover it with a platform that has one.')


class MapProperties(Properties, frozen=True, kw_only=True):
    format: int = 1
    title: str = ""
    next: str = ""
    palette: Annotated[str, KeyOf("palettes")] = "cove"
    music: Annotated[str, KeyOf("music")] = "exploring"
    do: Effects = Effects()
