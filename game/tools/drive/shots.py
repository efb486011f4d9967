"""The pictures that a script saves."""

import io
import os
from itertools import count
from pathlib import Path

import pygame

from game.core.command import Vec
from game.gfx.pixels import resampled
from game.tools.files.output import Output, check_outputs, write_files
from game.tools.files.output_kinds import NEW_FILE
from game.ui.kit import Kit

STRIP_FRAMES, STRIP_COLUMNS = 12, 3
_GAP = 4  # px between the frames of a strip


class ShotFolder:
    """Numbers the pictures, and passes over any number whose file is there already."""

    def __init__(self, folder: Path) -> None:
        paths = (folder.absolute() / f"{number:03}.jpg" for number in count(1))
        self._free = (Output(path, NEW_FILE, makes_folder=True) for path in paths if not os.path.lexists(path))
        check_outputs([Output(folder / f"{os.getpid()}.trial", NEW_FILE, makes_folder=True)])

    def save(self, picture: pygame.Surface) -> Path:
        data, output = io.BytesIO(), next(self._free)
        pygame.image.save(picture, data, output.path.name)
        write_files({output: data.getvalue()})
        return output.path


class ContactSheet:
    """A contact picture of one step: every frame of a short one, and evenly spaced frames of a longer one."""

    def __init__(self, length: int, size: tuple[int, int], around: Vec | None) -> None:
        """Each frame is the whole picture at half size, or else a quarter of it `around` a pixel at full size."""
        frames = min(length, STRIP_FRAMES)
        self.ticks = [length * (place + 1) // frames for place in range(frames)]  # into the step, from 1
        self._cell = pygame.Rect(0, 0, size[0] // 2, size[1] // 2)
        self._cut = self._cell.move_to(center=around).clamp((0, 0), size) if around else None
        self._frames: list[pygame.Surface] = []

    def add(self, picture: pygame.Surface, tick: int) -> None:
        frame = picture.subsurface(self._cut).copy() if self._cut else resampled(picture, self._cell.size)
        kit = Kit.for_window(picture.size)
        kit.panel(kit.text(f"+{tick}", 30), pad=(14, 2)).draw(frame, topleft=(_GAP, _GAP))
        self._frames.append(frame)

    def sheet(self) -> pygame.Surface:
        width, height = self._cell.width + _GAP, self._cell.height + _GAP
        columns, rows = min(len(self._frames), STRIP_COLUMNS), -(-len(self._frames) // STRIP_COLUMNS)
        sheet = pygame.Surface((columns * width - _GAP, rows * height - _GAP))
        for place, frame in enumerate(self._frames):
            sheet.blit(frame, (place % STRIP_COLUMNS * width, place // STRIP_COLUMNS * height))
        return sheet
