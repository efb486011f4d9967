"""Pictures that are kept compressed until they are drawn."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pygame
import zstandard
from numpy.typing import NDArray

from game.gfx.pixels import Size, clear, surface_of


@dataclass(frozen=True, slots=True, eq=False)
class PackedImage:
    """About a third of the size, with nothing lost that shows."""

    steps: NDArray[np.uint8]  # from each pixel to the next, which on smooth toys compress better than the pixels do
    size: Size

    @classmethod
    def of(cls, image: pygame.Surface) -> Self:
        pixels = pygame.surfarray.pixels2d(image).T
        shows = pixels >= 1 << 24
        # The clear pixels next to an edge stay, since their colour keeps it from darkening when it is stretched.
        for lines in (shows, shows.T):
            lines[1:] |= lines[:-1]
            lines[:-1] |= lines[1:]
        steps = np.diff((pixels * shows).ravel(), prepend=np.uint32(0))
        # A copy, because what zstandard returns keeps room for the worst case.
        return cls(np.frombuffer(zstandard.compress(steps.tobytes(), level=1), np.uint8).copy(), image.size)

    def unpacked(self) -> pygame.Surface:
        if not all(self.size):  # such as a patch of mud that faces away, which frombuffer would refuse
            return clear(self.size)
        pixels = np.frombuffer(zstandard.decompress(self.steps.data), np.uint32).cumsum(dtype=np.uint32)
        return surface_of(pixels.reshape(self.size[::-1]))
