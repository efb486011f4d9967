"""Small emblems, each as the distance inside its outline. They fit a circle of radius 1, and y points down."""

import math
from collections.abc import Callable

import numpy as np

from game.gfx.pixels import Field, from_middle, length

Shape = Callable[[Field, Field], Field]


def disc(x: Field, y: Field) -> Field:
    return 1 - length(x, y)


def star(x: Field, y: Field) -> Field:
    turn, reach = np.abs(from_middle(np.arctan2(x, -y), math.tau / 5)), length(x, y)
    return np.minimum(0.56 - reach * (np.cos(turn) * 0.5 + np.sin(turn) * 0.87), 1 - reach)


def heart(x: Field, y: Field) -> Field:
    x = np.abs(x)
    point = np.minimum((0.95 - x - y) * 0.707, (y + 0.47 - (x - 0.3).clip(0) * 0.9) * 0.707)
    return np.maximum(0.52 - length(x - 0.44, y + 0.28), np.minimum(point, 0.8 - x))


def triangle(x: Field, y: Field) -> Field:
    return np.minimum(0.68 - y, 0.5 * (y + 1) - 0.866 * np.abs(x))


def diamond(x: Field, y: Field) -> Field:
    return (1 - np.abs(x) * 1.35 - np.abs(y)) * 0.6


def cross(x: Field, y: Field) -> Field:
    return np.maximum(box(x, y, 0.92, 0.28, 0.1), box(x, y, 0.28, 0.92, 0.1))


def tick(x: Field, y: Field) -> Field:
    down, up = (x + y - 0.35) * 0.707, (x - y + 0.85) * 0.707  # along its two strokes, from where they meet
    return np.maximum(box(down + 0.3, up, 0.47, 0.17, 0.12), box(down, up - 0.62, 0.17, 0.79, 0.12))


def daisy(x: Field, y: Field) -> Field:
    turn, reach = from_middle(np.arctan2(x, -y), math.tau / 6), length(x, y)
    petal = 0.3 - length((reach * np.cos(turn) - 0.66) * 0.85, reach * np.sin(turn))
    return np.maximum(petal, 0.24 - reach)


def sparkle(x: Field, y: Field) -> Field:
    return (1 - np.sqrt(np.abs(x) + 0.004) - np.sqrt(np.abs(y) + 0.004)) * 0.5 + 0.04


def paw(x: Field, y: Field) -> Field:
    x = np.abs(x)
    pad = np.maximum(0.38 - length(x, y - 0.22), 0.3 - length(x - 0.27, y - 0.5))
    return np.maximum(pad, 0.22 - np.minimum(length(x - 0.28, (y + 0.55) * 0.8), length(x - 0.7, (y + 0.1) * 0.8)))


def chevron(x: Field, y: Field) -> Field:
    """Points up."""
    x = np.abs(x)
    along = ((x + y + 0.35) / 2).clip(0, 0.68)
    return 0.25 - length(x - along, y + 0.35 - along)


def zed(x: Field, y: Field) -> Field:
    slant = (x - y) / 2
    stroke = length(x - slant.clip(-0.55, 0.55), y + slant.clip(-0.55, 0.55))
    return 0.2 - np.minimum(stroke, length((np.abs(x) - 0.55).clip(0), np.abs(y) - 0.55))


def padlock(x: Field, y: Field) -> Field:
    shackle = 0.12 - np.abs(length(x, (y + 0.4).clip(None, 0)) - 0.4)
    keyhole = length(x, (np.abs(y - 0.3) - 0.1).clip(0)) - 0.13
    return np.minimum(np.maximum(box(x, y - 0.3, 0.7, 0.54, 0.2), np.minimum(shackle, -y)), keyhole)


def box(x: Field, y: Field, half_width: float, half_height: float, rounding: float) -> Field:
    """A rounded rectangle of any size."""
    over_x, over_y = np.abs(x) - (half_width - rounding), np.abs(y) - (half_height - rounding)
    return rounding - length(over_x.clip(0), over_y.clip(0)) - np.minimum(np.maximum(over_x, over_y), 0)


def square_of(pixels: float, span: float = 1.0) -> tuple[Field, Field]:
    """Coordinates from -span to span over a square picture about this many pixels wide."""
    count = max(2, math.ceil(pixels))
    line = ((np.arange(count, dtype=np.float32) + 0.5) / count * 2 - 1) * span
    return line[None], line[:, None]
