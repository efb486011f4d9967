"""Effects on a change of state that several looks share."""

from game.core.events import ThingChanged
from game.core.frame import Frame, State
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Reaction

_RISING_BUBBLES = Scatter(Mote.BUBBLE, number=10, speed=90, life=1.1, around=70, lift=110)


def on_entering(state: State, reaction: Reaction) -> Reaction:
    """Limits a reaction to one state."""

    def react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
        if event.state == state:
            reaction(splashes, event, frame)

    return react


def throw_confetti(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.celebrate(event.x, event.y, event.z, 28)


def flash_ring(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.ring(event.x, event.y, event.z, 120, colour="#fff3a0")


def bubble_up(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.plunge(event.x, event.y, 1.1)
    splashes.particles.scatter(_RISING_BUBBLES, event.x, event.y, event.z)
