"""Draws an alarm clock that ticks, jumps about as it rings, or wears a cap of suds."""

from game.content.level import Level
from game.core.frame import Frame
from game.kinds.toys.clock import ClockState, ClockView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import DANGER
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

MUFFLED = 3  # its frame
DRYING_TIME = 1.5  # s before the suds are gone, in which they drip

_DRIPS = Scatter(Mote.BUBBLE, number=2, speed=120, life=0.7, around=24, lift=110, above=110)


def _clock(scene: Scene, clock: ClockView, level: Level) -> None:
    frames = {ClockState.RINGING: 1 + int(scene.seconds * 16) % 2, ClockState.MUFFLED: MUFFLED}
    set_down(scene, clock, "thing/clock", frames.get(clock.state, 0), radius=clock.radius)


def _sound_off(splashes: Splashes, clock: ClockView, frame: Frame) -> None:
    if clock.state == ClockState.RINGING and frame.tick % 14 == 0:
        splashes.particles.ring(clock.x, clock.y, clock.z + 70, 190, 0.45, DANGER)
    elif clock.state == ClockState.MUFFLED and clock.until - frame.tick < DRYING_TIME * 60 and frame.tick % 6 == 0:
        splashes.particles.scatter(_DRIPS, clock.x, clock.y, clock.z)


LOOK = Look(ClockView, _clock, on_tick=_sound_off)
