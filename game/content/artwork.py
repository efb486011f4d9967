"""The pictures that a designer has put on a map, as plain data. Sizes and places are the game's pixels.

A level holds the picture files themselves, so that a recording and an online guest have them too.
"""

import io
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

MAX_PICTURE_BYTES = 12 * 2**20  # of all a level's pictures, so that it still fits in a recording and a message
MAX_PIXELS = 2**25  # likewise
FLIPPED_X, FLIPPED_Y, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
TILE_BITS = (1 << 28) - 1

Side: TypeAlias = Annotated[float, Meta(ge=0, le=2**16)]
Place: TypeAlias = Annotated[float, Meta(ge=-(2**24), le=2**24)]


class Cutout(Struct, frozen=True):
    """A part of a picture file."""

    picture: str  # a key of Artwork.pictures
    rect: tuple[int, int, int, int] | None = None  # None is all of it
    clear_colour: str = ""  # such as "#ff00ff"
    milliseconds: int = 0  # for which an animation shows it


class Wash(Struct, frozen=True):
    """What a layer does to all that is on it."""

    opacity: Annotated[float, Meta(ge=0, le=1)] = 1.0
    tint: tuple[int, int, int] = (255, 255, 255)


class TileArt(Struct, frozen=True):
    frames: tuple[Cutout, ...]
    size: tuple[Side, Side]
    offset: tuple[Place, Place] = (0.0, 0.0)


class Lettering(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=2000)]
    height: Annotated[float, Meta(ge=1, le=1000)]
    colour: tuple[int, int, int]
    wraps: bool
    across: Annotated[float, Meta(ge=0, le=1)]  # 0 is aligned left, and 1 right
    down: Annotated[float, Meta(ge=0, le=1)]


class Stamp(Struct, frozen=True):
    """An image layer, a tile object or a text object."""

    x: Place  # its middle
    y: Place
    size: tuple[Side, Side]
    art: TileArt | None = None
    lettering: Lettering | None = None
    flips: int = 0  # as the high bits of a tile's number
    angle: float = 0.0  # radians, clockwise
    wash: Wash = Wash()
    # `ground` lies on the water, `top` on whatever is under its middle, and `upright` is sorted by depth.
    lies: Literal["ground", "top", "upright"] = "ground"
    owner: int = 0  # the object that it goes with, if that can move or vanish


class TiledArt(Struct, frozen=True):
    """A tile layer. Each cell is a number of four bytes: a key of `tiles` or 0, and the bits that flip it."""

    cells: bytes  # compressed with zlib
    columns: Annotated[int, Meta(ge=1, le=1024)]
    rows: Annotated[int, Meta(ge=1, le=1024)]
    cell: tuple[Annotated[float, Meta(ge=0.1, le=2**16)], Annotated[float, Meta(ge=0.1, le=2**16)]]
    offset: tuple[Place, Place]
    tiles: dict[int, TileArt]
    wash: Wash = Wash()


class Artwork(Struct, frozen=True):
    pictures: dict[str, bytes] = {}  # files, by a digest
    layers: tuple[TiledArt, ...] = ()
    stamps: tuple[Stamp, ...] = ()
    order: tuple[int, ...] = ()  # from the bottom up: a stamp's index, or a layer's as ~index
    is_pixel_art: bool = False  # it is enlarged without smoothing


def picture_size(data: bytes) -> tuple[int, int] | None:
    """Return the size that a picture file states, without decoding it, or None if it is of no known format."""
    import imagesize

    width, height = imagesize.get(io.BytesIO(data), exif_rotation=False)
    return (int(width), int(height)) if width > 0 and height > 0 else None
