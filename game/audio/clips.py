"""The sound files: those that are baked, and a designer's own."""

import functools
import io
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.files import read_table
from game.content.own.files import sound_seconds
from game.core.paths import ASSETS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 32_000  # Hz, of every file and of the mixer: all effects stay in memory, and this keeps them small
FOLDER = ASSETS / "sound"
INDEX = FOLDER / "effects.toml"

_own_files: dict[str, bytes] = {}


def use_own_sounds(files: Mapping[str, bytes]) -> None:
    """Make these files playable. Each is keyed by a digest, so a clip's name never comes to mean another sound."""
    _own_files.update(files)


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
        if own := _own_files.get(clip.partition("/")[2]):
            return _own_samples(own)
        samples: NDArray[np.int16] = soundfile.read(path_of(clip), dtype="int16", always_2d=True)[0]
    except (soundfile.SoundFileError, ValueError) as error:
        raise OSError(str(error)) from error
    return samples


def _own_samples(data: bytes) -> "NDArray[np.int16]":
    import numpy as np
    import soundfile

    sound_seconds(data)  # a recording or a host may have sent anything
    samples, rate = soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)
    if rate != RATE:
        times, known = np.arange(len(samples) * RATE // rate) * (rate / RATE), np.arange(len(samples))
        samples = np.stack([np.interp(times, known, channel).astype("float32") for channel in samples.T], axis=1)
    whole: NDArray[np.int16] = (np.clip(np.nan_to_num(samples), -1, 1) * 32767).astype("int16")
    return whole


def in_stereo(samples: "NDArray[np.int16]") -> "NDArray[np.int16]":
    if samples.shape[1] == 2:
        return samples
    # Each sample goes into both halves of a word, which is far quicker than `repeat`.
    both: NDArray[np.int16] = (samples.view("uint16").astype("uint32") * 0x10001).view("int16")
    return both
