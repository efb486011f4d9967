"""Lays out the numbers that the ray marcher works on.

Rays travel in packets of 64. All their numbers sit in one flat array at constant offsets, which is what lets the
compiler prove that the loops over a packet can run as SIMD.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]
Function = TypeVar("Function", bound=Callable[..., object])

RAYS = 64
COATS = 7  # the numbers in a Finish

# Offsets into a packet. Each is followed by one number for each ray; LUMP_COAT and COAT by COATS times as many.
X, Y, Z, LOCAL_X, LOCAL_Y, LOCAL_Z, SHAPE, LUMP, NEAREST, SHARE = range(0, 10 * RAYS, RAYS)
ACROSS, DOWN, TRAVEL, HIT, HIT_X, HIT_Y, HIT_Z = range(10 * RAYS, 17 * RAYS, RAYS)
NORMAL_X, NORMAL_Y, NORMAL_Z, OPEN, SUN, SEEN = range(17 * RAYS, 23 * RAYS, RAYS)
LUMP_COAT, COAT, PACKET_SIZE = range(23 * RAYS, (24 + 2 * COATS) * RAYS, COATS * RAYS)

# Columns of the table of shapes.
FORM, JOIN, BLEND, SIZE, FINISH, TO_LOCAL, SCALE, CENTRE, RADIUS, LUMP_ID, IS_SEEN = (
    0,
    1,
    2,
    3,
    7,
    14,
    26,
    27,
    30,
    31,
    32,
)

# A plain 0.0 would widen the whole loop to doubles, and halve its speed.
ZERO, TINY, QUARTER, HALF, ONE, FAR = (np.float32(number) for number in (0, 1e-6, 0.25, 0.5, 1, 1e4))


def new_packet() -> Floats:
    """Make a packet that starts on a cache line, so that no SIMD load straddles two."""
    room = np.zeros(PACKET_SIZE + 16, np.float32)
    return room[-room.ctypes.data % 64 // room.itemsize :][:PACKET_SIZE]


def compiled(function: Function) -> Function:
    # Nothing compiled allocates, so it can do without the reference counting of numba's run time.
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "forceinline": True, "_nrt": False}
    return cast(Function, numba.njit(**options)(function))
