"""Makes the wakes and the bubbles that pests share."""

from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.pests.pest import PestState, PestView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes

_BEATEN_BUBBLES = Scatter(Mote.BUBBLE, number=8, speed=260, life=0.7, around=30, lift=140)
_WAKE_SUDS = Scatter(Mote.SUDS, number=1, speed=70, life=0.7)


def bubble_when_beaten(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == PestState.BEATEN:
        splashes.particles.scatter(_BEATEN_BUBBLES, event.x, event.y, 40)
        splashes.particles.ring(event.x, event.y, 0, 110)


def leave_wake(splashes: Splashes, pest: PestView, frame: Frame) -> None:
    if pest.state in (PestState.CHARGING, PestState.FLEEING) and frame.tick % 2:
        splashes.particles.scatter(_WAKE_SUDS._replace(around=pest.radius), pest.x, pest.y, 0)
