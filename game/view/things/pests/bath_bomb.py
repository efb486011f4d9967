"""Draws a bath bomb, with dots along the way that a shot would send it. They turn gold when it would hit."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import shapes
from game.kinds.pests.bath_bomb import BathBombState, BathBombView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

DOT_GAP = 44  # px

_FIZZ = Scatter(Mote.BUBBLE, number=1, speed=90, life=0.6, around=30, lift=90)
_BURST = Scatter(Mote.CONFETTI, number=40, speed=520, life=0.9, around=40, above=60)


def _bath_bomb(scene: Scene, bomb: BathBombView, level: Level) -> None:
    if bomb.state not in (BathBombState.BOBBING, BathBombState.SKIMMING):
        return
    set_down(scene, bomb, "river/bath_bomb", int(scene.seconds * 3) % 2, radius=bomb.radius, bob=4)
    if bomb.state == BathBombState.BOBBING:
        size, colour, dots = (13, LANDING, 7) if bomb.is_lined_up else (7, "#7f96b8", 4)
        for dot in range(dots):
            reach = 56 + DOT_GAP * (dot + scene.seconds * 2 % 1)
            scene.lay(emblem(shapes.disc, size * scene.scale, colour), *along(bomb, bomb.angle, reach))


def _fizz(splashes: Splashes, bomb: BathBombView, frame: Frame) -> None:
    if bomb.state == BathBombState.SKIMMING or (bomb.state == BathBombState.BOBBING and frame.tick % 12 == 0):
        splashes.particles.scatter(_FIZZ, bomb.x, bomb.y, 20)


def _burst(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.plunge(event.x, event.y, 3 if event.state == BathBombState.BURST else 1)
    if event.state == BathBombState.BURST:
        splashes.particles.scatter(_BURST, event.x, event.y, event.z)


LOOK = Look(BathBombView, _bath_bomb, on_state=_burst, on_tick=_fizz, sheets=("river/bath_bomb",))
