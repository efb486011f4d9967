"""Writes a film to a file."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.app.film.renderer import FilmRenderer
from game.core.command import TICKS_PER_SECOND
from game.recording.film import Film
from game.tools.offscreen import offscreen
from game.tools.progress import ProgressReporter
from game.tools.video.encoders import MP4, WEBM, Movie
from game.tools.video.gif import Gif
from game.tools.video.soundtrack import soundtrack

ENCODERS: dict[str, Callable[[Path, tuple[int, int], int], Movie | Gif]] = {
    ".mp4": partial(Movie, MP4),
    ".webm": partial(Movie, WEBM),
    ".gif": Gif,
}


def export(film: Film, span: range, size: tuple[int, int], fps: int, path: Path, progress: ProgressReporter) -> None:
    """Writes a video. `span` is in ticks of the film. Each picture is encoded while the next is drawn."""
    count = math.ceil(len(span) * fps / TICKS_PER_SECOND)
    encoder = ENCODERS[path.suffix.lower()](path, size, fps)
    oversample = 2 if min(size) < encoder.least_drawn else 1
    with (
        closing(encoder),
        offscreen((size[0] * oversample, size[1] * oversample)) as surface,
        ThreadPoolExecutor(1) as worker,
    ):
        renderer, sound, heard = FilmRenderer(film, surface), soundtrack(film, span.start), 0
        encoding: Future[None] | None = None
        for number in progress.track(range(count), "Filming", count):
            picture = renderer.show(span.start + number * TICKS_PER_SECOND / fps)
            pixels = pixels_of(pygame.transform.smoothscale(picture, size) if oversample > 1 else picture)
            due = min(len(span), math.ceil((number + 1) * TICKS_PER_SECOND / fps)) if encoder.has_sound else 0
            samples, heard = list(islice(sound, due - heard)), due
            if encoding:
                encoding.result()
            encoding = worker.submit(_encode, encoder, pixels, samples)
        if encoding:
            encoding.result()
        encoder.finish()


def pixels_of(surface: pygame.Surface) -> NDArray[np.uint8]:
    return np.array(surface.get_buffer(), np.uint8).reshape(surface.height, surface.width, 4)


def _encode(encoder: Movie | Gif, pixels: NDArray[np.uint8], sound: list[NDArray[np.float32]]) -> None:
    encoder.add_picture(pixels)
    for samples in sound:
        encoder.add_sound(samples)
