"""Draws the soap sled, smaller as it melts, and its trail of suds."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.kinds.water.soap_sled import SoapSledEvent, SoapSledState, SoapSledView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import twinkle

_SHEET = "thing/soap"
_SIZES = 6  # pictures from whole to nearly melted
_TRAIL = Scatter(Mote.SUDS, number=1, speed=50, life=1.1, around=44)
_FIZZ = Scatter(Mote.BUBBLE, number=1, speed=90, life=0.9, around=50, lift=170)
_CHEER = Scatter(Mote.SPARKLE, number=8, speed=280, life=0.7, around=50, above=60)


def _soap_sled(scene: Scene, soap: SoapSledView, level: Level) -> None:
    if soap.state in (SoapSledState.RESTING, SoapSledState.RIDDEN):
        size = 0.8 + 1.0 * math.ceil(soap.share_left * _SIZES) / _SIZES
        scene.lay(sprites.shadow(60, scene.scale), soap.x, soap.y + 8, soap.z)
        sprite = sprites.resized(scene.atlas.sprite(_SHEET, 0, soap.angle), size)
        scene.stand(sprite, soap.x, soap.y, soap.z, depth=soap.y + soap.z - 70)
    if soap.state == SoapSledState.RESTING:
        twinkle(scene, soap, 70)


def _trail(splashes: Splashes, soap: SoapSledView, frame: Frame) -> None:
    if soap.state == SoapSledState.RIDDEN and frame.tick % 3 == 0:
        splashes.particles.scatter(_TRAIL, soap.x, soap.y, soap.z)
        if soap.share_left < 1:
            splashes.particles.scatter(_FIZZ, soap.x, soap.y, soap.z)


def _answer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == SoapSledEvent.CLEARED:
        splashes.particles.scatter(_CHEER, event.x, event.y, event.z)
    elif event.state in (SoapSledState.MELTED, SoapSledState.ARRIVED):
        splashes.particles.scatter(_FIZZ._replace(number=40, speed=360), event.x, event.y, event.z)


LOOK = Look(SoapSledView, _soap_sled, on_state=_answer, on_tick=_trail, sheets=(_SHEET,))
