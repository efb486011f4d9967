"""Draws a burr over its shadow: asleep, bristling, on the chase, or going up in a bubble."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.kinds.foam.burr import BurrState, BurrView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import DANGER
from game.view.look import Look
from game.view.scene import Scene
from game.view.tether import add_beads
from game.view.things.foam.film import MIDDLE, soap_film

_FACES = {BurrState.RESTING: 0, BurrState.BRISTLING: 1, BurrState.CHASING: 1, BurrState.CAUGHT: 2}
_FILM = 70  # px of radius
_GROWING_TIME = 0.4  # s

_FLUFF = Scatter(Mote.SPARKLE, number=8, speed=220, life=0.6, around=30)


def _burr(scene: Scene, burr: BurrView, level: Level) -> None:
    if burr.state == BurrState.GONE:
        return
    sprite, age = scene.atlas.sprite("thing/burr", _FACES[burr.state]), scene.moment.age(burr.since)
    x, z = burr.x, burr.z + MIDDLE + 7 * math.sin(scene.seconds * 2.2 + burr.id)
    if burr.state == BurrState.BRISTLING:
        x += 6 * math.sin(scene.seconds * 60)
        sprite = sprites.stretched(sprite, 1.25, 1.25)
    elif burr.state == BurrState.CHASING:
        sprite = sprites.leaning(sprite, 8 * round(2 * math.sin(scene.seconds * 9 + burr.id)))
    elif burr.state == BurrState.RESTING and burr.since and age < _GROWING_TIME:
        size = max(0.2, round(age / _GROWING_TIME, 1))
        sprite = sprites.stretched(sprite, size, size)
    if burr.state != BurrState.CAUGHT:
        floor = scene.floor_under(burr.x, burr.y, burr.z)
        scene.lay(sprites.shadow(28, scene.scale, 0.36), burr.x, burr.y, floor)
        add_beads(scene, burr.x, burr.y, floor, z - burr.radius, DANGER)
    scene.hang(sprite, x, burr.y, z)
    if burr.state == BurrState.CAUGHT:
        scene.hang(soap_film(_FILM * scene.scale, False), x, burr.y, z)


def _shed(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == BurrState.GONE:
        splashes.particles.scatter(_FLUFF, event.x, event.y, event.z + MIDDLE)


LOOK = Look(BurrView, _burr, on_state=_shed)
