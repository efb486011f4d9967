"""The marks that point a place out. Each has its own shape and one meaning, which docs/drawing.md lists."""

import math

import numpy as np

from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import Field, from_middle, length, mix, painted, ramp, rgb
from game.gfx.shapes import square_of
from game.gfx.sprites import centred
from game.view.scene import Scene

DANGER, LANDING = "#ff4d4d", "#ffc526"
STEPS = 8  # pictures in a mark's loop
FLATNESS = 0.8
MARGIN = 20  # px that a mark may reach beyond its radius


def use_mark(scene: Scene, radius: int, colour: str) -> Sprite:
    """Return a turning ring of dashes: Interact uses this."""
    return _dashes(radius, colour, int(scene.seconds * 20) % STEPS, scene.scale)


def danger_mark(scene: Scene, radius: int) -> Sprite:
    """Return a red patch with teeth: keep out."""
    return _teeth(radius, int(scene.seconds * 12) % STEPS, scene.scale)


def landing_mark(scene: Scene, radius: int) -> Sprite:
    """Return gold rings that close on a spot: it lands here."""
    return _rings(radius, int(scene.seconds * 12) % STEPS, scene.scale)


def aim_mark(scene: Scene, radius: int, colour: str) -> Sprite:
    """Return a cross-hair: the tool in use points here."""
    return _cross_hair(radius, colour, scene.scale)


@cached
def _dashes(radius: int, colour: str, step: int, scale: float) -> Sprite:
    x, y = _ground(radius, scale)
    pitch = math.tau / max(6, round(radius / 7))
    along = np.abs(from_middle(np.arctan2(y, x) - pitch * step / STEPS, pitch)) * radius
    return _inked(4.2 - length((along - pitch * radius * 0.2).clip(0), length(x, y) - radius), colour)


@cached
def _teeth(radius: int, step: int, scale: float) -> Sprite:
    x, y = _ground(radius, scale)
    pitch, out = math.tau / max(8, round(radius / 5)), length(x, y) - radius
    aside = np.abs(from_middle(np.arctan2(y, x) - pitch * step / STEPS, pitch)) / pitch
    return _inked(np.minimum((13 - 30 * aside - out) * 0.75, out + 9), DANGER, ramp(out, 0, -4) * 0.35)


@cached
def _rings(radius: int, step: int, scale: float) -> Sprite:
    out = length(*_ground(radius, scale))
    inner = radius * (0.75 - 0.6 * step / STEPS)
    rings = np.maximum(4.5 - np.abs(out - radius), 3.5 - np.abs(out - inner))
    return _inked(np.maximum(rings, radius * 0.2 - out), LANDING, ramp(out, radius, radius - 2) * 0.3)


@cached
def _cross_hair(radius: int, colour: str, scale: float) -> Sprite:
    """It is round, since it faces the player and does not lie on the ground."""
    x, y = (np.abs(side) for side in square_of(2 * (radius + MARGIN) * scale, radius + MARGIN))
    ticks = 4.5 - length(np.minimum(x, y), (np.abs(np.maximum(x, y) - radius + 2) - 13).clip(0))
    return _inked(np.maximum(ticks, 2.6 - np.abs(length(x, y) - radius)), colour)


def _ground(radius: int, scale: float) -> tuple[Field, Field]:
    x, y = square_of(2 * (radius + MARGIN) * scale, radius + MARGIN)
    return x, y[np.abs(y[:, 0]) < (radius + MARGIN) * FLATNESS] / FLATNESS


def _inked(inset: Field, colour: str, wash: Field | None = None) -> Sprite:
    """Paint where `inset` is above 0, with a white rim that shows on water and on any top."""
    rim = ramp(inset, -3.4, -2.2)
    white = rim * ramp(inset, 0.6, -0.6)
    return centred(painted(mix(rgb(colour), rgb("white"), white), rim if wash is None else np.maximum(rim, wash)))
