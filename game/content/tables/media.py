"""A designer's own sprites, sounds and translations, as plain data.

The tables hold the files themselves, so that a recording and an online guest have them too.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.content.artwork import Cutout

MAX_MEDIA_BYTES = 16 * 2**20  # of one level, so that with its map's pictures it still fits in a recording
MAX_SECONDS = 300  # of one sound
MAX_SPRITE_PIXELS = 2**21  # of all a sprite's frames, at its size on the map
OWN = "own-"  # begins the key of each file

Side: TypeAlias = Annotated[int, Meta(ge=1, le=1024)]
Frames: TypeAlias = Annotated[int, Meta(ge=1, le=32)]


class OwnSprite(Struct, frozen=True):
    """A picture whose frames lie side by side. Each is fitted into `size`, and keeps its shape."""

    source: Cutout
    size: tuple[Side, Side]  # map px
    frames: Frames = 1
    sunk: Annotated[float, Meta(ge=0, le=1)] = 0.5  # the share of its height that is below its origin
    facings: Literal[1, 16] = 1  # with 16, it heads east and is turned for the others

    def __post_init__(self) -> None:
        width, height = self.size
        if (
            self.frames * self.facings * (max(self.size) ** 2 if self.facings > 1 else width * height)
            > MAX_SPRITE_PIXELS
        ):
            raise ValueError(f"its frames are past the limit of {MAX_SPRITE_PIXELS:,} pixels. Lower its `height`.")


class OwnMedia(Struct, frozen=True):
    files: dict[str, bytes] = {}  # pictures and sounds, by OWN and a digest
    sprites: dict[str, OwnSprite] = {}  # by their names in the atlas
    tracks: dict[str, str] = {}  # the file of each piece of music, by its name
    words: dict[str, dict[str, str]] = {}  # translations, by language and then by the English
