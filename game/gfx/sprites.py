"""Bends and tints baked sprites, and makes the soft things that lie under them."""

import numpy as np
import pygame

from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, ease, from_middle, length, mix, painted, ramp, resampled, rgb, rotated, washed
from game.gfx.shapes import square_of

SHADE = "#0b3f7c"
WATER = "#4cc0f4"
FLATNESS = 0.72  # of what lies around a baked model, which is seen from lower down than the map is
RING_STEPS = 32


def centred(image: pygame.Surface) -> Sprite:
    return Sprite(image, (-(image.width // 2), -(image.height // 2)))


def stretched(sprite: Sprite, wide: float, tall: float) -> Sprite:
    """About its ground origin."""
    if abs(wide - 1) + abs(tall - 1) < 0.012:
        return sprite
    image, (left, top) = sprite
    size = (max(1, round(image.width * wide)), max(1, round(image.height * tall)))
    return Sprite(resampled(image, size), (round(left * wide), round(top * tall)))


@cached
def resized(sprite: Sprite, size: float) -> Sprite:
    """For a size that stays the same from one picture to the next."""
    return stretched(sprite, size, size)


def turned(sprite: Sprite, degrees: int) -> Sprite:
    """Turned anticlockwise about its ground origin."""
    if not degrees:
        return sprite
    image = rotated(sprite.image, degrees)
    middle = (pygame.Vector2(sprite.offset) + sprite.image.get_rect().center).rotate(-degrees)
    used = image.get_bounding_rect()
    return Sprite(
        image.subsurface(used),
        (round(middle.x - image.width / 2) + used.x, round(middle.y - image.height / 2) + used.y),
    )


leaning = cached(turned)


def flashed(sprite: Sprite, share: float) -> Sprite:
    return Sprite(washed(sprite.image, "white", min(1.0, share)), sprite.offset) if share > 0.02 else sprite


def grown(image: pygame.Surface, reach: int) -> pygame.Surface:
    """Its shape spread by `reach` px, on a surface of the same size."""
    spread = clear(image.size)
    for turn in range(0, 360, 60):
        x, y = pygame.Vector2(reach, 0).rotate(turn)
        spread.blit(image, (round(x), round(y)), special_flags=pygame.BLEND_RGBA_MAX)
    return spread


@cached
def under_water(sprite: Sprite, murk: float = 0.3) -> Sprite:
    return Sprite(washed(sprite.image, WATER, murk * 0.55, 1 - murk * 0.6), sprite.offset)


@cached
def far_down(sprite: Sprite) -> Sprite:
    """Too deep to be more than a dark shape."""
    image, offset = stretched(sprite, 0.8, 0.8)
    return Sprite(washed(image, "#0c4c9c", 0.84, 0.62), offset)


@cached
def with_shadow(sprite: Sprite, scale: float) -> Sprite:
    """Something afloat, over its own blurred outline."""
    image, (left, top) = sprite
    pad, fall = round(14 * scale), (round(11 * scale), round(14 * scale))
    both = clear((image.width + 2 * pad, image.height + 2 * pad))
    both.blit(image, (pad, pad))
    blur = min(1, 0.16 / scale)
    small = resampled(both, (both.width * blur, both.height * blur))
    both = resampled(washed(small, SHADE, 1, 0.36), both.size)
    both.blit(image, (pad - fall[0], pad - fall[1]))
    used = both.get_bounding_rect(6)
    return Sprite(both.subsurface(used).copy(), (left - pad + fall[0] + used.x, top - pad + fall[1] + used.y))


@cached
def shadow(radius: int, scale: float, darkness: float = 0.34) -> Sprite:
    x, y = square_of(2.4 * radius * scale, 1.2)
    y = y[np.abs(y[:, 0]) < 1.2 * FLATNESS + 0.05] / FLATNESS
    return centred(painted(rgb(SHADE), ease(length(x, y), 1.18, 0.68) * darkness))


@cached
def lapping(radius: int, step: int, scale: float) -> Sprite:
    """The shadow of something afloat, inside the rings that its bobbing sends out."""
    reach = radius + 14 + radius * 0.45
    x, y = square_of(2 * reach * scale, reach)
    y = y[np.abs(y[:, 0]) < reach * FLATNESS + 2] / FLATNESS
    out = (length(x, y) - radius * 0.85) / (reach - radius * 0.85)
    crest = np.abs(from_middle(out - step / RING_STEPS / 2, 0.5)) * (reach - radius * 0.85)
    ring = ramp(crest, 2.4, 0.9) * ramp(out, 1, 0.1) * ramp(out, -0.3, 0) * 0.85
    shade = ease(length(x - radius * 0.16, y - radius * 0.3), radius * 1.12, radius * 0.6) * 0.3
    alpha = ring + shade * (1 - ring)
    return centred(painted(mix(rgb(SHADE), rgb("white"), ring / (alpha + 1e-4)), alpha))


@cached
def hoop(colour: str, scale: float) -> pygame.Surface:
    """A ring with a bright front and a soft trail, to be drawn at any size."""
    out = length(*square_of(280 * scale))
    alpha = ramp(out, 1, 0.988) * (ease(out, 0.8, 0.96) * 0.3 + ramp(out, 0.935, 0.95) * 0.7)
    return painted(mix(rgb(colour), rgb("white"), ramp(out, 0.96, 0.975)), alpha)


@cached
def puff(colour: str, radius: float) -> pygame.Surface:
    return painted(rgb(colour), ease(length(*square_of(2 * radius)), 1, 0.45) * 0.7)
