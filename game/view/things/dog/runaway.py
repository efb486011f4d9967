"""Draws Dozer asleep on a slide, in a wake of bubbles."""

from game.core.frame import Frame
from game.kinds.dog.runaway import RunawayView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.things.dog.dog import ROAMING_SHEETS, add_dozer, answer_state

_WAKE = Scatter(Mote.BUBBLE, number=2, speed=120, life=0.9, around=130, lift=90, above=10)


def _foam(splashes: Splashes, dozer: RunawayView, frame: Frame) -> None:
    if frame.tick % 4 == 0:
        splashes.particles.scatter(_WAKE, dozer.x, dozer.y, dozer.z)


LOOK = Look(RunawayView, add_dozer, on_state=answer_state, on_tick=_foam, sheets=ROAMING_SHEETS)
