"""Draws a cannon's stand, barrel, sight and balls. The barrel and the balls give off light."""

import math

from game.content.level import Level
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import ease, length, painted, rgb
from game.kinds.boating.cannon import BallEvent, BallView, BarrelView, CannonView, SightState, SightView
from game.view.effects.particle_sprites import Mote, bead, emblem
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.ground_marks import aim_mark
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.placing import set_down

RECOIL_TIME = 0.08  # s
DUCK_ROOM = 110  # px on the screen within which a sight would cover a duck


BALL_LIGHT = 110  # px
BEAM = ((150, 120), (300, 170), (470, 230))  # px along a cannon's aim, and the radius of its light there

_MUZZLE_PUFF = Scatter(Mote.PUFF, number=1, speed=60, life=0.3)
_HIT_DROPS = Splash(Mote.DROP, number=9, speed=260, rise=380, around=14)
_HIT_SUDS = Scatter(Mote.SUDS, number=4, speed=170, life=0.45, around=18)


def _cannon(scene: Scene, cannon: CannonView, level: Level) -> None:
    set_down(scene, cannon, "boat/stand", radius=44, is_flat=True)


def _barrel(scene: Scene, barrel: BarrelView, level: Level) -> None:
    sprite = scene.atlas.sprite("boat/cannon", scene.moment.age(barrel.since) < RECOIL_TIME, barrel.angle)
    scene.stand(sprite, barrel.x, barrel.y, barrel.z)


def _sight(scene: Scene, sight: SightView, level: Level) -> None:
    if scene.moment.now.cutscene:
        return
    colour = level.tables.character(sight.gunner.tag).colour
    is_locked = sight.state == SightState.LOCKED
    ring = aim_mark(scene, 62 if is_locked else 36, colour)
    if not is_locked:  # a blue ring alone is lost on blue water
        _show(scene, _halo(scene.scale), sight.x, sight.y, sight.z)
    _show(scene, ring, sight.x, sight.y, sight.z)
    if not is_locked:
        _show(scene, emblem(shapes.disc, 9 * scene.scale, colour), sight.x, sight.y, sight.z)
    for shot in range(sight.tank):
        size, paint = (13, "#1460e0") if shot < sight.shots else (6, "#7f96b8")
        drop = emblem(shapes.disc, size * scene.scale, paint)
        _show(scene, drop, sight.x + 30 * (shot - (sight.tank - 1) / 2), sight.y + 86, sight.z)


def _show(scene: Scene, sprite: Sprite, x: float, y: float, z: float) -> None:
    """In front of everything but a duck."""
    ducks = (scene.moment.duck(player) for player in Player)
    if covered := [it.y + it.z for it in ducks if math.hypot(it.x - x, it.y - it.z - (y - z)) < DUCK_ROOM]:
        scene.stand(sprite, x, y, z, depth=min(covered) - 20)
    else:
        scene.hang(sprite, x, y, z)


@cached
def _halo(scale: float) -> Sprite:
    x, y = shapes.square_of(124 * scale, 62)
    return sprites.centred(painted(rgb("white"), ease(length(x, y / 0.8), 60, 50) * 0.55))


def _ball(scene: Scene, ball: BallView, level: Level) -> None:
    for behind, radius in ((58, 6), (42, 9), (23, 13), (0, 19)):
        scene.hang(bead(radius * scene.scale, "#f2fdff", "#4cb4f4"), *along(ball, ball.angle, -behind), ball.z)


def _puff_or_splash(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, particles = event.x, event.y, event.z, splashes.particles
    if event.state == BallEvent.FIRED:
        particles.scatter(_MUZZLE_PUFF, x, y, z)
    else:
        particles.splash(_HIT_DROPS, x, y, z)
        particles.scatter(_HIT_SUDS, x, y, z)


def _beam(scene: Scene, barrel: BarrelView, level: Level) -> list[Light]:
    lamp = scene.moment.thing(barrel)
    return [Light(*along(lamp, lamp.angle, distance), radius, moves=True) for distance, radius in BEAM]


def _glow(scene: Scene, ball: BallView, level: Level) -> list[Light]:
    return [Light(ball.x, ball.y - ball.z, BALL_LIGHT, moves=True)]


LOOK = Look(CannonView, _cannon)
BARREL_LOOK = Look(BarrelView, _barrel, lights=_beam)
SIGHT_LOOK = Look(SightView, _sight)
BALL_LOOK = Look(BallView, _ball, on_state=_puff_or_splash, lights=_glow)
