"""Marches packets of rays into the model, and finds each hit's normal, ambient occlusion and shadow."""

import math

import numpy as np

from assets.source.art.renderer import ray_packet as p
from assets.source.art.renderer.distance_field import Triple, choose, measure
from assets.source.art.renderer.lighting import WINDOW
from assets.source.art.renderer.ray_packet import FAR, ONE, RAYS, ZERO, Floats, Ints, compiled

_STANDOFF = 1000.0  # px from the camera back to where its rays start
_STILL = (0.0, 0.0, 0.0)
_CORNERS = ((1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1))


@compiled
def _span(w: Floats, row: int) -> tuple[float, float]:
    """Return the middle and half the width of a row, over the rays that HIT."""
    low, high = 1e4, -1e4
    for i in range(RAYS):
        if w[p.HIT + i]:
            low, high = min(low, w[row + i]), max(high, w[row + i])
    return (low + high) * 0.5, (high - low) * 0.5


@compiled
def strike(w: Floats, shapes: Floats, chosen: Ints, ahead: Triple, precision: float) -> bool:
    """Send the rays at ACROSS, DOWN, and fill HIT and HIT_X to HIT_Z. False if all of them miss."""
    for i in range(RAYS):
        w[p.HIT + i] = ONE
    (across, width), (down, height) = _span(w, p.ACROSS), _span(w, p.DOWN)
    start = (across, down * ahead[2] - _STANDOFF * ahead[1], -down * ahead[1] - _STANDOFF * ahead[2])
    count = choose(shapes, chosen, start, ahead, math.hypot(width, height), False)
    near, far, seen = FAR, -FAR, False
    for n in range(count):
        shape = shapes[chosen[n]]
        along = shape[p.CENTRE + 1] * ahead[1] + shape[p.CENTRE + 2] * ahead[2]
        near, far = min(near, np.float32(along - shape[p.RADIUS])), max(far, np.float32(along + shape[p.RADIUS]))
        seen |= shape[p.IS_SEEN] > 0
    if not seen:
        return False

    forward, downward, close = np.float32(ahead[1]), np.float32(ahead[2]), np.float32(precision)
    for i in range(RAYS):
        w[p.TRAVEL + i] = near
    for _ in range(64):
        for i in range(RAYS):
            w[p.X + i] = w[p.ACROSS + i]
            w[p.Y + i] = w[p.DOWN + i] * downward + w[p.TRAVEL + i] * forward
            w[p.Z + i] = w[p.TRAVEL + i] * downward - w[p.DOWN + i] * forward
        measure(w, shapes, chosen, count, False)
        moving = 0
        for i in range(RAYS):
            w[p.TRAVEL + i] = min(w[p.TRAVEL + i] + w[p.NEAREST + i], far)
            moving += (abs(w[p.NEAREST + i]) > close) & (w[p.TRAVEL + i] < far)
        if not moving:
            break
    hits = 0
    for i in range(RAYS):
        w[p.HIT + i] = ONE if w[p.TRAVEL + i] < far else ZERO
        w[p.HIT_X + i], w[p.HIT_Y + i], w[p.HIT_Z + i] = w[p.X + i], w[p.Y + i], w[p.Z + i]
        hits += w[p.TRAVEL + i] < far
    return hits > 0


@compiled
def _step_off(w: Floats, outward: float, way: Triple, distance: float) -> None:
    """Put X, Y, Z `outward` along the normal from each hit, and then `distance` along `way`."""
    out = np.float32(outward)
    x, y, z = np.float32(way[0] * distance), np.float32(way[1] * distance), np.float32(way[2] * distance)
    for i in range(RAYS):
        w[p.X + i] = w[p.HIT_X + i] + w[p.NORMAL_X + i] * out + x
        w[p.Y + i] = w[p.HIT_Y + i] + w[p.NORMAL_Y + i] * out + y
        w[p.Z + i] = w[p.HIT_Z + i] + w[p.NORMAL_Z + i] * out + z


@compiled
def survey(w: Floats, shapes: Floats, chosen: Ints, softness: float) -> None:
    """Fill COAT, the normal, OPEN and SUN for each hit. `softness` is how many px a crevice's shade spreads."""
    (x, width), (y, depth), (z, height) = _span(w, p.HIT_X), _span(w, p.HIT_Y), _span(w, p.HIT_Z)
    middle, radius = (x, y, z), math.sqrt(width * width + depth * depth + height * height)
    for i in range(RAYS):
        w[p.NORMAL_X + i] = w[p.NORMAL_Y + i] = w[p.NORMAL_Z + i] = ZERO
        w[p.OPEN + i] = w[p.SUN + i] = ONE
    _step_off(w, 0.0, _STILL, 0.0)
    measure(w, shapes, chosen, choose(shapes, chosen, middle, _STILL, radius + 1, True), True)

    count = choose(shapes, chosen, middle, _STILL, radius + 1, False)
    for cx, cy, cz in _CORNERS:
        _step_off(w, 0.0, (float(cx), float(cy), float(cz)), 0.08)
        measure(w, shapes, chosen, count, False)
        for i in range(RAYS):
            w[p.NORMAL_X + i] += np.float32(cx) * w[p.NEAREST + i]
            w[p.NORMAL_Y + i] += np.float32(cy) * w[p.NEAREST + i]
            w[p.NORMAL_Z + i] += np.float32(cz) * w[p.NEAREST + i]
    for i in range(RAYS):
        nx, ny, nz = w[p.NORMAL_X + i], w[p.NORMAL_Y + i], w[p.NORMAL_Z + i]
        unit = ONE / np.sqrt(nx * nx + ny * ny + nz * nz + p.TINY * p.TINY)
        w[p.NORMAL_X + i], w[p.NORMAL_Y + i], w[p.NORMAL_Z + i] = nx * unit, ny * unit, nz * unit

    for share in (0.2, 0.5, 1.0):
        count = choose(shapes, chosen, middle, _STILL, radius + 1.6 * share * softness, False)
        _step_off(w, softness * share, _STILL, 0.0)
        measure(w, shapes, chosen, count, False)
        clear, weight = np.float32(1 / (softness * share)), np.float32(0.4)
        for i in range(RAYS):
            w[p.OPEN + i] = max(w[p.OPEN + i] - weight * max(ONE - w[p.NEAREST + i] * clear, ZERO), ZERO)

    distance = 0.3 * softness
    while distance < 6 * softness:
        probe = (x + WINDOW[0] * distance, y + WINDOW[1] * distance, z + WINDOW[2] * distance)
        count = choose(shapes, chosen, probe, _STILL, radius + 0.12 * softness + 0.28 * distance, False)
        _step_off(w, 0.12 * softness, WINDOW, distance)
        measure(w, shapes, chosen, count, False)
        clear = np.float32(1 / (0.55 * distance))
        for i in range(RAYS):
            w[p.SUN + i] = min(w[p.SUN + i], max(p.HALF + w[p.NEAREST + i] * clear, ZERO))
        distance *= 1.36
