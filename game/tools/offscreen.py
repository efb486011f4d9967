"""A screen to draw on that needs no display."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.core.memory import tune_memory


@contextmanager
def offscreen(size: tuple[int, int]) -> Iterator[pygame.Surface]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    tune_memory()
    pygame.display.init()
    pygame.font.init()
    try:
        yield pygame.display.set_mode(size)
    finally:
        pygame.display.quit()
