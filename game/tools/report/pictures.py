"""The page's pictures, each as a data URL: the level, its heat map, and stills."""

import base64
import io
import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pygame
import shapely

from game.app.film.renderer import FilmRenderer
from game.content.level import Level
from game.core.command import Vec
from game.recording.film import Clip, Film, Style
from game.recording.reader import Recording
from game.tools.report.attempt import HEAT_CELL, Attempt, RecordedPlace
from game.tools.report.level_summary import LevelSummary
from game.view.camera.split_screen import Framing
from game.view.overview import overview

STILL = 640, 360
MAP_SCALE, MAP_PIXELS, MAP_SIDE = 0.25, 4e6, 8000
HEAT_SIDE = 1024  # cells, at most
WIDEST, TALLEST = 3.6, 0.9  # shapes beyond which a map is cut into strips, to stay large enough to read
MOST_STRIPS = 8

# From a moment spent to the longest stay. These read well on water, and keep their order in grey.
_HEAT = np.array([(255, 240, 120, 0), (255, 226, 70, 150), (255, 140, 30, 205), (226, 40, 50, 225), (110, 0, 70, 240)])


@dataclass(frozen=True)
class MapStrip:
    x: float
    y: float
    width: float
    height: float

    def shows(self, place: RecordedPlace) -> bool:
        return (
            self.x - 60 <= place.x <= self.x + self.width + 60 and self.y - 60 <= place.y <= self.y + self.height + 60
        )


def strips_of(level: Level) -> list[MapStrip]:
    width, height = level.width, level.height
    if width > height:
        count = min(MOST_STRIPS, math.ceil(width / height / WIDEST))
        return [MapStrip(width * number / count, 0, width / count, height) for number in range(count)]
    count = min(MOST_STRIPS, math.ceil(math.sqrt(height / width * TALLEST)))
    return [MapStrip(0, height * number / count, width, height / count) for number in range(count)]


def data_url(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def level_picture(attempt: Attempt) -> str:
    with Recording(attempt.file) as recording:
        beat = next(recording.beats(attempt.start))
        level = recording.level(beat.take)
    scale = min(
        MAP_SCALE, math.sqrt(MAP_PIXELS / level.width / level.height), MAP_SIDE / max(level.width, level.height)
    )
    return _saved(overview(level, beat.frame, scale), "jpeg")


def heat_map(pool: LevelSummary) -> str:
    samples = sum((attempt.heat for attempt in pool.attempts), Counter())
    shrink = math.ceil(max(pool.level.width, pool.level.height) / HEAT_CELL / HEAT_SIDE)
    columns, rows = (math.ceil(side / HEAT_CELL / shrink) for side in (pool.level.width, pool.level.height))
    field = np.zeros((rows, columns))
    for (x, y), count in samples.items():
        field[min(max(0, y // shrink), rows - 1), min(max(0, x // shrink), columns - 1)] += count
    field = field.repeat(2, axis=0).repeat(2, axis=1)
    for _ in range(12):  # six passes each way
        padded = np.pad(field, ((1, 1), (0, 0)), mode="edge")
        field = ((padded[:-2] + padded[1:-1] + padded[2:]) / 3).T
    share = np.sqrt(field / (field.max() or 1))  # or one long stay would leave all the rest cold
    colours = np.stack([np.interp(share, np.linspace(0, 1, len(_HEAT)), channel) for channel in _HEAT.T], axis=-1)
    return _saved(pygame.image.frombytes(colours.astype(np.uint8).tobytes(), field.shape[::-1], "RGBA"), "png")


def line(path: list[Vec]) -> str:
    """Return a path as the points of an SVG polyline."""
    points = shapely.get_coordinates(shapely.LineString(path).simplify(6))
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def still(moment: RecordedPlace) -> str:
    with Recording(moment.file) as recording:
        clip = Clip(recording, moment.position, 1, Style(framing=Framing(moment.player.tag), hud=False, zoom=1.3))
        return _saved(FilmRenderer(Film((clip,)), pygame.Surface(STILL, 0, 32)).show(0), "jpeg")


def _saved(surface: pygame.Surface, kind: str) -> str:
    pygame.image.save(surface, file := io.BytesIO(), kind)
    return data_url(file.getvalue(), f"image/{kind}")
