"""Encodes pictures and sound into a file, by the FFmpeg that PyAV carries."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import cast

import av
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter
from numpy.typing import NDArray

from game.audio.clips import RATE

SOUND_RATE = 48_000  # Hz: what editors expect, and all that Opus takes


@dataclass(frozen=True)
class Recipe:
    container: str
    video: str
    video_options: dict[str, str]
    audio: str
    audio_bits: int  # a second
    container_options: dict[str, str] = field(default_factory=dict)


_VP9 = {"crf": "32", "b": "0", "deadline": "realtime", "cpu-used": "6", "row-mt": "1"}

MP4 = Recipe("mp4", "libx264", {"preset": "fast", "crf": "20"}, "aac", 192_000, {"movflags": "+faststart"})
WEBM = Recipe("webm", "libvpx-vp9", _VP9, "libopus", 128_000)


class Movie:
    has_sound = True
    least_drawn = 0

    def __init__(self, recipe: Recipe, path: Path, size: tuple[int, int], fps: int) -> None:
        # An absolute path cannot be taken for one of FFmpeg's protocols.
        self._file = av.open(str(path.absolute()), "w", recipe.container, container_options=recipe.container_options)
        self._video = cast(av.VideoStream, self._file.add_stream(recipe.video, fps, recipe.video_options))
        codec = self._video.codec_context
        codec.width, codec.height, codec.pix_fmt, codec.thread_type = *size, "yuv420p", "AUTO"
        codec.gop_size = 2 * fps  # so that editors scrub briskly
        # Players guess the colours of an untagged video from its size, and often guess wrong.
        codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        self._audio = cast(av.AudioStream, self._file.add_stream(recipe.audio, SOUND_RATE, layout="stereo"))
        self._audio.bit_rate = recipe.audio_bits
        self._reformatter = VideoReformatter()
        self._pictures = self._samples = 0

    def add_picture(self, pixels: NDArray[np.uint8]) -> None:
        self.add_converted(self.converted(pixels))

    def converted(self, pixels: NDArray[np.uint8]) -> av.VideoFrame:
        """Converts rows of blue, green, red and a spare byte into a video frame."""
        return self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(pixels, "bgra"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
        )

    def add_converted(self, frame: av.VideoFrame) -> None:
        frame.pts = self._pictures
        self._pictures += 1
        self._file.mux(self._video.encode(frame))

    def add_sound(self, samples: NDArray[np.float32]) -> None:
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", "stereo")
        frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), self._samples
        self._samples += len(samples)
        self._file.mux(self._audio.encode(frame))

    def finish(self) -> None:
        self._file.mux(self._video.encode(None))
        self._file.mux(self._audio.encode(None))
        self._file.close()

    def close(self) -> None:
        self._file.close()
