"""Draws the plug, in the frame for the water's level."""

from game.content.level import Level
from game.core.frame import Frame
from game.core.maths import clamp
from game.kinds.water.plug import PlugState, PlugView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle

_GURGLE = Scatter(Mote.BUBBLE, number=1, speed=120, life=0.8, around=60, lift=140)


def _plug(scene: Scene, plug: PlugView, level: Level) -> None:
    frame = round(clamp(plug.level) * (scene.atlas.frames("thing/plug") - 1))
    set_down(scene, plug, "thing/plug", frame, radius=56, bob=2)
    if plug.state == PlugState.SLACK:
        twinkle(scene, plug, 50)


def _gurgle(splashes: Splashes, plug: PlugView, frame: Frame) -> None:
    if plug.state in (PlugState.FILLING, PlugState.DRAINING, PlugState.SETTLING) and frame.tick % 3 == 0:
        splashes.particles.scatter(_GURGLE, plug.x, plug.y, plug.z)
        if frame.tick % 18 == 0:
            splashes.ripples.poke(plug.x, plug.y, 60, 0.6)


LOOK = Look(PlugView, _plug, on_tick=_gurgle)
