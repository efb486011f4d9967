"""Draws the pirate with his health, his bombs and the marks where they will land."""

import math

from msgspec.structs import replace

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes, sprites
from game.kinds.pests.pest import PestState
from game.kinds.pests.pirate import BELLY_FLOPS, PIRATE, BombEvent, BombMarkView, BombView, PirateEvent, PirateView
from game.view.effects.particle_sprites import Mote, bead, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import DANGER, danger_mark, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.pests.pest import leave_wake
from game.view.things.placing import set_down
from game.view.things.story.npc import add_character

SINKING_TIME = 2.4  # s
HIGH_UP = 140  # px: a duck is only so high in a boat that has been bounced
PIPS = 10  # in the pirate's row of health

_HURT_STARS = Scatter(Mote.STAR, number=10, speed=420, life=0.6, above=120)
_SOAP_BUBBLES = Scatter(Mote.BUBBLE, number=14, speed=300, life=0.9, around=40, lift=160)


def _pirate(scene: Scene, pirate: PirateView, level: Level) -> None:
    if pirate.state == PestState.BEATEN:
        if (sunk := scene.moment.age(pirate.since) / SINKING_TIME) < 1:
            sprite = sprites.leaning(scene.atlas.sprite("river/pirate", 3), 4 * round(4 * math.sin(sunk * 14)))
            size = 1 - sunk**3
            scene.stand(sprites.stretched(sprite, size, size), pirate.x, pirate.y, pirate.z)
        return
    if scene.moment.now.cutscene:
        add_character(scene, pirate, level, PIRATE.name)
        return
    frame = 2 if scene.moment.now.tick < pirate.until else int(scene.seconds * 5) % 2
    set_down(scene, replace(pirate, since=0), "river/pirate", frame, radius=pirate.radius, bob=4)
    if pirate.is_covered and scene.moment.now.tick >= pirate.until:
        shiver = 6 * math.sin(scene.seconds * 40) * pirate.is_cross
        scene.stand(scene.atlas.sprite("river/umbrella/middling"), pirate.x + shiver, pirate.y + 30, pirate.z + 6)
        if pirate.is_cross:
            scene.hang(emblem(shapes.cross, 22 * scene.scale, DANGER), pirate.x, pirate.y, pirate.z + 190)
    elif pirate.state == PestState.FLEEING and pirate.round and scene.moment.now.tick >= pirate.until:
        scene.lay(landing_mark(scene, 140), pirate.x, pirate.y)
    if pirate.round == BELLY_FLOPS and any(duck.z > HIGH_UP for duck in scene.moment.now.ducks):
        scene.lay(landing_mark(scene, 170), pirate.x, pirate.y)
    if pirate.state == PestState.FLEEING and not pirate.round:
        for pip in range(PIPS):
            dot = emblem(shapes.disc, 8 * scene.scale, DANGER if pip < pirate.vigour * PIPS else "#7f96b8")
            scene.hang(dot, pirate.x + 19 * (pip - (PIPS - 1) / 2), pirate.y + 84, pirate.z)


def _bomb(scene: Scene, bomb: BombView, level: Level) -> None:
    scene.hang(scene.atlas.sprite("thing/soap", 0, bomb.flown * 11, dry=True), bomb.x, bomb.y, bomb.z)


def _bomb_mark(scene: Scene, mark: BombMarkView, level: Level) -> None:
    scene.lay(danger_mark(scene, round(mark.radius)), mark.x, mark.y)
    scene.lay(sprites.shadow(8 * round(1 + 8 * mark.flown), scene.scale, 0.55), mark.x, mark.y)
    scene.lay(bead(13 * scene.scale, "#ff9a8c", DANGER), mark.x, mark.y)


def _sink(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == PestState.BEATEN:
        splashes.plunge(event.x, event.y, 4)
        splashes.celebrate(event.x, event.y, 60, 60)
    elif event.state == PirateEvent.HURT:
        splashes.plunge(event.x, event.y, 2)
        splashes.particles.scatter(_HURT_STARS, event.x, event.y, event.z)


def _burst(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == BombEvent.BURST:
        splashes.plunge(event.x, event.y, 2.4)
        splashes.particles.scatter(_SOAP_BUBBLES, event.x, event.y, 30)


LOOK = Look(
    PirateView, _pirate, on_state=_sink, on_tick=leave_wake, sheets=("thing/soap", "river/umbrella/", "pirate/")
)
BOMB_LOOK = Look(BombView, _bomb, on_state=_burst)
BOMB_MARK_LOOK = Look(BombMarkView, _bomb_mark)
