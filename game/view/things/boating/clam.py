"""Draws a clam, which twinkles while it can be shot and shivers when it is cross."""

import math

from msgspec.structs import replace

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes
from game.kinds.boating.clam import ClamEvent, ClamView
from game.kinds.switches.switch import SwitchState
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import DANGER
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle
from game.view.things.switches.target import add_countdown

_SHUT, _CROSS, _AJAR, _WIDE, _ON = range(5)  # its frames
_DONE = "#35c46a"
_HIT_STARS = Scatter(Mote.STAR, number=8, speed=380, life=0.5, above=50)
_CROSS_PUFFS = Scatter(Mote.PUFF, number=3, speed=120, life=0.5, above=50)


def _clam(scene: Scene, clam: ClamView, level: Level) -> None:
    if clam.state == SwitchState.ON:
        set_down(scene, clam, "river/clam", _ON, radius=clam.radius, bob=2)
        if clam.until > clam.since:
            add_countdown(scene, clam, (clam.until - scene.moment.now.tick) / (clam.until - clam.since), level)
        else:
            scene.hang(emblem(shapes.tick, 34 * scene.scale, _DONE), clam.x, clam.y, clam.z + 135)
    elif clam.gape:
        set_down(scene, clam, "river/clam", _WIDE if 0.12 < clam.gape < 0.93 else _AJAR, radius=clam.radius, bob=2)
        twinkle(scene, clam, 60)
    else:
        shiver = 4 * math.sin(scene.seconds * 40) * clam.is_cross
        set_down(scene, replace(clam, x=clam.x + shiver), "river/clam", _CROSS if shiver else _SHUT, radius=clam.radius)
        if clam.is_cross:
            scene.hang(emblem(shapes.cross, 18 * scene.scale, DANGER), clam.x, clam.y, clam.z + 84)


def _react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == SwitchState.ON:
        splashes.particles.scatter(_HIT_STARS, event.x, event.y, event.z)
    elif event.state == ClamEvent.YAWNED:
        splashes.particles.ring(event.x, event.y, event.z, 150, 0.7, colour="#fff3a0")
    elif event.state == ClamEvent.CLAMPED:
        splashes.particles.scatter(_CROSS_PUFFS, event.x, event.y, event.z)


def _lights(scene: Scene, clam: ClamView, level: Level) -> list[Light]:
    return [Light(clam.x, clam.y - 30, 200)]


LOOK = Look(ClamView, _clam, on_state=_react, lights=_lights, badge_at=lambda clam: (0, 130), sheets=("river/clam",))
