"""Draws a bottle as it tips, and its spreading spill."""

import functools
import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import apart
from game.gfx import sprites
from game.kinds.dog.dog import DogView
from game.kinds.toys.bottle import BottleState, BottleView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look, look_of
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.scenery.line import paint_on

SPREADING_TIME = 0.35  # s
LYING = 3  # its last frame
TREADS = (250, 225, 200)  # px from Dozer at which it leans by one frame more

_SPILL_BUBBLES = Scatter(Mote.BUBBLE, number=16, speed=300, life=1.1, around=60, lift=110, above=20)


def _bottle(scene: Scene, bottle: BottleView, level: Level) -> None:
    age = scene.moment.age(bottle.since)
    if bottle.state == BottleState.UPRIGHT:
        frame = max(int(bottle.lean > 0) + (bottle.lean > 0.6), _trodden(scene, bottle, level))
    else:
        frame, left = LYING, -scene.moment.age(bottle.until)
        size = (
            min(1.0, age / SPREADING_TIME, 0.6 + left / 3)
            if bottle.state == BottleState.SPILT
            else 1 - age / SPREADING_TIME
        )
        if size > 0.1:
            spill = sprites.stretched(scene.atlas.sprite("bottle/spill"), size, size)
            paint_on(scene, spill, bottle.x, bottle.y - bottle.z)
    figure = set_down(scene, bottle, "thing/bottle", frame, radius=40, is_flat=frame == LYING)
    figure.depth -= TREADS[0] * (frame == LYING)


def _trodden(scene: Scene, bottle: BottleView, level: Level) -> int:
    """Return the frame of a bottle that Dozer walks over. It bows under him, and bobs up again once he has passed."""
    dogs = filter(None, map(scene.moment.now.things.get, _dogs_of(level)))
    gap = min((apart(bottle, dog) for dog in dogs), default=math.inf)
    return sum(gap < tread for tread in TREADS)


@functools.lru_cache(1)
def _dogs_of(level: Level) -> list[int]:
    return [id_ for id_, placed in level.objects.items() if issubclass(look_of(placed.kind).view, DogView)]


def _spill(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == BottleState.SPILT:
        splashes.particles.scatter(_SPILL_BUBBLES, event.x, event.y, event.z)


LOOK = Look(BottleView, _bottle, on_state=_spill)
