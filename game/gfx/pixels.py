"""Pictures as numpy arrays: rows first, values from 0 to 1, a colour as three planes."""

import functools
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.surfarray import pixels_alpha

from game.core.maths import clamp

Field = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Size = tuple[int, int]

SCALE_STEPS = 48  # nearby window sizes share a scale, and so their pictures
NEARLY_SOLID = 250  # of 255: smoothscale rounds down


def is_upright(size: Size) -> bool:
    return size[1] > size[0]


def scale_for(size: Size) -> float:
    """Screen px per map px in a window of this size."""
    return max(6, round(min(max(size) / 1920, min(size) / 1080) * SCALE_STEPS)) / SCALE_STEPS


@functools.cache
def rgb(colour: str) -> Field:
    return np.array(pygame.Color(colour).normalized[:3], np.float32).reshape(3, 1, 1)


def ramp(value: Field, zero: float, one: float) -> Field:
    """0 where `value` is at `zero`, 1 where it is at `one`, and level beyond both."""
    share: Field = (value - np.float32(zero)) * np.float32(1 / (one - zero))
    return share.clip(0, 1, out=share)


def ease(value: Field, zero: float, one: float) -> Field:
    share = ramp(value, zero, one)
    return share * share * (3 - 2 * share)


def mix(start: Field, end: Field, share: Field | float) -> Field:
    return start + (end - start) * share


def length(x: Field, y: Field) -> Field:
    return np.sqrt(x * x + y * y)  # several times faster than np.hypot


def from_middle(value: Field, period: float) -> Field:
    """The signed distance to the nearest multiple of `period`."""
    return value - np.rint(value / period) * period


def packed(colour: Field, alpha: Field | None = None) -> NDArray[np.uint32]:
    """Pixels in the order of bytes that pygame blits fastest, from arrays that broadcast together."""
    levels = colour * 255
    red, green, blue = levels.clip(0, 255, out=levels).astype(np.int32)
    opacity = np.int32(255) if alpha is None else (alpha * 255).astype(np.int32)
    pixels: NDArray[np.int32] = opacity << 24 | (red << 16 | green << 8 | blue)
    return np.ascontiguousarray(pixels).view(np.uint32)


def painted(colour: Field, alpha: Field | None = None) -> pygame.Surface:
    return surface_of(packed(colour, alpha))


def surface_of(pixels: NDArray[np.uint32]) -> pygame.Surface:
    """It shares their memory."""
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")


def clear(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def opaque(image: pygame.Surface) -> pygame.Surface:
    """A copy with no alpha channel, which blits as a plain copy of memory.

    Its rows are an odd number of pixels apart. SDL copies aligned rows past the processor's cache, and whatever is
    drawn over them then takes several times as long.
    """
    copy = pygame.Surface((image.width | 1, image.height), 0, 32).subsurface(image.get_rect())
    copy.blit(image)
    return copy


def resampled(image: pygame.Surface, size: tuple[float, float]) -> pygame.Surface:
    """From a copy: pygame locks what it resamples and lets other threads run, whose blits of it would fail."""
    return pygame.transform.smoothscale(image.copy(), size)


def shrunk_cleanly(image: pygame.Surface, size: Size) -> pygame.Surface:
    """Shrink a picture whose clear pixels are black, without darkening its edges or thinning what is solid."""
    small = pygame.transform.smoothscale(image.premul_alpha(), size)
    pixels = np.asarray(small.get_buffer()).reshape(-1, 4)
    alpha = pixels[:, 3]
    edge = np.flatnonzero((alpha > 0) & (alpha < NEARLY_SOLID))
    pixels[edge, :3] = np.minimum(pixels[edge, :3] * (np.float32(255) / alpha[edge, None]), 255)
    np.putmask(alpha, alpha >= NEARLY_SOLID, 255)
    return small


def rotated(image: pygame.Surface, degrees: float) -> pygame.Surface:
    """Anticlockwise, and likewise from a copy."""
    return pygame.transform.rotozoom(image.copy(), degrees, 1)


def alpha_of(image: pygame.Surface) -> NDArray[np.uint8]:
    """A live view of the alpha channel. No thread can blit the surface until it is dropped, so copy a shared one."""
    return pixels_alpha(image).T


def masked(image: pygame.Surface, keep: Mask) -> pygame.Surface:
    copy = image.copy()
    alpha_of(copy)[...] *= keep
    return copy


def bounds_of(columns: Mask, rows: Mask) -> pygame.Rect:
    """From the first to the last of those that are set."""
    across, down = columns.nonzero()[0], rows.nonzero()[0]
    if not across.size:
        return pygame.Rect()
    left, top = across.item(0), down.item(0)
    return pygame.Rect(left, top, across.item(-1) + 1 - left, down.item(-1) + 1 - top)


def faded(image: pygame.Surface, opacity: float, tint: str = "white") -> pygame.Surface:
    copy = image.copy()
    copy.fill((*pygame.Color(tint)[:3], round(255 * clamp(opacity))), None, pygame.BLEND_RGBA_MULT)
    return copy


def see_through(image: pygame.Surface, opacity: float) -> pygame.Surface:
    """The same pixels, with an alpha of its own."""
    image = image.subsurface(image.get_rect())
    image.set_alpha(round(255 * opacity))
    return image


def tinted(image: pygame.Surface, colour: str) -> pygame.Surface:
    """The same surface, as it looks in light of this colour."""
    if colour != "#ffffff":
        image.fill(colour, None, pygame.BLEND_RGB_MULT)
    return image


def washed(image: pygame.Surface, colour: str, share: float, opacity: float = 1.0) -> pygame.Surface:
    """A copy moved `share` of the way to one flat colour."""
    copy = image.copy()
    kept = round(255 * (1 - share))
    copy.fill((kept, kept, kept, round(255 * opacity)), None, pygame.BLEND_RGBA_MULT)
    copy.fill(pygame.Color("black").lerp(colour, share), None, pygame.BLEND_RGB_ADD)
    return copy


def tile(surface: pygame.Surface, image: pygame.Surface, corner: Size, flags: int = 0) -> None:
    """Cover it with copies of `image`, as seen from `corner` of the endless pattern."""
    width, height = image.size
    columns = range(-(corner[0] % width), surface.width, width)
    rows = range(-(corner[1] % height), surface.height, height)
    surface.fblits([(image, (x, y)) for y in rows for x in columns], flags)


def chance(*keys: int) -> float:
    """A number from 0 to 1 that looks random and depends only on `keys`."""
    mixed = 0x9E3779B9
    for key in keys:
        mixed = (mixed ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        mixed = (mixed ^ mixed >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        mixed ^= mixed >> 13
    return mixed / 2**32
