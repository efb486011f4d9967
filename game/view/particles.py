"""Motes in flight, and rings that spread. Each is a formula of its age, so nothing is stepped."""

import functools
import math
import random
from collections import deque
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.command import TICK, Vec
from game.view.motes import STAGES, VARIANTS, Mote, all_motes, first_stage
from game.view.painter import Placement
from game.view.scene import Scene
from game.view.sprites import centred, hoop

GRAVITY = 1500  # px/s²
KEPT = 2 * TICK


class Hoop(NamedTuple):
    x: float
    y: float
    z: float
    radius: float
    born: float
    life: float
    colour: str
    flatness: float


class Swarm:
    """The latest motes."""

    def __init__(self, most: int) -> None:
        # Each has its birth, stages a second, first picture, then place, velocity and half its acceleration.
        self._motes = np.zeros((0, 9))
        self._newborn: list[tuple[float, ...]] = []
        self._most = most

    def add(self, born: float, life: float, picture: int, place: Vec, velocity: Vec, acceleration: Vec) -> None:
        across, down = acceleration
        self._newborn.append((born, STAGES / life, picture, *place, *velocity, across / 2, down / 2))
        if len(self._newborn) >= self._most:
            self._count_heads()

    def at(self, seconds: float, scale: float) -> list[Placement]:
        self._count_heads()
        if not len(motes := self._motes):
            return []
        ages = seconds - motes[:, 0]
        stages = ages * motes[:, 1]
        showing = np.flatnonzero((stages >= 0) & (stages < STAGES))
        motes, ages = motes[showing], ages[showing, None]
        numbers = (motes[:, 2] + stages[showing]).astype(np.intp)
        images, boxes = _pictures(scale)
        places, boxes = (motes[:, 3:5] + (motes[:, 5:7] + motes[:, 7:9] * ages) * ages) * scale, boxes[numbers]
        boxes[:, :2] += places.astype(np.intp)
        return list(zip(images[numbers].tolist(), map(pygame.Rect, *boxes.T.tolist()), strict=True))

    def _count_heads(self) -> None:
        """Take in the newborn. A mote is kept a little past its end, for pictures that are blended back in time."""
        if self._newborn:
            motes = np.concatenate((self._motes, self._newborn))[-self._most :]
            self._motes = motes[(self._newborn[-1][0] - KEPT - motes[:, 0]) * motes[:, 1] < STAGES]
            self._newborn.clear()


@functools.lru_cache(2)
def _pictures(scale: float) -> tuple[NDArray[np.object_], NDArray[np.intp]]:
    sprites = all_motes(scale)
    boxes = [(*offset, *image.size) for image, offset in sprites]
    return np.fromiter((sprite.image for sprite in sprites), object), np.array(boxes)


class Particles:
    def __init__(self) -> None:
        self.now = 0.0  # when whatever is added is born
        self._flying = Swarm(640)
        self._suds = Swarm(260)  # on the water, under whatever floats
        self._luck = random.Random(0)
        self._hoops: deque[Hoop] = deque(maxlen=16)

    def splash(
        self,
        kind: Mote,
        count: int,
        x: float,
        y: float,
        z: float,
        speed: float,
        rise: float,
        around: float = 0.0,
    ) -> None:
        """Throw motes up and out from a circle of radius `around`. They last until they come down."""
        luck = self._luck.random
        for _ in range(count):
            turn, out, up = luck() * math.tau, speed * (0.35 + 0.65 * luck()), rise * (0.5 + 0.5 * luck())
            cos, sin = math.cos(turn), math.sin(turn) * 0.75
            velocity = (cos * out, sin * out - up)
            place = (x + cos * around, y - z + sin * around)
            self._flying.add(self.now, 2 * up / GRAVITY + 0.08, self._picture(kind), place, velocity, (0, GRAVITY))

    def scatter(
        self,
        kind: Mote,
        count: int,
        x: float,
        y: float,
        z: float,
        speed: float,
        life: float,
        around: float = 0.0,
        lift: float = 0.0,
    ) -> None:
        """Send motes gliding out to a stop, while `lift` in px/s² draws them up, or down if it is negative."""
        swarm = self._suds if kind is Mote.SUDS and z < 1 else self._flying
        luck = self._luck.random
        for _ in range(count):
            turn, out, lasts = luck() * math.tau, speed * (0.3 + 0.7 * luck()), life * (0.7 + 0.3 * luck())
            cos, sin, start = math.cos(turn), math.sin(turn) * 0.8, around * math.sqrt(luck())
            braking = (-cos * out / lasts, -sin * out / lasts - lift)
            place = (x + cos * start, y - z + sin * start)
            swarm.add(self.now, lasts, self._picture(kind), place, (cos * out, sin * out), braking)

    def ring(
        self,
        x: float,
        y: float,
        z: float,
        radius: float,
        life: float = 0.5,
        colour: str = "#d8f8ff",
        delay: float = 0,
        flatness: float = 0.8,
    ) -> None:
        self._hoops.append(Hoop(x, y, z, radius, self.now + delay, life, colour, flatness))

    def add_to(self, scene: Scene) -> None:
        scene.afloat += self._suds.at(scene.seconds, scene.scale)
        scene.overhead += self._flying.at(scene.seconds, scene.scale)
        for ring in self._hoops:
            if 0 <= (life := (scene.seconds - ring.born) / ring.life) < 1:
                width = 2 * ring.radius * scene.scale * (1 - 0.8 * (1 - life) ** 2.5)
                image = pygame.transform.smoothscale(hoop(ring.colour, scene.scale), (width, width * ring.flatness))
                image.set_alpha(round(255 * min(1, (1 - life) * 1.6)))
                (scene.hang if ring.z > 1 else scene.lay)(centred(image), ring.x, ring.y, ring.z)

    def _picture(self, kind: Mote) -> int:
        return first_stage(kind, int(self._luck.random() * VARIANTS))
