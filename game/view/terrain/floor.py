"""The water seen from above, without its moving light: depth, the tub's floor, shadows, pools and the shore's lace."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from game.content.level import Pool
from game.content.tables.palettes import Palette
from game.gfx.cache import cached
from game.gfx.pixels import (
    Field,
    Mask,
    alpha_of,
    chance,
    ease,
    from_middle,
    masked,
    mix,
    opaque,
    painted,
    ramp,
    resampled,
    rgb,
    tile,
)
from game.gfx.shapes import box, daisy, heart, square_of, star
from game.view.terrain import shadows
from game.view.terrain.patch import Patch, Steps
from game.view.terrain.solid import DrawnSlab

SHALLOWS = 150  # px from a shore over which the water deepens
SHADOW_DEPTH = 1.25  # times that the palette's shadow multiplies the water, since the caustics lighten it again
VENTS = {"hot": 0.014, "goo": 0.006}  # share of the knots in a pool at which it bubbles
FLOOR_TILE = (116, 92)
STICKER_SPACING = 620
STICKERS = ((daisy, "#ffffff"), (star, "#fff3a0"), (daisy, "#ffd0f0"), (heart, "#ffffff"))


class Vent(NamedTuple):
    """A spot where the water keeps bubbling."""

    look: str  # a pool's, or "shore"
    x: float
    y: float
    phase: float


def _shore(patch: Patch, solids: list[DrawnSlab]) -> Steps[Field]:
    """Return how far each knot is from a shore."""
    x, y = patch.knots()
    shore = np.full((y.size, x.size), SHALLOWS, np.float32)
    for solid in solids:
        if not solid.bottom:
            shore = np.minimum(shore, -patch.inset(solid.foot, SHALLOWS))
            yield
    return shore


def paint_bed(
    patch: Patch, solids: list[DrawnSlab], pools: list[Pool], palette: Palette
) -> Steps[tuple[pygame.Surface, list[Vent]]]:
    x, y = patch.knots()
    shore = yield from _shore(patch, solids)
    shadow = shadows.shade_at(patch, solids, 0)
    swell = np.sin(x / 410 + 1 + np.sin(y / 330)) * np.cos(y / 370 + np.sin(x / 570))
    water = mix(rgb(palette.water[0]), rgb(palette.water[1]), ease(swell, -0.9, 0.9))
    water = mix(water, rgb(palette.shallows), ease(shore, SHALLOWS, -10) * 0.85)
    insets = [(pool.look, patch.inset(pool.outline, 90)) for pool in pools]
    for look, inset in insets:
        if look == "deep":
            water = mix(water, rgb(palette.deep), ease(inset, -40, 90) * 0.9)
    image = opaque(resampled(painted(_aglow(water, patch, palette)), patch.rect.size))
    _stick_stickers(image, patch)
    yield
    if shade := shadows.tint(patch, shadow, rgb(palette.shadow) ** SHADOW_DEPTH):
        image.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    for look, inset in insets:
        if look == "hot" and inset.max() > -30:
            image.blit(_hot_water(patch, inset, shadow, palette))
            yield
    tile(image, _floor(patch.scale, palette.grout), patch.rect.topleft, pygame.BLEND_RGB_MULT)
    if shore.min() < 30 and shore.max() > -8:
        yield
        image.blit(_lace(patch, patch.spread(shore), palette))
    vents = _vents(patch, "shore", np.abs(shore - 13) < 4, 0.1)
    for look, inset in insets:
        if look in VENTS:  # a wide pool bubbles along its edge, where it is news, and hardly at all further in
            vents += _vents(patch, look, (inset > 26) & (inset < 88) & (shore > 60), VENTS[look])
            vents += _vents(patch, look, (inset >= 88) & (shore > 10), VENTS[look] / 6)
    return image, vents


def paint_shore(patch: Patch, solids: list[DrawnSlab], palette: Palette) -> Steps[pygame.Surface | None]:
    """Return the lace alone, if there is any, for solids that are not always above the water."""
    shore = yield from _shore(patch, solids)
    if shore.min() >= 30 or shore.max() <= -8:
        return None
    shore = patch.spread(shore)
    return masked(_lace(patch, shore, palette), shore > -14)


def _aglow(water: Field, patch: Patch, palette: Palette) -> Field:
    x, y = patch.knots()
    patches = np.sin(x / 290 + 1.4 * np.sin(y / 210)) * np.sin(y / 170 + 1.2 * np.sin(x / 430 + 2))
    return mix(water, rgb(palette.glow), ease(patches, -0.2, 1.1) * palette.glow_strength)


def _wobble(patch: Patch) -> Field:
    x, y = patch.pixels()
    return np.sin(x / 13 + 2 * np.sin(x / 47)) + np.sin(y / 11 + 2 * np.sin(y / 37))


def _lace(patch: Patch, shore: Field, palette: Palette) -> pygame.Surface:
    wobble = _wobble(patch)
    near = ramp(shore + wobble * 1.3, 8.6, 7) * 0.85 + ramp(shore, 24, 4) * 0.15
    far = ramp(np.abs(shore - wobble * 1.6 - 19), 2.4, 0.8) * ramp(wobble, -1.2, 0.4) * 0.45
    return painted(rgb(palette.lace), np.minimum(near + far, 1))


def _hot_water(patch: Patch, knots: Field, shadow: Field, palette: Palette) -> pygame.Surface:
    x, y = patch.knots()
    heat = ease(np.sin(x / 120 + 2 * np.sin(y / 150)) * np.cos(y / 100), -1, 1)
    dark, pale = map(rgb, palette.hot)
    colour = _aglow(mix(pale, mix(dark, pale, heat * 0.7), ease(knots, 4, 80)), patch, palette)
    image = resampled(painted(mix(colour, dark * rgb("#c494b8"), shadow * 0.85)), patch.rect.size)
    if knots.min() < 16:
        inset = patch.spread(knots) + _wobble(patch) * 1.5
        image.blit(painted(rgb("#ffe6c4"), ramp(inset, 6, 3.5)))
        alpha_of(image)[...] = np.maximum(ramp(inset, -2, 0), ease(inset, -26, 10) * 0.6) * 255
    return image


def _vents(patch: Patch, look: str, allowed: Mask, share: float) -> list[Vent]:
    x, y = patch.knots()
    luck = np.random.default_rng([patch.rect.left % 2**32, patch.rect.top % 2**32, len(look)]).random(allowed.shape)
    share /= patch.scale**2
    rows, columns = np.nonzero((allowed & (luck < share))[:-1, :-1])
    return [Vent(look, float(x[0, c]), float(y[r, 0]), luck[r, c] / share) for r, c in zip(rows, columns, strict=True)]


def _stick_stickers(image: pygame.Surface, patch: Patch) -> None:
    """The rubber flowers that keep a bather from slipping."""
    left, top, right, bottom = (math.floor(edge / STICKER_SPACING) for edge in patch.area())
    for row in range(top, bottom + 1):
        for column in range(left, right + 1):
            sticker = _sticker(int(chance(column, row, 0) * len(STICKERS)), patch.scale)
            x, y = ((at + 0.7 * chance(column, row, axis)) * STICKER_SPACING for axis, at in ((1, column), (2, row)))
            image.blit(sticker, (round(x * patch.scale) - patch.rect.left, round(y * patch.scale) - patch.rect.top))


@cached
def _sticker(number: int, scale: float) -> pygame.Surface:
    shape, colour = STICKERS[number]
    x, y = square_of(170 * scale, 1.3)
    y = y * 1.25 + 0.03 * np.sin(x * 7)
    return painted(rgb(colour), ease(shape(x * 0.96 + y * 0.28, y * 0.96 - x * 0.28), -0.03, 0.05) * 0.15)


@cached
def _floor(scale: float, grout_colour: str) -> pygame.Surface:
    """Tiles as seen through moving water, to multiply with."""
    width, height = FLOOR_TILE
    x, y = Patch(pygame.Rect(0, 0, round(4 * width * scale), round(4 * height * scale)), scale).pixels()
    x, y = x + 3 * np.sin(y / height * math.tau * 0.75), y + 3 * np.sin(x / width * math.tau * 0.75)
    grout = ease(box(from_middle(x, width), from_middle(y, height), width / 2, height / 2, 16), 5, 0)
    chequer = from_middle(np.rint(x / width) + np.rint(y / height), 2) != 0
    return opaque(painted(mix(rgb("white"), rgb(grout_colour), np.maximum(grout * 0.8, chequer * np.float32(0.2)))))
