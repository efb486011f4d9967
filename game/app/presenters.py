"""Gets the painted picture into the window: through the GPU if there is one, and else through the window's surface."""

import math
import sys
from pathlib import Path
from typing import Protocol

import numpy as np
import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.app import sdl
from game.gfx.pixels import Size

FULL = 1920, 1080  # the most that is painted for a window of this shape
MOST_PIXELS = 1.35 * FULL[0] * FULL[1]  # for a window of another shape: enough for 21:9 at the full height
DOUBLING = 1.5  # with no GPU, smoothing a picture up by this much or more would take most of a frame
_GPU_DEVICES = ("dri/*", "nvidia*", "mali*", "dxg")  # the last is that of WSL
_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "gdi generic")


class Presenter(Protocol):
    has_vsync: bool

    @property
    def pixels(self) -> Size:
        """The window's size, which on a dense display is more than its size in points."""

    def picture_size(self) -> Size:
        """Returns the size at which to paint for the window as it is now."""

    def surface(self, size: Size) -> pygame.Surface:
        """Returns the surface to paint on. It keeps its pixels for as long as the size stays."""

    def present(self, picture: pygame.Surface) -> None:
        """Shows the picture, stretched over the window."""


def enlargement(window: Size) -> float:
    """Returns how many of a window's pixels a painted one must span, along a side, to keep to about 1080p."""
    tighter = min(max(window) / FULL[0], min(window) / FULL[1])
    return max(1.0, tighter, math.sqrt(window[0] * window[1] / MOST_PIXELS))


def gpu_picture_size(window: Size) -> Size:
    return _divided(window, enlargement(window))


def _divided(size: Size, by: float) -> Size:
    return max(1, round(size[0] / by)), max(1, round(size[1] / by))


class GpuPresenter:
    def __init__(self, window: pygame.Window, renderer: Renderer, *, vsync: bool) -> None:
        self.has_vsync = vsync
        self._window, self._renderer = window, renderer
        self._picture = pygame.Surface((0, 0))
        self._texture: Texture | None = None

    @property
    def pixels(self) -> Size:
        return self._renderer.get_viewport().size

    def picture_size(self) -> Size:
        return gpu_picture_size(self.pixels)

    def surface(self, size: Size) -> pygame.Surface:
        if self._picture.size != size:
            self._picture = pygame.Surface(size, 0, 32)
        return self._picture

    def present(self, picture: pygame.Surface) -> None:
        if not self._texture or self._texture.get_rect().size != picture.size:
            self._texture = Texture(self._renderer, picture.size, streaming=True, scale_quality=SCALEQUALITY_LINEAR)
        # A surface with no alpha would be converted first. The texture does not blend, so its alpha is never read.
        self._texture.update(pygame.image.frombuffer(np.asarray(picture.get_buffer()).data, picture.size, "BGRA"))
        self._renderer.clear()
        self._texture.draw()
        sdl.present(self._window)


class PlainPresenter:
    """Paints straight into the window when that is small enough, and enlarges the picture on the CPU when it is not."""

    has_vsync = False

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._picture: pygame.Surface | None = None

    @property
    def pixels(self) -> Size:
        return self._window.get_surface().size

    def picture_size(self) -> Size:
        by = enlargement(self.pixels)
        return _divided(self.pixels, by if by < DOUBLING else math.ceil(by))

    def surface(self, size: Size) -> pygame.Surface:
        real = self._window.get_surface()
        if real.size == size:
            self._picture = None
        elif not self._picture or self._picture.size != size:
            self._picture = pygame.Surface(size, 0, real)
        return self._picture or real

    def present(self, picture: pygame.Surface) -> None:
        if picture is self._picture:
            real = self._window.get_surface()
            is_smooth = picture.size == self.picture_size() and real.width < picture.width * DOUBLING
            (pygame.transform.smoothscale if is_smooth else pygame.transform.scale)(picture, real.size, real)
        self._window.flip()


def _is_linux_without_a_gpu() -> bool:
    """Asking OpenGL instead would load Mesa's compiler, whose 70 MB then stay."""
    return sys.platform == "linux" and not any(any(Path("/dev").glob(device)) for device in _GPU_DEVICES)


def gpu_presenter(window: pygame.Window, *, vsync: bool, even_in_software: bool) -> GpuPresenter | None:
    """Returns None if there is no GPU. The window is then spoilt for a plain surface, and must be made anew."""
    if not even_in_software and _is_linux_without_a_gpu():
        return None
    try:
        renderer = Renderer(window, accelerated=1, vsync=vsync)
    except sdl2.error:
        return None
    name = sdl.opengl_renderer().lower()
    if not even_in_software and any(word in name for word in _SOFTWARE):
        return None
    return GpuPresenter(window, renderer, vsync=vsync)
