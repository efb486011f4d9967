"""Throws up suds where foam is sprayed and where it melts."""

import math

from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.kinds.foam.sculpture import SculptureState
from game.kinds.foam.thicket import TUFT, TuftState
from game.view.effects.particle_sprites import Mote
from game.view.effects.splashes import Splashes


def burst_into_suds(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (TuftState.GONE, SculptureState.MELTED):
        x, y, z, size = event.x, event.y, event.z, 1 if event.kind == TUFT.name else 6
        splashes.particles.splash(Mote.SUDS, 5 * size, x, y, z + 20, 170, 420, 22 * size)
        splashes.particles.scatter(Mote.BUBBLE, 4 * size, x, y, z + 30, 120, 1.3, 30 * size, lift=150)
        splashes.particles.scatter(Mote.SUDS, 5 * size, x, y, z, 50, 1.6, 36)


def fizz(splashes: Splashes, thing: ThingView, frame: Frame) -> None:
    """Foam flies from where a jet bites."""
    jets = [duck.stream for duck in frame.ducks if duck.stream and duck.stream.hits == thing.kind]
    for jet in jets if frame.tick % 3 == 0 else ():
        if math.hypot(jet.x - thing.x, jet.y - thing.y) < 1.5 * thing.radius:
            splashes.particles.splash(Mote.SUDS, 1, jet.x, jet.y, jet.z, 260, 460, 20)
