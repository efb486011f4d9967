"""Shows a small model at any tilt from a few pictures of it.

A turn about the line of sight needs no picture of its own, as the image can be rotated. So the model is baked once from
each of VIEWPOINTS, and `nearest_view` picks one and says how to rotate it.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

CAMERA_PITCH = 36  # degrees below the horizon, as for the characters
_FACINGS = {CAMERA_PITCH: 16, 16: 16, 56: 16, -6: 8, 78: 6, -42: 6}  # by the pitch from which the model is seen
# The degrees clockwise from east that the model faces, and that pitch, for each frame of its sprite.
VIEWPOINTS = tuple((360 * facing / count, pitch) for pitch, count in _FACINGS.items() for facing in range(count))


class View(NamedTuple):
    frame: int
    degrees: int  # to turn its picture anticlockwise
    wide: float  # to stretch it by after that
    tall: float
    x: float  # where its origin goes, in map px
    y: float
    nearness: float  # px toward the camera


def _to_screen(heading: float, pitch: float) -> NDArray[np.float64]:
    """Return the rotation from a model's axes to right, down and toward the camera."""
    sin, cos = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    rise, run = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
    camera = np.array([[1, 0, 0], [0, -rise, -run], [0, -run, rise]])
    return np.asarray(camera @ [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]], np.float64)


_BAKED = np.array([_to_screen(*viewpoint) for viewpoint in VIEWPOINTS])


def nearest_view(anchor: Sequence[float], heading: float) -> View:
    """Return how to show a model at an anchor, which is a 3x4 matrix by rows, on a body that faces `heading`."""
    placed = _to_screen(heading, CAMERA_PITCH) @ np.reshape(anchor, (3, 4))
    axes, (x, y, nearness) = placed[:, :3], placed[:, 3].tolist()
    frame = int(np.argmax(_BAKED[:, 2] @ np.cross(axes[1], axes[0])))
    (a, b), (c, d) = axes[:2] @ _BAKED[frame, :2].T
    wide, tall = np.linalg.norm(axes[:2], axis=1).tolist()
    return View(frame, round(math.degrees(math.atan2(b - c, a + d))), wide, tall, x, y, nearness)
