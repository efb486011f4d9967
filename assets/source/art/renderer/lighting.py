"""Shades each hit with the bathroom's light: a window up to the left, a pale ceiling, and blue from the water."""

import math

from assets.source.art.renderer import ray_packet as p
from assets.source.art.renderer.distance_field import Triple
from assets.source.art.renderer.ray_packet import RAYS, Floats, compiled

WINDOW = (-0.48, -0.48, 0.7343)  # the way to the light
SHADOW_TINT = (0.87, 0.70, 0.84)  # shadows deepen in hue instead of turning grey
BOUNCE = (0.30, 0.72, 0.92)
WATER = (0.22, 0.66, 0.86)
CLEAR_DEPTH = 30.0  # px below the surface at which a toy is at its faintest


@compiled
def _ramp(low: float, high: float, value: float) -> float:
    share = min(max((value - low) / (high - low), 0.0), 1.0)
    return share * share * (3 - 2 * share)


@compiled
def _room(across: float, up: float, channel: int) -> float:
    """Return what a mirror shows: water below, a dark line at the rim, and pale tiles above."""
    level = up + 0.2 + 0.25 * across * across
    water = (0.66, 0.76, 0.88)[channel] * (0.5 + 0.62 * _ramp(-0.2, -0.8, level))
    wall = (1.0, 0.97, 0.97)[channel] - (0.42, 0.30, 0.17)[channel] * _ramp(0.2, 0.95, level)
    window = _ramp(0.3, 0.16, abs(across + 0.62))
    room = water + (wall - water) * _ramp(-0.04, 0.08, level)
    return room + (1 - room) * window


@compiled
def shade(w: Floats, i: int, ahead: Triple, waterline: float, pixel: Floats) -> None:
    """Add ray `i` to `pixel`: premultiplied RGBA as it looks afloat, then as it looks dry."""
    nx, ny, nz = w[p.NORMAL_X + i], w[p.NORMAL_Y + i], w[p.NORMAL_Z + i]
    coat = w[p.COAT + i :]
    gloss, metal, glow, pearl = coat[3 * RAYS], coat[4 * RAYS], coat[5 * RAYS], coat[6 * RAYS]
    air, sun = w[p.OPEN + i], w[p.SUN + i]

    facing = max(-(nx * ahead[0] + ny * ahead[1] + nz * ahead[2]), 0.0)
    rx, ry, rz = ahead[0] + 2 * facing * nx, ahead[1] + 2 * facing * ny, ahead[2] + 2 * facing * nz
    toward = nx * WINDOW[0] + ny * WINDOW[1] + nz * WINDOW[2]
    mirrored = rx * WINDOW[0] + ry * WINDOW[1] + rz * WINDOW[2]
    edge = (1 - facing) ** 2

    key = _ramp(-0.45, 1.0, toward) * (0.42 + 0.58 * sun)
    lit = (0.76 * key + (0.20 + 0.08 * nz + 0.14 * facing) * air) * (0.62 + 0.38 * air)
    sheen = _ramp(0.35, 1.25, mirrored) * (0.09 + 0.13 * gloss) * sun
    glint = _ramp(0.935, 0.975, mirrored) * gloss * gloss * 0.8 * (0.15 + 0.85 * sun)
    back_light = _ramp(0.25, 0.75, edge) * _ramp(0.0, 0.9, 0.8 * nx + 0.6 * nz) * air * (0.16 + 0.22 * gloss)
    bounce = _ramp(0.45, -0.8, nz) * air * (0.08 + 0.26 * edge)

    depth = waterline - w[p.HIT_Z + i]
    under = _ramp(-0.5, 1.0, depth)
    murk = under * (0.1 + 0.2 * _ramp(0, CLEAR_DEPTH, depth))
    meniscus = 0.75 * _ramp(2.2, 0.7, abs(depth))
    opacity = 1 - under * (0.28 + 0.34 * _ramp(0, CLEAR_DEPTH, depth))

    paleness = min(coat[0], coat[RAYS], coat[2 * RAYS]) ** 3
    red = 0.0
    for k in range(3):
        base = coat[k * RAYS]
        tint = SHADOW_TINT[k] + paleness * ((0.60, 0.66, 0.86)[k] - SHADOW_TINT[k])
        shadow = base * (0.3 + 0.7 * base) * tint * (0.78 + 0.22 * air)
        colour = shadow + (base - shadow) * lit
        if metal > 0:
            colour += (base * _room(rx, rz, k) * (0.6 + 0.4 * air) - colour) * metal
        if pearl > 0:
            colour += pearl * (0.16 + 0.2 * edge + 0.09 * (1 - facing) * math.sin(7 * facing + 3 * nx + 2.1 * k))
        colour += (BOUNCE[k] - colour) * bounce * (0.35 + 0.65 * coat[2 * RAYS])
        colour += (1 - colour) * min(sheen + glint + back_light, 1.0)
        colour = min(colour + (base - colour) * glow, 1.0)
        if k == 0:
            red = colour
        # Seen through blue, orange would turn to grey, so it leans toward yellow first.
        wet = colour + 0.6 * under * max(red - colour, 0.0) * (k == 1)
        wet += (WATER[k] - wet) * murk
        pixel[k] += (wet + (1 - wet) * meniscus) * opacity
        pixel[4 + k] += colour
    pixel[3] += opacity
    pixel[7] += 1
