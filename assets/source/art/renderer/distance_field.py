"""Measures how far each point of a packet is from the model, and finds the model's finish there."""

import numpy as np

from assets.source.art.modelling import Form, Join
from assets.source.art.renderer import ray_packet as p
from assets.source.art.renderer.ray_packet import FAR, HALF, ONE, QUARTER, RAYS, TINY, ZERO, Floats, Ints, compiled


@compiled
def _measure_shape(w: Floats, shape: Floats) -> None:
    m = shape[p.TO_LOCAL :]
    xx, xy, xz, x0, yx, yy, yz, y0 = m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7]
    zx, zy, zz, z0 = m[8], m[9], m[10], m[11]
    for i in range(RAYS):
        x, y, z = w[p.X + i], w[p.Y + i], w[p.Z + i]
        w[p.LOCAL_X + i] = xx * x + xy * y + xz * z + x0
        w[p.LOCAL_Y + i] = yx * x + yy * y + yz * z + y0
        w[p.LOCAL_Z + i] = zx * x + zy * y + zz * z + z0

    form, scale = int(shape[p.FORM]), shape[p.SCALE]
    a, b, c, d = shape[p.SIZE], shape[p.SIZE + 1], shape[p.SIZE + 2], shape[p.SIZE + 3]
    if form == Form.EGG:
        a, b, c = ONE / (a * a), ONE / (b * b), ONE / (c * c)
        for i in range(RAYS):
            x, y, z = w[p.LOCAL_X + i], w[p.LOCAL_Y + i], w[p.LOCAL_Z + i]
            x, y, z = x * x * a, y * y * b, z * z * c
            k = np.sqrt(x + y + z + TINY)
            w[p.SHAPE + i] = scale * k * (k - ONE) / np.sqrt(x * a + y * b + z * c + TINY * a)
    elif form == Form.SLAB:
        for i in range(RAYS):
            x, y, z = abs(w[p.LOCAL_X + i]) - a + d, abs(w[p.LOCAL_Y + i]) - b + d, abs(w[p.LOCAL_Z + i]) - c + d
            inside = min(max(x, y, z), ZERO)
            x, y, z = max(x, ZERO), max(y, ZERO), max(z, ZERO)
            w[p.SHAPE + i] = scale * (np.sqrt(x * x + y * y + z * z) + inside - d)
    elif form == Form.RING:
        for i in range(RAYS):
            x, y, z = w[p.LOCAL_X + i], abs(w[p.LOCAL_Y + i]), w[p.LOCAL_Z + i]
            out = np.sqrt(x * x + y * y)
            past_end = (x - a * c) * (x - a * c) + (y - a * d) * (y - a * d)
            flat = past_end if y * c > x * d else (out - a) * (out - a)
            w[p.SHAPE + i] = scale * (np.sqrt(flat + z * z) - b)
    elif form == Form.LIMB:
        slope = (b - a) * HALF / c
        lean = slope / np.sqrt(max(ONE - slope * slope, TINY))
        for i in range(RAYS):
            x, y, z = w[p.LOCAL_X + i], w[p.LOCAL_Y + i], w[p.LOCAL_Z + i]
            out = y * y + z * z
            along = min(max(x + lean * np.sqrt(out), -c), c)
            w[p.SHAPE + i] = scale * (np.sqrt((x - along) * (x - along) + out) - a - slope * (along + c))
    else:
        slope = (b - a) * HALF / c
        upright = ONE / np.sqrt(ONE + slope * slope)
        for i in range(RAYS):
            x, y, z = w[p.LOCAL_X + i], w[p.LOCAL_Y + i], w[p.LOCAL_Z + i]
            x, z = (np.sqrt(x * x + y * y) - a - slope * (z + c)) * upright + d, abs(z) - c + d
            inside = min(max(x, z), ZERO)
            x, z = max(x, ZERO), max(z, ZERO)
            w[p.SHAPE + i] = scale * (np.sqrt(x * x + z * z) + inside - d)


@compiled
def _join_shape(w: Floats, shape: Floats) -> None:
    """Work the shape into its lump, and leave in SHARE how much of the surface is the shape's."""
    join, blend = int(shape[p.JOIN]), max(shape[p.BLEND], TINY)
    sharpness = ONE / blend
    if join == Join.PAINT:
        for i in range(RAYS):
            share = min(max(HALF - HALF * w[p.SHAPE + i] * sharpness, ZERO), ONE)
            w[p.SHARE + i] = share * share * (ONE + (ONE - share) / HALF)
        return
    # Carving and trimming are melting, turned inside out.
    lump_sign = -ONE if join == Join.CARVE or join == Join.TRIM else ONE
    shape_sign = -ONE if join == Join.TRIM else ONE
    coats = ZERO if join == Join.TRIM else ONE
    for i in range(RAYS):
        old, new = w[p.LUMP + i] * lump_sign, w[p.SHAPE + i] * shape_sign
        overlap = max(ONE - abs(old - new) * sharpness, ZERO)
        w[p.LUMP + i] = (min(old, new) - overlap * overlap * blend * QUARTER) * lump_sign
        w[p.SHARE + i] = coats * min(max(HALF + (old - new) * sharpness, ZERO), ONE)


@compiled
def measure(w: Floats, shapes: Floats, chosen: Ints, count: int, with_coat: bool) -> None:
    """Fill NEAREST for the points X, Y, Z, using the first `count` of the `chosen` shapes; on request, COAT too."""
    for i in range(RAYS):
        w[p.NEAREST + i] = w[p.LUMP + i] = FAR
    for n in range(count):
        shape = shapes[chosen[n]]
        _measure_shape(w, shape)
        _join_shape(w, shape)
        if with_coat:
            for k in range(p.COATS):
                value, coat = shape[p.FINISH + k], w[p.LUMP_COAT + k * RAYS :]
                for i in range(RAYS):
                    coat[i] += (value - coat[i]) * w[p.SHARE + i]
        if n + 1 < count and shapes[chosen[n + 1], p.LUMP_ID] == shape[p.LUMP_ID]:
            continue
        if with_coat:
            for i in range(RAYS):
                if w[p.LUMP + i] < w[p.NEAREST + i]:
                    w[p.SEEN + i] = shape[p.IS_SEEN]
                    for k in range(p.COATS):
                        w[p.COAT + k * RAYS + i] = w[p.LUMP_COAT + k * RAYS + i]
        for i in range(RAYS):
            w[p.NEAREST + i] = min(w[p.NEAREST + i], w[p.LUMP + i])
            w[p.LUMP + i] = FAR


Triple = tuple[float, float, float]


@compiled
def choose(shapes: Floats, chosen: Ints, start: Triple, way: Triple, radius: float, with_paint: bool) -> int:
    """List the shapes within `radius` of the ray from `start`. A `way` of zeros makes the ray a point."""
    count, lump = 0, -1.0
    for n in range(len(shapes)):
        shape = shapes[n]
        join = int(shape[p.JOIN])
        if (join > Join.MELT and shape[p.LUMP_ID] != lump) or (join == Join.PAINT and not with_paint):
            continue
        x, y, z = shape[p.CENTRE] - start[0], shape[p.CENTRE + 1] - start[1], shape[p.CENTRE + 2] - start[2]
        along = max(x * way[0] + y * way[1] + z * way[2], 0.0)
        if join == Join.TRIM or x * x + y * y + z * z - along * along < (radius + shape[p.RADIUS]) ** 2:
            chosen[count], lump = n, shape[p.LUMP_ID]
            count += 1
    return count
