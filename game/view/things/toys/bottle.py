"""Draws a bottle as it tips, and its spreading spill."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.kinds.toys.bottle import BottleState, BottleView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.scenery.line import paint_on

SPREADING_TIME = 0.35  # s

_SPILL_BUBBLES = Scatter(Mote.BUBBLE, number=16, speed=300, life=1.1, around=60, lift=110, above=20)


def _bottle(scene: Scene, bottle: BottleView, level: Level) -> None:
    age = scene.moment.age(bottle.since)
    if bottle.state == BottleState.UPRIGHT:
        frame = int(bottle.lean > 0) + (bottle.lean > 0.6)
    else:
        frame, left = 3, -scene.moment.age(bottle.until)
        size = (
            min(1.0, age / SPREADING_TIME, 0.6 + left / 3)
            if bottle.state == BottleState.SPILT
            else 1 - age / SPREADING_TIME
        )
        if size > 0.1:
            spill = sprites.stretched(scene.atlas.sprite("bottle/spill"), size, size)
            paint_on(scene, spill, bottle.x, bottle.y - bottle.z)
    set_down(scene, bottle, "thing/bottle", frame, radius=40, is_flat=bottle.state != BottleState.UPRIGHT)


def _spill(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == BottleState.SPILT:
        splashes.particles.scatter(_SPILL_BUBBLES, event.x, event.y, event.z)


LOOK = Look(BottleView, _bottle, on_state=_spill)
