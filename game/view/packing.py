"""Pictures kept small until they are drawn."""

import math
from typing import NamedTuple, Self

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.surfarray import pixels2d

_SOLID = np.uint32(0xFF << 24)


class Packed(NamedTuple):
    """Nearly half of a sprite is clear, and is left out. Nearly all the rest is solid, and needs no alpha."""

    solid: bytes  # three to a pixel, and one to spare
    edge: NDArray[np.uint32]
    where: NDArray[np.uint8]  # a bit for each pixel: a row for the solid ones, and a row for the edge
    size: tuple[int, int]

    @classmethod
    def of(cls, image: pygame.Surface) -> Self:
        pixels = pixels2d(image).T
        is_solid, shows = pixels >= _SOLID, pixels >= 1 << 24
        # The clear pixels next to an edge stay, since their colour keeps it from darkening when it is stretched.
        for lines in (shows, shows.T):
            lines[1:] |= lines[:-1]
            lines[:-1] |= lines[1:]
        is_edge = shows & ~is_solid
        colours = pixels[is_solid].view("V3, u1")["f0"].tobytes()
        where = np.packbits((is_solid.ravel(), is_edge.ravel()), axis=1)
        return cls(colours + b"\0", pixels[is_edge], where, image.size)

    def unpacked(self) -> pygame.Surface:
        if not all(self.size):  # a patch of mud that faces away, which frombuffer would refuse
            return pygame.Surface(self.size, pygame.SRCALPHA)
        pixels = np.zeros(math.prod(self.size), np.uint32)
        is_solid, is_edge = np.unpackbits(self.where, axis=1, count=len(pixels)).view(bool)
        # Words three bytes apart overlap, each with a stray byte where its alpha goes.
        pixels[is_solid] = np.ndarray(len(self.solid) // 3, np.uint32, self.solid, strides=3) | _SOLID
        pixels[is_edge] = self.edge
        return pygame.image.frombuffer(pixels.data, self.size, "BGRA")
