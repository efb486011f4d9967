"""The soft mounds that banks of foam are heaped from."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.gfx.atlas import Sprite
from game.gfx.cache import cached, cached_long
from game.gfx.pixels import ease, length, mix, painted, ramp, rgb
from game.gfx.shapes import square_of
from game.view.effects.particle_sprites import soap_bubble
from game.view.terrain.materials.lighting import GLINT

RADII = (30, 42, 58, 80, 108)  # px
VARIANTS = 3
SHADES = 4  # soap films tint the shade between them
DARKEST, BRIGHTEST = -0.5, 1.2  # light beyond these makes no difference
SPAN = 1.45  # of a picture, in radii


@cached_long
def billow(size: int, variant: int, shade: str, scale: float) -> Sprite:
    light, alpha = _form(size, variant, scale) / np.float32(255)
    light = DARKEST + (BRIGHTEST - DARKEST) * light
    colour = mix(rgb(shade), rgb("white"), ramp(light, 0.04, BRIGHTEST))
    image = painted(mix(colour, mix(rgb(shade) * 0.94, rgb("#9fb0e6"), 0.6), ramp(light, 0.12, DARKEST)), alpha)
    luck, radius = np.random.default_rng([size, variant, int(shade[1:], 16)]), RADII[size] * scale
    for across, down, share in luck.uniform((-0.7, -0.5, 0), (0.7, 0.6, 1), (size + variant % 2, 3)).tolist():
        bubble = _pearl(max(2, round((3 + 9 * share**3) * scale)))
        image.blit(bubble, bubble.get_rect(center=(radius * (SPAN + across), radius * (SPAN + down))))
    used = image.get_bounding_rect()
    return Sprite(image.subsurface(used).copy(), (used.x - image.width // 2, used.y - round(radius * (SPAN + 0.3))))


@cached_long
def _form(size: int, variant: int, scale: float) -> NDArray[np.uint8]:
    """Light and alpha of a dome with smaller balls melted into it, as a byte each."""
    radius = RADII[size] * scale
    x, y = square_of(2 * SPAN * radius, SPAN)
    weights, lights, best, alpha = np.zeros((4, y.size, x.size), np.float32)
    for middle_x, middle_y, toward_eye, reach in _lobes(size, variant):
        rows, columns = (
            slice(max(0, int((at - reach + SPAN) * radius) - 1), int((at + reach + SPAN) * radius) + 3)
            for at in (middle_y, middle_x)
        )
        across, down = (x[:, columns] - middle_x) / reach, (y[rows] - middle_y) / reach
        out = length(across, down)
        facing = np.sqrt((1 - out * out).clip(0))
        cover = ramp((1 - out) * reach * radius, -0.6, 0.9)
        weight = np.exp((toward_eye + facing * reach) * 16) * cover**4
        lit = (
            0.52
            - across * 0.24
            - down * 0.46
            + facing * 0.2
            + ease(length(across - GLINT[0], down + 0.5), 0.3, 0.1) * 0.2
        )
        lit -= ramp(out, 0.8, 1) * 0.1
        weights[rows, columns] += weight
        lights[rows, columns] += weight * lit
        best[rows, columns] = np.maximum(best[rows, columns], weight)
        alpha[rows, columns] = np.maximum(alpha[rows, columns], cover)
    weights += 1e-20
    crease, underside = 1 - best / weights, ramp(y + x * 0.3, -0.9, 0.8)
    light = lights / weights + 0.26 - crease * 0.1 - underside * 0.46
    return np.rint(np.stack([ramp(light, DARKEST, BRIGHTEST), alpha]) * 255).astype(np.uint8)


def _lobes(size: int, variant: int) -> list[tuple[float, float, float, float]]:
    luck = np.random.default_rng([size, variant])
    lobes = [(0.0, 0.0, 0.0, 0.86)]
    count = 4 + size
    for lobe in range(count):
        turn, reach = (lobe + luck.uniform(0, 0.7)) / count * math.tau, luck.uniform(0.3, 0.54)
        lobes.append((0.8 * math.cos(turn), 0.58 * math.sin(turn) + 0.08, 0.16 + 0.28 * math.sin(turn), reach))
    for _ in range(2 + size):
        turn = luck.uniform(0, math.tau)
        lobes.append(
            (0.95 * math.cos(turn), 0.76 * math.sin(turn), 0.42 + 0.3 * math.sin(turn), luck.uniform(0.11, 0.2))
        )
    return lobes


@cached
def _pearl(radius: int) -> pygame.Surface:
    """A bubble half sunk in the foam."""
    x, y = square_of(2 * radius + 2, 1 + 1 / radius)
    image = painted(rgb("#8fb0ea"), ramp((1 - length(x, y)) * radius, -0.5, 0.5) * ramp(x * 0.5 + y, 1.6, -1.6) * 0.6)
    image.blit(soap_bubble(radius).image)
    return image
