"""Draws a sneezewort as it dozes, gapes, sneezes, and rockets off in a bubble."""

import math

from game.content.level import Level
from game.core.command import TICK
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes, sprites
from game.kinds.foam.sneezewort import FACE_HEIGHT, SneezewortState, SneezewortView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.film import bold, soap_film

_DOZING, _TICKLED, _BURSTING, _SNEEZING = range(4)  # its frames
_FILM, _CLOCK = 104, 116  # px of radius: the bubble on its head, and the lamps that count down to a sneeze
_LAMPS = 14
_ROCKET = 520.0  # px/s²

_SPRAY = Scatter(Mote.SUDS, number=60, speed=760, life=0.8, around=40, above=FACE_HEIGHT)


def _sneezewort(scene: Scene, flower: SneezewortView, level: Level) -> None:
    if flower.state == SneezewortState.GONE:
        return
    age = max(0.0, scene.moment.age(flower.since))
    share = min(1.0, age / max(TICK, (flower.until - flower.since) * TICK))
    x, y, z, frame, shiver = flower.x, flower.y, flower.z, _BURSTING, 0.0
    match flower.state:
        case SneezewortState.DOZING:
            frame, shiver = _DOZING, 8 * flower.tickle
        case SneezewortState.GAPING:
            frame, shiver = _TICKLED if share < 0.25 else _BURSTING, 5 * share
            _add_countdown(scene, flower, 1 - share)
        case SneezewortState.SNEEZING:
            frame = _SNEEZING
        case SneezewortState.CORKED:
            shiver = 10 * share
        case SneezewortState.FLYING:
            x, z = x + 110 * age * math.sin(age * 9), z + _ROCKET * age * (age + 0.5)
    x += shiver * math.sin(scene.seconds * 50)
    sprite = scene.atlas.sprite("thing/sneezewort", frame)
    if flower.state == SneezewortState.FLYING:
        scene.hang(sprite, x, y, z)
    else:
        scene.lay(sprites.shadow(44, scene.scale), flower.x, y, z)
        scene.stand(sprite, x, y, z, depth=y + z + 40).is_whole = True
    if flower.state in (SneezewortState.CORKED, SneezewortState.FLYING):
        swell = 8 * round(3 * share) if flower.state == SneezewortState.CORKED else 0
        scene.hang(bold(soap_film((_FILM + swell) * scene.scale, False)), x, y, z + FACE_HEIGHT)


def _add_countdown(scene: Scene, flower: SneezewortView, share: float) -> None:
    lamp = emblem(shapes.disc, 9 * scene.scale, LANDING)
    for number in range(math.ceil(share * _LAMPS)):
        turn = number / _LAMPS * math.tau
        scene.hang(lamp, flower.x + _CLOCK * math.sin(turn), flower.y, flower.z + FACE_HEIGHT + _CLOCK * math.cos(turn))


def _blast(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (SneezewortState.SNEEZING, SneezewortState.FLYING):
        splashes.particles.ring(event.x, event.y, event.z + FACE_HEIGHT, 420, 0.4, "#ff94c6", flatness=1)
        splashes.particles.scatter(_SPRAY, event.x, event.y, event.z)
    if event.state == SneezewortState.FLYING:
        splashes.celebrate(event.x, event.y, event.z, 40)


LOOK = Look(SneezewortView, _sneezewort, on_state=_blast, height=FACE_HEIGHT + _CLOCK, sheets=("thing/sneezewort",))
