"""Pictures kept small until they are drawn."""

from typing import NamedTuple, Self

import numpy as np
import pygame
import zstandard
from pygame.surfarray import pixels2d

from game.view.pixels import surface_of


class Packed(NamedTuple):
    """About a third of the size, with nothing lost that shows."""

    steps: bytearray  # from each pixel to the next, which on smooth toys compress better than the pixels do
    size: tuple[int, int]

    @classmethod
    def of(cls, image: pygame.Surface) -> Self:
        pixels = pixels2d(image).T
        shows = pixels >= 1 << 24
        # The clear pixels next to an edge stay, since their colour keeps it from darkening when it is stretched.
        for lines in (shows, shows.T):
            lines[1:] |= lines[:-1]
            lines[:-1] |= lines[1:]
        steps = np.diff((pixels * shows).ravel(), prepend=np.uint32(0))
        # A copy, because what zstandard returns keeps room for the worst case.
        return cls(bytearray(zstandard.compress(steps.tobytes(), level=1)), image.size)

    def unpacked(self) -> pygame.Surface:
        if not all(self.size):  # a patch of mud that faces away, which frombuffer would refuse
            return pygame.Surface(self.size, pygame.SRCALPHA)
        pixels = np.frombuffer(zstandard.decompress(self.steps), np.uint32).cumsum(dtype=np.uint32)
        return surface_of(pixels.reshape(self.size[::-1]))
