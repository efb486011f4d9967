"""Reads levels/journey.toml: the order of the chapters, and how each shows on the map of the tub."""

from typing import Annotated

from msgspec import Meta, Struct

from game.content.tables.palettes import Colour
from game.core.command import Outfit

Pictures = Annotated[tuple[str, ...], Meta(max_length=5)]  # names of sprites
Across = Annotated[float, Meta(ge=0, le=1920)]
Down = Annotated[float, Meta(ge=0, le=1080)]
Minutes = Annotated[float, Meta(gt=0, le=600)]


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """Describes an island on the map. The first of its pictures stands largest, in the middle."""

    pictures: Pictures = ("prop/lighthouse", "prop/buoy", "prop/suds")
    colour: Colour = "#ffe6a8"
    at: tuple[Across, Down] | None = None  # in a 1920x1080 window; by default, places are spread along the way
    par_minutes: tuple[Minutes, Minutes] | None = None  # the times that earn gold and silver


class Journey(Struct, frozen=True):
    chapters: tuple[str, ...]
    places: dict[str, Place] = {}  # by chapter
    home: Pictures = ("prop/cottage", "prop/night_light")


class Crossing(Struct, frozen=True, array_like=True):
    """Says how far a pair has come, as they set off from one chapter to the next."""

    # The ducklings found in each chapter that lies behind them.
    found: Annotated[tuple[Annotated[int, Meta(ge=0, le=2**40)], ...], Meta(min_length=1)]
    outfits: tuple[Outfit, Outfit] = ((), ())
