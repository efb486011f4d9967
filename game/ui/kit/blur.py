"""Blurs a picture, so that a menu can lie over it."""

import pygame

from game.gfx.pixels import resampled
from game.ui.kit.palette import SHADOW

SMALL_HEIGHT = 180


def blurred(picture: pygame.Surface, dim: float = 0.3) -> pygame.Surface:
    """Return a blurred, darker copy. It takes several milliseconds, so make it once and keep it."""
    width = min(4 * SMALL_HEIGHT, max(1, picture.width * SMALL_HEIGHT // picture.height))
    small = resampled(picture, (width, SMALL_HEIGHT))
    for _ in range(2):
        small = pygame.transform.box_blur(small, 2)
    veil = pygame.Surface(small.size, pygame.SRCALPHA)
    veil.fill((*SHADOW, round(255 * dim)))
    small.blit(veil)
    return resampled(small, picture.size)
