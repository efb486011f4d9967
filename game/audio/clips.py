"""The baked sound files."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.files import read_table
from game.core.paths import ASSETS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 32_000  # Hz, of every file and of the mixer: all effects stay in memory, and this keeps them small
FOLDER = ASSETS / "sound"
INDEX = FOLDER / "effects.toml"


def path_of(clip: str) -> Path:
    return FOLDER / f"{clip}.ogg"


def take_of(effect: str, take: int) -> str:
    return f"effects/{effect}-{take}"


@functools.cache
def take_counts() -> dict[str, int]:
    """How many variations each effect has."""
    return read_table(INDEX, dict[str, int])


def decode(clip: str) -> "NDArray[np.int16]":
    """A clip as rows of left and right. Raises OSError if it is missing or damaged."""
    return in_stereo(read(clip))


def read(clip: str) -> "NDArray[np.int16]":
    """The same with only the channels that it was baked with."""
    # SDL can read Ogg too, but holds the mixer's lock while it does, which stalls the sound and the game.
    import soundfile

    try:
        samples: NDArray[np.int16] = soundfile.read(path_of(clip), dtype="int16", always_2d=True)[0]
    except soundfile.SoundFileError as error:
        raise OSError(str(error)) from error
    return samples


def in_stereo(samples: "NDArray[np.int16]") -> "NDArray[np.int16]":
    if samples.shape[1] == 2:
        return samples
    # Each sample goes into both halves of a word, which is far quicker than `repeat`.
    both: NDArray[np.int16] = (samples.view("uint16").astype("uint32") * 0x10001).view("int16")
    return both
