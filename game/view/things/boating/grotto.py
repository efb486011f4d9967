"""Draws the giggles on a duck: a ring of sparkles that runs out, and a light in the gloom."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes
from game.kinds.boating.grotto import TICKLING, GiggleEvent, GiggleView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.boating.jelly import GIGGLE_PINK, LIT_LIGHT

SPARKLES = 10

_HEARTS = Scatter(Mote.HEART, number=4, speed=200, life=0.7, above=60)
_PUFFS = Scatter(Mote.PUFF, number=4, speed=160, life=0.5, above=50)


def _giggle(scene: Scene, giggle: GiggleView, level: Level) -> None:
    duck, left = (
        scene.moment.duck(giggle.player),
        (giggle.until - scene.moment.now.tick) / (giggle.until - giggle.since),
    )
    for number in range(math.ceil(left * SPARKLES)):
        turn = number / SPARKLES * math.tau
        size = 17 + 4 * (int(scene.seconds * 8 + number) % 2)
        sparkle = emblem(shapes.sparkle, size * scene.scale, GIGGLE_PINK)
        scene.hang(sparkle, duck.x + 72 * math.sin(turn), duck.y - 72 * math.cos(turn), duck.z + 30)


def _react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == GiggleEvent.CAUGHT:
        splashes.particles.scatter(_HEARTS, event.x, event.y, event.z)
        splashes.particles.ring(event.x, event.y, event.z + 2, TICKLING, 0.6, GIGGLE_PINK, flatness=1)
    else:
        splashes.particles.scatter(_PUFFS, event.x, event.y, event.z)


def _lights(scene: Scene, giggle: GiggleView, level: Level) -> list[Light]:
    return [Light(giggle.x, giggle.y - giggle.z, LIT_LIGHT, moves=True)]


GIGGLE_LOOK = Look(GiggleView, _giggle, on_state=_react, lights=_lights)
