"""Draws a bath bomb, which fizzes and bursts."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.pests.bath_bomb import BathBombView
from game.kinds.pests.ram import RamState
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.pests.ram import add_dots
from game.view.things.placing import set_down

_FIZZ = Scatter(Mote.BUBBLE, number=1, speed=90, life=0.6, around=30, lift=90)
_BURST = Scatter(Mote.CONFETTI, number=40, speed=520, life=0.9, around=40, above=60)


def _bath_bomb(scene: Scene, bomb: BathBombView, level: Level) -> None:
    home = level.objects[bomb.id]
    scene.lay(landing_mark(scene, 76), home.x, home.y, bomb.z)  # where it waits, and where it will come back
    if bomb.state not in (RamState.READY, RamState.RUNNING):
        return
    set_down(scene, bomb, "river/bath_bomb", int(scene.seconds * 3) % 2, radius=bomb.radius, bob=4)
    if bomb.state == RamState.READY:
        add_dots(scene, bomb, 9)


def _fizz(splashes: Splashes, bomb: BathBombView, frame: Frame) -> None:
    if bomb.state == RamState.RUNNING or (bomb.state == RamState.READY and frame.tick % 12 == 0):
        splashes.particles.scatter(_FIZZ, bomb.x, bomb.y, 20)


def _burst(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.plunge(event.x, event.y, 3 if event.state == RamState.STRUCK else 1)
    if event.state == RamState.STRUCK:
        splashes.particles.scatter(_BURST, event.x, event.y, event.z)


LOOK = Look(BathBombView, _bath_bomb, on_state=_burst, on_tick=_fizz, sheets=("river/bath_bomb",))
