"""Draws the class `boat`."""

import math

from game.content.level import Level
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along, turn_between
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite, index
from game.gfx.cache import cached, cached_briefly
from game.gfx.pixels import washed
from game.kinds.boating.boat import BoatEvent, BoatState, BoatView
from game.view.actors.badges import OVER_A_DUCK
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.splashes import Splashes
from game.view.effects.streaks import lay_streak
from game.view.look import Look
from game.view.scene import Scene

HULL = "boat/hull"
LENGTH, GIRTH = 150, 76  # px from its middle to either end, and to either side
HEART, LOST_HEART = "#ff5a78", "#7f96b8"
_turned = cached_briefly(sprites.turned)  # each is large


def _boat(scene: Scene, boat: BoatView, level: Level) -> None:
    step = math.tau / index()[HULL].facings
    # Between two baked facings it is turned on the screen, which is true to the deck and near enough for its sides.
    spare = 2 * round(math.degrees(turn_between(boat.angle, round(boat.angle / step) * step)) / 2)
    hull = _turned(scene.atlas.sprite(HULL, 0, boat.angle), spare)
    floor = scene.plan.floor_under(boat.x, boat.y, boat.z)
    scene.lay(_shadow(scene.atlas.sprite(HULL, 0, boat.angle)), boat.x + 10, boat.y + 26, floor)
    if boat.is_reeling and (int(scene.seconds * 9) % 2 or not scene.flashes):
        hull = _flushed(hull)
    north_end = LENGTH * abs(math.sin(boat.angle)) + GIRTH * abs(math.cos(boat.angle))
    scene.stand(hull, boat.x, boat.y, boat.z, depth=boat.y + boat.z - north_end + 10)
    if boat.z < 1 and boat.speed > 0.3:
        _add_bow_wave(scene, boat)
    if boat.state in (BoatState.SAILING, BoatState.SPINNING, BoatState.SWAMPED):
        _add_hearts(scene, boat, boat.hearts, boat.most_hearts)
    _point_out_the_crew(scene, boat, level)


@cached
def _shadow(hull: Sprite) -> Sprite:
    return Sprite(washed(hull.image, sprites.SHADE, 1, 0.24), hull.offset)


@cached_briefly
def _flushed(hull: Sprite) -> Sprite:
    return sprites.flashed(hull, 0.55)


def _add_bow_wave(scene: Scene, boat: BoatView) -> None:
    for number in range(14):
        life, side = (scene.seconds * 2.2 + number / 14) % 1, 1 if number % 2 else -1
        x, y = _aboard(boat, 130 - 330 * life * min(1.4, boat.speed), side * (46 + 110 * life**0.6))
        lay_streak(scene, x, y, 0, boat.angle - side * 0.42 * (1 - life / 2), 1 + (boat.speed > 1.2), life)


def _add_hearts(scene: Scene, boat: BoatView, hearts: int, most: int) -> None:
    """Along the port side, and lifted clear of the crew when that is the far one."""
    lift = 14 + 104 * max(0.0, math.cos(boat.angle))
    for number in range(most):
        beat = 3 * round(abs(math.sin(scene.seconds * 7))) if hearts == 1 > number else 0
        heart = emblem(shapes.heart, (16 + beat) * scene.scale, HEART if number < hearts else LOST_HEART)
        scene.hang(heart, *_aboard(boat, 38 * (number - (most - 1) / 2) - 30, -GIRTH - 40), boat.z + lift)


def _point_out_the_crew(scene: Scene, boat: BoatView, level: Level) -> None:
    """Among so many ducklings, a player would lose track of which duck is theirs."""
    for duck in map(scene.moment.duck, Player):
        if duck.riding == boat.id:
            for radius, colour in ((23, "#ffffff"), (13, level.tables.character(duck.player.tag).colour)):
                pin = emblem(shapes.triangle, radius * scene.scale, colour, math.pi)
                scene.hang(pin, duck.x, duck.y, duck.z + OVER_A_DUCK - 6)


def _aboard(boat: BoatView, ahead: float, aside: float) -> tuple[float, float]:
    cos, sin = math.cos(boat.angle), math.sin(boat.angle)
    return boat.x + ahead * cos - aside * sin, boat.y + ahead * sin + aside * cos


def _wake(splashes: Splashes, boat: BoatView, frame: Frame) -> None:
    particles, side = splashes.particles, 1 if frame.tick % 2 else -1
    if boat.state == BoatState.SWAMPED:
        particles.scatter(Mote.BUBBLE, 1, boat.x, boat.y, 20, 200, 0.8, 130, lift=220)
    elif boat.state == BoatState.SOARING:
        particles.scatter(Mote.DROP, 2, boat.x, boat.y, boat.z, 90, 0.8, 120, lift=-700)
        particles.scatter(Mote.SPARKLE if side > 0 else Mote.CONFETTI, 1, boat.x, boat.y, boat.z, 380, 1.2, 130)
    elif boat.z < 1 and boat.speed > 0.2:
        particles.scatter(Mote.SUDS, 2, *_aboard(boat, -LENGTH, 0), 0, 70, 0.75, 40)
        if boat.speed > 1.15 or frame.tick % 6 < 2:
            particles.splash(Mote.DROP, 1, *_aboard(boat, 130, side * 56), 0, 200, 200 + 170 * boat.speed, 10)
        if frame.tick % 14 == 0:
            splashes.ripples.poke(*_aboard(boat, -LENGTH / 2, 0), 56, 0.5)


def _stir(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, particles = event.x, event.y, event.z, splashes.particles
    match event.state:
        case BoatEvent.SPLASHED | BoatEvent.LAUNCHED | BoatEvent.HOPPED | BoatState.SPINNING if z < 30:
            particles.splash(Mote.DROP, 30, x, y, 0, 300, 480, 120)
            particles.scatter(Mote.SUDS, 22, x, y, 0, 300, 0.7, 130)
        case BoatEvent.BUMPED | BoatState.SWAMPED:
            bow = along(frame.things[event.id], frame.things[event.id].angle, LENGTH)
            particles.scatter(Mote.STAR, 9, *bow, z + 50, 480, 0.6)
            splashes.plunge(*bow, 1.6)
        case BoatEvent.MENDED:
            particles.scatter(Mote.HEART, 5, x, y, z + 90, 200, 1.0, 50, lift=150)
        case BoatState.PLUNGED:
            splashes.plunge(x, y + 60, 6)
            particles.splash(Mote.SUDS, 70, x, y + 60, 0, 520, 1000, 170)
            for ring in range(3):
                particles.ring(x, y + 40, 0, 460 - 90 * ring, 0.7, delay=ring * 0.14)
        case BoatState.SOARING:
            particles.splash(Mote.DROP, 90, x, y, 0, 220, 1350, 120)
            particles.splash(Mote.SUDS, 60, x, y, 0, 130, 1250, 90)
        case BoatEvent.CRASHED:
            particles.scatter(Mote.PUFF, 16, x, y, z, 380, 0.8, 140)
            splashes.celebrate(x, y, z, 90)


LOOK = Look(BoatView, _boat, on_state=_stir, on_tick=_wake)
