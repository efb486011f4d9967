"""A duck's spray: parcels of water, each thrown at where the stream pointed when it left, so that the arc whips."""

import itertools
import math
from collections import deque
from math import cos, sin
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.core.command import TICK
from game.core.frame import DuckView, Stream
from game.core.maths import clamp, hop
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, faded, length, painted, ramp, rgb
from game.gfx.shapes import disc, square_of
from game.gfx.strip_blitter import Placement
from game.view.scene import Scene

FLIGHT = 0.2  # seconds
ARC = 0.13  # its height, as a share of its length
HEAD = 26  # px of a stream aimed away from the camera that the duck's head hides
SPACING = 6  # px between the beads that it is drawn with, at the beak
STEADY, SWING = 20, 0.22  # each tick its end keeps up for so many px, or with this share of a longer way
FALL_LOOP, FALL_STEPS = 0.57, 34  # seconds, and pictures in that time


class Parcel(NamedTuple):
    born: float
    stream: Stream


class Jet:
    def __init__(self) -> None:
        self._parcels: deque[Parcel] = deque(maxlen=round(FLIGHT / TICK) + 2)

    def feed(self, duck: DuckView, seconds: float) -> Stream | None:
        """Returns the water that comes down on this tick."""
        if duck.stream:
            self._parcels.append(Parcel(seconds, self._swung_toward(duck.stream)))
        while self._parcels and seconds - self._parcels[0].born > FLIGHT + 0.5 * TICK:
            self._parcels.popleft()
        return self._parcels[0].stream if self._parcels and seconds - self._parcels[0].born >= FLIGHT - TICK else None

    def _swung_toward(self, stream: Stream) -> Stream:
        """Aim assist jumps from one target to the next, which would put a corner in the arc."""
        if not self._parcels:
            return stream
        last = self._parcels[-1].stream
        gap = math.hypot(stream.x - last.x, stream.y - last.y)
        share = min(1.0, max(SWING, STEADY / (gap or 1)))
        return replace(stream, x=last.x + (stream.x - last.x) * share, y=last.y + (stream.y - last.y) * share)

    def cut(self) -> None:
        self._parcels.clear()

    def add_to(self, scene: Scene, duck: DuckView, beak: tuple[float, float]) -> None:
        path = [_along(beak, parcel.stream, (scene.seconds - parcel.born) / FLIGHT) for parcel in self._parcels]
        if duck.stream:
            path.append((*beak, 0.0))
        if len(path) < 2:
            return
        latest, scale = self._parcels[-1].stream, scene.scale
        hidden = HEAD if latest.y - duck.y < -abs(latest.x - duck.x) else 0
        beads = []
        for x, y, flown in _spaced(path):
            if not hidden or math.dist((x, y), beak) > hidden:
                # Swellings travel with the water, and pull it apart toward the end.
                phase = (scene.seconds - flown * FLIGHT * 1.6) * 75
                radius = int((5.5 + 7 * flown) * (1 + (0.1 + 0.4 * flown * flown) * sin(phase)) * scale + 0.5) or 1
                x, y = x + 3 * flown * sin(phase * 0.37), y + 4 * flown * cos(phase * 0.53)
                beads.append(Rect(x * scale - radius, y * scale - radius, 2 * radius, 2 * radius))
        scene.overhead += _water(beads)


def add_fall(scene: Scene, x: float, spout: float, water: float) -> None:
    """Water that falls straight from row `spout` to row `water`, both as y - z."""
    fall = _fall(round(water - spout), int(scene.seconds / FALL_LOOP * FALL_STEPS) % FALL_STEPS, scene.scale)
    scene.stand(fall, x - 16, water, water - spout + 4, depth=water)


@cached
def _fall(height: int, step: int, scale: float) -> Sprite:
    beads, count = [], max(2, height // 6)
    for fallen in (bead / (count - 1) for bead in range(count)):
        phase = math.sqrt(fallen) * 26 - step / FALL_STEPS * 2 * math.tau
        radius = max(1, round((11 - 2 * fallen + 2.4 * fallen * sin(phase)) * scale))
        x, y = 16 + 1.5 * fallen * sin(phase / 2), 12 + fallen * (height - 8)
        beads.append(Rect(x * scale - radius, y * scale - radius, 2 * radius, 2 * radius))
    image = clear((round(32 * scale), round(max(0, height + 24) * scale)))
    image.fblits(_water(beads))
    return Sprite(faded(image, 0.85), (0, 0))


def _water(beads: list[Rect]) -> list[Placement]:
    """Beads that run together, since every skin is drawn before any core."""
    return [(layer(bead.width), bead) for layer in (_skin, _core) for bead in beads]


def _along(beak: tuple[float, float], stream: Stream, flown: float) -> tuple[float, float, float]:
    flown = clamp(flown)
    across, down = stream.x - beak[0], stream.y - stream.z - beak[1]
    rise = hop(ARC * math.hypot(across, down), flown)
    return beak[0] + across * flown, beak[1] + down * flown - rise, flown


def _spaced(path: list[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
    """Places along the path, as x, y and share of the flight. They are further apart where the stream is thick."""
    places = []
    for (x, y, flown), (next_x, next_y, next_flown) in itertools.pairwise(path):
        count = min(12, math.ceil(math.hypot(next_x - x, next_y - y) / (SPACING + 4 * flown))) or 1
        across, down, back = (next_x - x) / count, (next_y - y) / count, (next_flown - flown) / count
        places += [(x + across * bead, y + down * bead, flown + back * bead) for bead in range(count)]
    return [*places, path[-1]]


@cached
def _skin(width: int) -> pygame.Surface:
    return painted(rgb("#7fdcfb"), ramp(disc(*square_of(width)) * width / 2, -0.4, 0.8))


@cached
def _core(width: int) -> pygame.Surface:
    x, y = square_of(width)
    return painted(rgb("#f8feff"), ramp((0.55 - length(x + 0.1, y + 0.22)) * width / 2, -0.8, 0.8))
