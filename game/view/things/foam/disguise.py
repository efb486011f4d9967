"""Draws the bush that a duckling wears: peering about, scurrying, or shaking between two ducks."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.kinds.foam.disguise import DISGUISE, DisguiseState, DisguiseView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.suds import fizz

_LEFT, _RIGHT, _ALARMED = range(3)  # its frames
_SIZE = 1.3  # of the innermost bush, against its model
_GROWTH = 0.22  # share by which each bush is larger than the one inside it
_IN_FRONT = 130  # px by which it counts as nearer than it is, to stand out of a hedge

_LEAVES = Scatter(Mote.SUDS, number=26, speed=330, life=0.9, around=50, above=70)


def _disguise(scene: Scene, bush: DisguiseView, level: Level) -> None:
    if bush.state in (DisguiseState.WAITING, DisguiseState.GONE):
        return
    x, z, frame = bush.x, bush.z, _ALARMED
    if bush.state == DisguiseState.HIDING:
        frame = (_LEFT, _RIGHT)[int(scene.seconds * 1.4) % 2]
        z += 46 * max(0.0, math.sin(scene.seconds * 5)) * (scene.seconds % 2.5 < 1.25)
    elif bush.state == DisguiseState.RUNNING:
        frame = _RIGHT if math.cos(bush.angle) > 0 else _LEFT
        z += 22 * abs(math.sin(scene.seconds * 14))
    elif bush.state == DisguiseState.CORNERED:
        x += 5 * math.sin(scene.seconds * 55)
    size = _SIZE + _GROWTH * (DISGUISE.properties_in(level, bush.id).coats - bush.shed - 1)
    coat = "berry" if bush.shed % 2 else "mint"
    sprite = sprites.stretched(scene.atlas.sprite(f"thing/disguise/{coat}", frame), size, size)
    floor = scene.floor_under(bush.x, bush.y, bush.z)
    scene.lay(sprites.shadow(56, scene.scale, 0.4), bush.x, bush.y, floor)
    if bush.state == DisguiseState.LEAPING:
        scene.hang(sprite, x, bush.y, z)
    else:
        scene.stand(sprite, x, bush.y, z, depth=bush.y + bush.z + _IN_FRONT).is_whole = True


def _moult(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (DisguiseState.LEAPING, DisguiseState.GONE):
        splashes.particles.scatter(_LEAVES, event.x, event.y, event.z)
    if event.state == DisguiseState.GONE:
        splashes.celebrate(event.x, event.y, event.z, 28)


LOOK = Look(DisguiseView, _disguise, on_state=_moult, on_tick=fizz, sheets=("thing/disguise/",))
