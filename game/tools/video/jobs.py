"""Runs `shot` and `video`, from a SOURCE to the finished file."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

import pygame
from msgspec import structs

from game.app.film.renderer import FilmRenderer
from game.content.catalogues.languages import ENGLISH, open_language
from game.content.files import ContentError
from game.content.rules import folded
from game.core.command import TICK, ticks
from game.core.paths import ASSETS
from game.recording.chunks import is_recording
from game.recording.cut_list import read_cut_list
from game.recording.film import Clip, Film, Style
from game.tools.files.output import Output, check_outputs, drafts, tidy_when_killed
from game.tools.files.output_kinds import PICTURE, VIDEOS, OutputKind
from game.tools.offscreen import offscreen
from game.tools.progress import ProgressReporter
from game.tools.video.cutting import film_of
from game.tools.video.sources import Sources, sources
from game.ui.kit.text import set_in
from game.view.camera.split_screen import Framing

TRAILER = ASSETS / "cuts" / "trailer.toml"
FULL_SIZE, FULL_RATE = (1920, 1080), 60
GIF_WIDTH, GIF_RATE = 480, 15
GIF_ZOOM = 1.8  # at that width, so that the ducks can be followed


@dataclass(frozen=True)
class Job:
    """Holds what the two commands have in common. What is asked for here goes before what a cut list says."""

    source: str
    output: Path
    size: tuple[int, int] | None = None
    upright: bool = False
    framing: str | None = None
    no_hud: bool = False
    pads: bool = False
    seed: int = 0
    sloppy: bool = False
    zoom: float | None = None
    language: str = ENGLISH

    @classmethod
    def of(cls, options: argparse.Namespace) -> Self:
        return cls(**{name: getattr(options, name) for name in cls.__dataclass_fields__})

    @contextmanager
    def files(self, kind: OutputKind, progress: ProgressReporter) -> Iterator[tuple[Path, Sources]]:
        """Yields the draft to write, and the sources. The output is checked against each input as it is found."""
        outputs = [Output(self.output, kind)]
        set_in(open_language(self.language))
        with (
            tidy_when_killed(),
            drafts(outputs, [ASSETS / "art"]) as [draft],
            sources(progress, partial(check_outputs, outputs)) as opened,
        ):
            yield draft, opened

    def film(self, opened: Sources, until: int | None) -> Film:
        path = TRAILER if folded(self.source) == "trailer" else Path(self.source)
        if path.suffix.lower() == ".toml" and not is_recording(path):
            film = film_of(read_cut_list(path), opened)
        else:
            recording = opened.open(self.source, self.seed, self.sloppy, until)
            if recording.is_cut_short:
                print(f"{path}: the recording was cut short, at {recording.seconds:.1f} s.", file=sys.stderr)
            film = Film(
                (Clip(recording, 0, max(1, recording.length - 1), Style(zoom=GIF_ZOOM if self._is_a_small_gif else 1)),)
            )
        return replace(film, clips=tuple(replace(clip, style=self._styled(clip.style)) for clip in film.clips))

    def size_or(self, default: tuple[int, int]) -> tuple[int, int]:
        width, height = self.size or default
        return (min(width, height), max(width, height)) if self.upright else (width, height)

    @property
    def _is_a_small_gif(self) -> bool:
        return self.output.suffix.lower() == ".gif" and not self.size

    def _styled(self, style: Style) -> Style:
        if self.zoom:
            style = structs.replace(
                style, zoom=self.zoom, keys=tuple(structs.replace(it, zoom=None) for it in style.keys)
            )
        framing = Framing(self.framing or style.framing)
        return structs.replace(style, framing=framing, hud=style.hud and not self.no_hud, pads=style.pads or self.pads)


def shoot(job: Job, seconds: float) -> None:
    """Writes one picture. A time past the end gives the last frame."""
    tick = max(1, ticks(seconds))
    with job.files(PICTURE, ProgressReporter(quiet=True)) as (draft, opened):
        movie = job.film(opened, tick)
        with offscreen(job.size_or(movie.size or FULL_SIZE)) as surface, draft.open("wb") as file:
            pygame.image.save(FilmRenderer(movie, surface).show(min(tick, movie.length)), file, "png")


def film(job: Job, start: float, end: float | None, fps: int | None, music: bool, quiet: bool) -> None:
    from game.tools.video.export import export

    progress, until = ProgressReporter(quiet), None if end is None else ticks(end)
    with job.files(VIDEOS[job.output.suffix.lower()], progress) as (draft, opened):
        movie = job.film(opened, until)
        if not (span := range(ticks(start), min(movie.length, until or movie.length))):
            raise ContentError(job.source, "", f"lasts {movie.length * TICK:.2f} s, so nothing follows {start:g} s.")
        size, rate = movie.size or FULL_SIZE, movie.fps or FULL_RATE
        if draft.suffix.lower() == ".gif":
            size, rate = (size[0] * GIF_WIDTH // max(size), size[1] * GIF_WIDTH // max(size)), GIF_RATE
        export(movie if music else replace(movie, music="none"), span, job.size_or(size), fps or rate, draft, progress)
