"""Draws the great tap, its pouring water and its steam."""

from game.content.level import Level
from game.core.frame import Frame, ThingView
from game.gfx import sprites
from game.kinds.foam.great_tap import GreatTapView
from game.view.actors.spray import add_fall
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene

_STRANDS = ((-30, 0), (30, 1), (-15, 8), (15, 9), (0, 14))  # of the tap's water: px east and south of its mouth

_POUR_SPLASH = Splash(number=1, speed=250, rise=480, around=44)
_POUR_SUDS = Scatter(Mote.SUDS, number=1, speed=240, life=1.1, around=50)
_STEAM = Scatter(Mote.PUFF, number=1, speed=120, life=1.8, around=260, lift=230, above=60)


def _mouth(scene: Scene, tap: ThingView) -> tuple[float, float]:
    across, down = scene.atlas.mark("thing/great_tap")
    return tap.x + across / scene.scale, tap.y - tap.z + down / scene.scale


def _tap(scene: Scene, tap: GreatTapView, level: Level) -> None:
    (x, mouth), water = _mouth(scene, tap), tap.y
    for east, south in _STRANDS:
        add_fall(scene, x + east, mouth, water + south)
    scene.lay(sprites.lapping(62, int(scene.seconds * 60) % sprites.RING_STEPS, scene.scale), x, water + 8)
    scene.stand(scene.atlas.sprite("thing/great_tap"), tap.x, tap.y, tap.z, depth=tap.y + 20)


def _churn(splashes: Splashes, tap: GreatTapView, frame: Frame) -> None:
    x, y, particles = tap.x - 280, tap.y + 10, splashes.particles
    particles.splash(_POUR_SPLASH._replace(mote=Mote.DROP if frame.tick % 2 else Mote.SUDS), x, y, 0)
    if frame.tick % 2:
        particles.scatter(_POUR_SUDS, x, y, 0)
    if frame.tick % 9 == 0:
        particles.scatter(_STEAM, x, y, 0)
    if frame.tick % 20 == 0:
        splashes.ripples.poke(x, y, 70, 0.8)


LOOK = Look(GreatTapView, _tap, on_tick=_churn)
