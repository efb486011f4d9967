"""Makes the wakes and the bubbles that pests share."""

from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.pests.pest import PestState, PestView
from game.view.effects.particle_sprites import Mote
from game.view.effects.splashes import Splashes

DANGER = "#ff4a3c"


def bubble_when_beaten(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == PestState.BEATEN:
        splashes.particles.scatter(Mote.BUBBLE, 8, event.x, event.y, 40, 260, 0.7, 30, lift=140)
        splashes.particles.ring(event.x, event.y, 0, 110)


def leave_wake(splashes: Splashes, pest: PestView, frame: Frame) -> None:
    if pest.state in (PestState.CHARGING, PestState.FLEEING) and frame.tick % 2:
        splashes.particles.scatter(Mote.SUDS, 1, pest.x, pest.y, 0, 70, 0.7, pest.radius)
