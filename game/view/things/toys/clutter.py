"""Draws clutter standing, being torn up, flying through the air, and in pieces."""

import math
from typing import Any

from game.content.level import Level, MapObject
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import sprites
from game.kinds.toys.clutter import CLUTTER, ClutterState, ClutterView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import on_entering
from game.view.things.scenery.line import paint_on

FLIGHT_TIME, FLIGHT_LENGTH, FLIGHT_HEIGHT = 0.8, 520, 300  # s, px and px
TUMBLE_STEP = 45  # degrees; few, as each turned picture is cached

_BITS = Splash(Mote.CONFETTI, number=22, speed=460, rise=760, around=30, above=70)
_DUST = Scatter(Mote.PUFF, number=5, speed=260, life=0.6, around=40, above=50)
_SHREDS = Splash(Mote.SUDS, number=3, speed=380, rise=700, around=30, above=90)


def _clutter(scene: Scene, clutter: ClutterView, level: Level) -> None:
    look, age = CLUTTER.properties_in(level, clutter.id).look, scene.moment.age(clutter.since)
    if clutter.state != ClutterState.SMASHED:
        figure = set_down(scene, clutter, f"prop/{look}", radius=clutter.radius)
        if clutter.state == ClutterState.SHAKING:
            figure.rect.x += round(7 * math.sin(age * 40) * scene.scale)
        return
    if f"clutter/{look}" in scene.atlas:
        paint_on(scene, scene.atlas.sprite(f"clutter/{look}"), clutter.x, clutter.y - clutter.z)
    if (share := age / FLIGHT_TIME) < 1:
        tumble = TUMBLE_STEP * int(share * 7) * (-1 if math.cos(clutter.angle) > 0 else 1)
        sprite = sprites.turned(scene.atlas.sprite(f"prop/{look}", dry=True), tumble)
        size = min(1.0, 4 * (1 - share) + 0.1)
        z = clutter.z + FLIGHT_HEIGHT * math.sin(share * 2.4)
        scene.hang(sprites.stretched(sprite, size, size), *along(clutter, clutter.angle, FLIGHT_LENGTH * share), z)


def _burst(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.splash(_BITS, event.x, event.y, event.z)
    splashes.particles.scatter(_DUST, event.x, event.y, event.z)


def _shed(splashes: Splashes, clutter: ClutterView, frame: Frame) -> None:
    if clutter.state == ClutterState.SHAKING and frame.tick % 3 == 0:
        splashes.particles.splash(_SHREDS, clutter.x, clutter.y, clutter.z)


def _sheets_for(clutter: MapObject[Any], level: Level) -> list[str]:
    look = CLUTTER.properties_in(level, clutter.id).look
    return [f"prop/{look}", f"clutter/{look}"]


LOOK = Look(
    ClutterView, _clutter, on_state=on_entering(ClutterState.SMASHED, _burst), on_tick=_shed, sheets_for=_sheets_for
)
