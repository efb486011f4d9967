"""Draws the soap while it is on the loose, with a trail of bubbles and a mark where it has to go."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.toys.cargo import RADIUS
from game.kinds.toys.skid import SKID, SkidEvent, SkidState, SkidView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle

_SPRITE = "thing/soap"
_TRAIL = Scatter(Mote.BUBBLE, number=1, speed=30, life=1.0, around=24, lift=50, above=10)
_TRAIL_SPEED = 50.0  # px/s


def _draw(scene: Scene, soap: SkidView, level: Level) -> None:
    if soap.state in (SkidState.FLYING, SkidState.SLIDING):
        set_down(scene, soap, _SPRITE, radius=RADIUS, bob=2)
        twinkle(scene, soap, RADIUS)
        if goal := level.objects.get(SKID.properties_in(level, soap.id).to):
            scene.lay(landing_mark(scene, 100), goal.x, goal.y)


def _trail(splashes: Splashes, soap: SkidView, frame: Frame) -> None:
    is_moving = soap.state == SkidState.SLIDING and math.hypot(soap.vx, soap.vy) > _TRAIL_SPEED
    if frame.tick % 4 == 0 and (is_moving or soap.state == SkidState.FLYING):
        splashes.particles.scatter(_TRAIL, soap.x, soap.y, soap.z)


def _splash(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (SkidState.SLIDING, SkidEvent.BUMPED):
        splashes.plunge(event.x, event.y, 1.5 if event.state == SkidState.SLIDING else 0.6)


LOOK = Look(SkidView, _draw, on_state=_splash, on_tick=_trail, sheets=(_SPRITE,))
