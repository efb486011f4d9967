"""Measures in the picture, where a point is drawn at (x, y - z). Players aim at what they see there."""

import math

from game.core.geometry import Located, bearing, turn_between

_CHEAT = 0.5  # radians south of east or west, within which a face still shows


def drawn_bearing(start: Located, end: Located, rise: float) -> float:
    """Return the angle from one picture to another, where `end` is higher than `start` by `rise`."""
    return math.atan2(end.y - rise - start.y, end.x - start.x)


def drawn_apart(start: Located, end: Located, rise: float) -> float:
    return math.hypot(end.x - start.x, end.y - rise - start.y)


def meant_bearing(aim: float, start: Located, end: Located, rise: float) -> float:
    """Return the angle to a thing's picture or to the spot beneath it, whichever is nearer to `aim`."""
    return min(bearing(start, end), drawn_bearing(start, end, rise), key=lambda way: abs(turn_between(aim, way)))


def face_showing(angle: float) -> float:
    """Return the nearest angle at which the players see a face, as an actor turns toward the audience."""
    if math.sin(angle) >= math.sin(_CHEAT):
        return angle
    return _CHEAT if math.cos(angle) >= 0 else math.pi - _CHEAT
