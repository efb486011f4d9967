"""Throws up suds where foam is sprayed and where it melts."""

import math

from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.kinds.foam.sculpture import SculptureState
from game.kinds.foam.thicket import TUFT, TuftState
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes

_THROWN_SUDS = Splash(Mote.SUDS, speed=170, rise=420, above=20)
_RISING_BUBBLES = Scatter(Mote.BUBBLE, speed=120, life=1.3, lift=150, above=30)
_SETTLING_SUDS = Scatter(Mote.SUDS, speed=50, life=1.6, around=36)
_FIZZ = Splash(Mote.SUDS, number=1, speed=260, rise=460, around=20)


def burst_into_suds(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (TuftState.GONE, SculptureState.MELTED):
        x, y, z, size = event.x, event.y, event.z, 1 if event.kind == TUFT.name else 6
        splashes.particles.splash(_THROWN_SUDS._replace(number=5 * size, around=22 * size), x, y, z)
        splashes.particles.scatter(_RISING_BUBBLES._replace(number=4 * size, around=30 * size), x, y, z)
        splashes.particles.scatter(_SETTLING_SUDS._replace(number=5 * size), x, y, z)


def fizz(splashes: Splashes, thing: ThingView, frame: Frame) -> None:
    """Foam flies from where a jet bites."""
    jets = [duck.stream for duck in frame.ducks if duck.stream and duck.stream.hits == thing.kind]
    for jet in jets if frame.tick % 3 == 0 else ():
        if math.hypot(jet.x - thing.x, jet.y - thing.y) < 1.5 * thing.radius:
            splashes.particles.splash(_FIZZ, jet.x, jet.y, jet.z)
