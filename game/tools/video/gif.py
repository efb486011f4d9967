"""Writes a small GIF: a palette every second or two, no dither, and pixels that hardly change left as they are."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.filter import Graph
from numpy.typing import NDArray

FASTEST = 50  # frames a second: browsers play a faster GIF slowly
COLOURS = 128
BATCH_BYTES = 24 * 2**20
UNNOTICED = 10  # of 255, in any one channel


class Gif:
    has_sound = False
    least_drawn = 540  # px: lettering and ripples come out smoother when drawn this tall and shrunk

    def __init__(self, path: Path, size: tuple[int, int], fps: int) -> None:
        self._file = av.open(str(path.absolute()), "w", "gif")
        self._video = self._file.add_stream("gif", fps)
        self._video.width, self._video.height, self._video.pix_fmt = *size, "pal8"
        self._size, self._time_base = size, Fraction(1, fps)
        self._batch: list[av.VideoFrame] = []
        self._shown: NDArray[np.uint8] | None = None
        self._pictures = 0

    def add_picture(self, pixels: NDArray[np.uint8]) -> None:
        pixels[..., 3] = 255
        if self._shown is not None:
            moved = (np.maximum(pixels, self._shown) - np.minimum(pixels, self._shown)).max(axis=2, keepdims=True)
            pixels = np.where(moved > UNNOTICED, pixels, self._shown)
        self._shown = pixels
        frame = av.VideoFrame.from_ndarray(pixels, "bgra")
        frame.pts, frame.time_base = self._pictures, self._time_base
        self._pictures += 1
        self._batch.append(frame)
        if len(self._batch) * pixels.nbytes >= BATCH_BYTES:
            self._write_batch()

    def add_sound(self, samples: NDArray[np.float32]) -> None:
        raise NotImplementedError("a GIF is silent")

    def finish(self) -> None:
        if self._batch:
            self._write_batch()
        self._file.mux(self._video.encode(None))
        self._file.close()

    def close(self) -> None:
        self._file.close()

    def _write_batch(self) -> None:
        graph = Graph()
        source = graph.add_buffer(
            width=self._size[0], height=self._size[1], format=av.VideoFormat("bgra"), time_base=self._time_base
        )
        fork, sink = graph.add("split"), graph.add("buffersink")
        choose, paint = graph.add("palettegen", f"max_colors={COLOURS}"), graph.add("paletteuse", "dither=none")
        source.link_to(fork)
        fork.link_to(paint, 0, 0)
        fork.link_to(choose, 1, 0)
        choose.link_to(paint, 0, 1)
        paint.link_to(sink)
        graph.configure()
        for frame in (*self._batch, None):
            graph.vpush(frame)
        for _ in self._batch:
            self._file.mux(self._video.encode(graph.vpull()))
        self._batch.clear()
