"""Motes in flight, and rings that spread. Each is a formula of its age, so nothing is stepped."""

import itertools
import math
import random
from collections import deque
from operator import add
from typing import NamedTuple

import numpy as np

from game.core.command import Vec
from game.gfx.cache import cached_long
from game.gfx.pixels import resampled, see_through
from game.gfx.sprites import centred, hoop, puff
from game.gfx.strip_blitter import Placement, at
from game.view.effects.particle_sprites import STAGES, VARIANTS, Mote, all_motes, first_renderer
from game.view.scene import Scene

WIDEST_HOOP = 270  # px of radius: resizing the picture of a wider ring would take most of a frame
SURF_RADIUS, SURF_SPACING = 30, 22  # px, of the puffs that make a wider one
GRAVITY = 1500  # px/s²
JUST_BORN = 1e-6  # of a stage, so that rounding does not hide a mote in its first picture


class Splash(NamedTuple):
    """A preset for motes that are thrown up and out. They last until they come down."""

    mote: Mote = Mote.DROP
    number: int = 1
    speed: float = 0.0  # px/s outward, at the most
    rise: float = 0.0  # px/s upward, at the most
    around: float = 0.0  # the radius of the circle that they start on
    above: float = 0.0  # px above the given place


class Scatter(NamedTuple):
    """A preset for motes that glide out to a stop."""

    mote: Mote = Mote.DROP
    number: int = 1
    speed: float = 0.0  # px/s, at the most
    life: float = 1.0  # seconds, at the most
    around: float = 0.0  # the radius of the disc that they start in
    lift: float = 0.0  # px/s² that draw them up, or down if it is negative
    above: float = 0.0  # px above the given place


class Ring(NamedTuple):
    x: float
    y: float
    z: float
    radius: float
    born: float
    life: float
    colour: str
    flatness: float


class Swarm:
    """The latest motes. The place and the stage of each are quadratics in time, so one product finds them all."""

    def __init__(self, most: int) -> None:
        self._terms = np.zeros((most, 3, 3))  # x, y and stage, each by powers of the seconds
        self._terms[:, 2, 0] = -1
        self._pictures = [0] * most  # the first of each
        self._slots = itertools.cycle(range(most))
        self._until = 0.0

    def add(self, born: float, life: float, picture: int, place: Vec, velocity: Vec, acceleration: Vec) -> None:
        slot, pace = next(self._slots), STAGES / life
        x, y = (
            (start - (speed - pull * born / 2) * born, speed - pull * born, pull / 2)
            for start, speed, pull in zip(place, velocity, acceleration, strict=True)
        )
        self._terms[slot], self._pictures[slot] = (x, y, (JUST_BORN - born * pace, pace, 0)), picture
        self._until = max(self._until, born + life)

    def at(self, seconds: float, scale: float) -> list[Placement]:
        if seconds >= self._until:
            return []
        now = (self._terms.reshape(-1, 3) @ (1, seconds, seconds * seconds)).reshape(-1, 3)
        slots = ((now[:, 2] >= 0) & (now[:, 2] < STAGES)).nonzero()[0]
        xs, ys, renderers = (now[slots] * (scale, scale, 1)).astype(np.intp).T.tolist()
        numbers = map(add, map(self._pictures.__getitem__, slots.tolist()), renderers)
        pictures = map(centred_motes(scale).__getitem__, numbers)
        return [(image, rect.move(x, y)) for (image, rect), x, y in zip(pictures, xs, ys, strict=True)]


@cached_long
def centred_motes(scale: float) -> list[Placement]:
    return [at(*sprite) for sprite in all_motes(scale)]


class Particles:
    def __init__(self) -> None:
        self.now = 0.0  # when whatever is added is born
        self._flying = Swarm(640)
        self._suds = Swarm(260)  # on the water, under whatever floats
        self._luck = random.Random(0)
        self._hoops: deque[Ring] = deque(maxlen=16)

    def splash(self, preset: Splash, x: float, y: float, z: float) -> None:
        kind, count, speed, rise, around, above = preset
        z += above
        luck = self._luck.random
        for _ in range(count):
            turn, out, up = luck() * math.tau, speed * (0.35 + 0.65 * luck()), rise * (0.5 + 0.5 * luck())
            cos, sin = math.cos(turn), math.sin(turn) * 0.75
            velocity = (cos * out, sin * out - up)
            place = (x + cos * around, y - z + sin * around)
            self._flying.add(self.now, 2 * up / GRAVITY + 0.08, self._picture(kind), place, velocity, (0, GRAVITY))

    def scatter(self, preset: Scatter, x: float, y: float, z: float) -> None:
        kind, count, speed, life, around, lift, above = preset
        z += above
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
        self._hoops.append(Ring(x, y, z, radius, self.now + delay, life, colour, flatness))

    def add_to(self, scene: Scene) -> None:
        scene.afloat += self._suds.at(scene.seconds, scene.scale)
        scene.overhead += self._flying.at(scene.seconds, scene.scale)
        for ring in self._hoops:
            if 0 <= (life := (scene.seconds - ring.born) / ring.life) < 1:
                reach = ring.radius * (1 - 0.8 * (1 - life) ** 2.5)
                draw = _add_hoop if ring.radius <= WIDEST_HOOP else _add_surf
                draw(scene, ring, reach, min(1, (1 - life) * 1.6))

    def _picture(self, kind: Mote) -> int:
        return first_renderer(kind, int(self._luck.random() * VARIANTS))


def _add_hoop(scene: Scene, ring: Ring, reach: float, opacity: float) -> None:
    width = 2 * reach * scene.scale
    image = resampled(hoop(ring.colour, scene.scale), (width, width * ring.flatness))
    (scene.hang if ring.z > 1 else scene.lay)(centred(see_through(image, opacity)), ring.x, ring.y, ring.z)


def _add_surf(scene: Scene, ring: Ring, reach: float, opacity: float) -> None:
    sprite = centred(see_through(puff(ring.colour, SURF_RADIUS * scene.scale), opacity))
    count, put = math.ceil(math.tau * ring.radius / SURF_SPACING), scene.hang if ring.z > 1 else scene.lay
    for number in range(count):
        turn = math.tau * number / count
        out = reach - SURF_RADIUS * (1 + 0.25 * math.sin(number * 2.4))
        put(sprite, ring.x + out * math.cos(turn), ring.y + out * math.sin(turn) * ring.flatness, ring.z)
