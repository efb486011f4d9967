"""Decodes a level's own pictures, and cuts, flips, tints and scales them as Tiled does."""

import io
import math
from bisect import bisect
from itertools import accumulate

import font_fredoka_one
import pygame

from game.content.artwork import (
    FLIPPED_DIAGONALLY,
    FLIPPED_X,
    FLIPPED_Y,
    MAX_PIXELS,
    Artwork,
    Cutout,
    Lettering,
    TileArt,
    Wash,
    picture_size,
)
from game.gfx.cache import cached, cached_long
from game.gfx.pixels import Size, clear, resampled, rotated

_ALIGNMENTS = {0.5: pygame.FONT_CENTER, 1.0: pygame.FONT_RIGHT}


def frame_of(art: TileArt, seconds: float) -> Cutout | None:
    if len(art.frames) < 2:
        return art.frames[0] if art.frames else None
    ends = list(accumulate(frame.milliseconds for frame in art.frames))
    return art.frames[min(len(ends) - 1, bisect(ends, seconds * 1000 % max(1, ends[-1])))]


def changed_at(art: TileArt, seconds: float) -> float:
    """Return a moment just after an animation came to the frame that it shows now."""
    starts = [0, *accumulate(frame.milliseconds for frame in art.frames)]
    loops, within = divmod(seconds * 1000, max(1, starts[-1]))
    return (loops * starts[-1] + starts[bisect(starts, within) - 1] + 0.25) / 1000


def source_of(artwork: Artwork, cutout: Cutout, flips: int, wash: Wash) -> pygame.Surface:
    """Return a cutout at its own size. It is clear if its file is damaged."""
    return _prepared(_decoded(artwork.pictures.get(cutout.picture, b""), cutout.clear_colour), cutout.rect, flips, wash)


@cached
def scaled(image: pygame.Surface, size: Size, is_pixel_art: bool, degrees: float = 0.0) -> pygame.Surface:
    """`degrees` turn it clockwise."""
    if size != image.size:
        image = pygame.transform.scale(image, size) if is_pixel_art else resampled(image, size)
    return rotated(image, -degrees) if degrees else image


@cached
def lettered(words: Lettering, text: str, size: Size, scale: float, wash: Wash) -> pygame.Surface:
    """Return a text object's box. `text` is its words in the player's language."""
    pygame.font.init()
    font = pygame.Font(font_fredoka_one.font_files["FredokaOne"], max(1, round(words.height * scale)))
    font.align = _ALIGNMENTS.get(words.across, pygame.FONT_LEFT)
    box = clear(size)
    box.fill((*words.colour, 0))
    try:
        lines = font.render(text.replace("\0", ""), True, words.colour, wraplength=size[0] * words.wraps)
    except pygame.error:  # it has no width, or is too large
        return box
    box.blit(lines, ((size[0] - lines.width) * words.across, (size[1] - lines.height) * words.down))
    return _washed(box, wash)


@cached_long
def _decoded(data: bytes, clear_colour: str) -> pygame.Surface:
    size = picture_size(data)  # a recording or a host may have sent anything
    if not size or math.prod(size) > MAX_PIXELS:
        return clear((1, 1))
    try:
        loaded = pygame.image.load(io.BytesIO(data))
        if clear_colour:
            loaded.set_colorkey(clear_colour)
    except (pygame.error, ValueError):
        return clear((1, 1))
    image = clear(loaded.size)
    image.blit(loaded)
    return image


@cached_long
def _prepared(sheet: pygame.Surface, rect: tuple[int, int, int, int] | None, flips: int, wash: Wash) -> pygame.Surface:
    if rect and not all(0 <= number < 2**24 for number in rect):
        return clear((1, 1))
    inside = sheet.get_rect().clip(rect or sheet.get_rect())
    image = sheet.subsurface(inside) if inside else clear((1, 1))
    if flips & FLIPPED_DIAGONALLY:
        image = pygame.transform.flip(pygame.transform.rotate(image, -90), True, False)
    if flips & (FLIPPED_X | FLIPPED_Y):
        image = pygame.transform.flip(image, bool(flips & FLIPPED_X), bool(flips & FLIPPED_Y))
    return _washed(image, wash)


def _washed(image: pygame.Surface, wash: Wash) -> pygame.Surface:
    if wash == Wash():
        return image
    washed = image.copy()
    washed.fill((*(part % 256 for part in wash.tint), round(255 * wash.opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return washed
