"""Draws the boat with its bow wave and hearts, and makes its wake and splashes."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along, turn_between
from game.core.i18n import tr
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite, index
from game.gfx.cache import cached, cached_briefly
from game.gfx.pixels import washed
from game.kinds.boating.boat import BoatEvent, BoatState, BoatView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.effects.streaks import lay_streak
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.boating.name_board import name_board

HULL, UMBRELLA = "boat/hull", "river/umbrella/large"
LENGTH, GIRTH = 150, 76  # px from its middle to either end, and to either side
GLIDING_SHADOW = (110, 130)  # px east and south. Far off, it shows that the boat hangs in the air
HEART, LOST_HEART = "#ff5a78", "#7f96b8"
_turned = cached_briefly(sprites.turned)  # each is large

_SWAMPED_BUBBLE = Scatter(Mote.BUBBLE, number=1, speed=200, life=0.8, around=130, lift=220)
_SOARING_DRIPS = Scatter(Mote.DROP, number=2, speed=90, life=0.8, around=120, lift=-700)
_SOARING_TRAIL = Scatter(number=1, speed=380, life=1.2, around=130)
_WAKE_SUDS = Scatter(Mote.SUDS, number=2, speed=70, life=0.75, around=40)
_BOW_SPRAY = Splash(Mote.DROP, number=1, speed=200, around=10)
_SPLASH_DROPS = Splash(Mote.DROP, number=30, speed=300, rise=480, around=120)
_SPLASH_SUDS = Scatter(Mote.SUDS, number=22, speed=300, life=0.7, around=130)
_BUMP_STARS = Scatter(Mote.STAR, number=9, speed=480, life=0.6, above=50)
_MENDED_HEARTS = Scatter(Mote.HEART, number=5, speed=200, life=1.0, around=50, lift=150, above=90)
_GEYSER_DROPS = Splash(Mote.DROP, number=90, speed=220, rise=1350, around=120)
_GEYSER_SUDS = Splash(Mote.SUDS, number=60, speed=130, rise=1250, around=90)
_CRASH_PUFFS = Scatter(Mote.PUFF, number=16, speed=380, life=0.8, around=140)


def _boat(scene: Scene, boat: BoatView, level: Level) -> None:
    step = math.tau / index()[HULL].facings
    # Between two baked facings it is turned on the screen, which is true to the deck and near enough for its sides.
    spare = 2 * round(math.degrees(turn_between(boat.angle, round(boat.angle / step) * step)) / 2)
    hull = _turned(scene.atlas.sprite(HULL, 0, boat.angle), spare)
    floor = scene.floor_under(boat.x, boat.y, boat.z)
    shadow = _shadow(scene.atlas.sprite(HULL, 0, boat.angle))
    if boat.is_gliding:  # stood, as the fall's sheet would cover what is laid
        scene.stand(shadow, boat.x + GLIDING_SHADOW[0], boat.y + GLIDING_SHADOW[1], floor, depth=boat.y - 2 * LENGTH)
    else:
        scene.lay(shadow, boat.x + 10, boat.y + 26, floor)
    if boat.is_reeling and (int(scene.seconds * 9) % 2 or not scene.flashes):
        hull = _flushed(hull)
    north_end = LENGTH * abs(math.sin(boat.angle)) + GIRTH * abs(math.cos(boat.angle))
    scene.stand(hull, boat.x, boat.y, boat.z, depth=boat.y + boat.z - north_end + 10)
    is_steered = boat.state in (BoatState.SAILING, BoatState.SPINNING, BoatState.FALLING)
    if boat.name and (scene.moment.now.cutscene or not is_steered):  # under way, it would hide what lies ahead
        _add_name(scene, boat)
    if boat.is_gliding:
        sway = 3 * round(2 * math.sin(scene.seconds * 2.5))
        scene.hang(sprites.leaning(scene.atlas.sprite(UMBRELLA), sway), *_aboard(boat, -40, 0), boat.z + 30)
    elif boat.z < 1 and boat.speed > 0.3:
        _add_bow_wave(scene, boat)
    if boat.state in (BoatState.SAILING, BoatState.SPINNING, BoatState.SWAMPED) and not scene.moment.now.cutscene:
        _add_hearts(scene, boat, boat.hearts, boat.most_hearts)


def _add_name(scene: Scene, boat: BoatView) -> None:
    """On a board that hangs over whichever side or end is nearest to the player."""
    south_end = math.hypot(LENGTH * math.sin(boat.angle), GIRTH * math.cos(boat.angle))
    scene.stand(name_board(tr(boat.name), boat.name, scene.scale), boat.x, boat.y + south_end + 2, boat.z + 20)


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


def _aboard(boat: BoatView, ahead: float, aside: float) -> tuple[float, float]:
    cos, sin = math.cos(boat.angle), math.sin(boat.angle)
    return boat.x + ahead * cos - aside * sin, boat.y + ahead * sin + aside * cos


def _wake(splashes: Splashes, boat: BoatView, frame: Frame) -> None:
    particles, side = splashes.particles, 1 if frame.tick % 2 else -1
    if boat.state == BoatState.SWAMPED:
        particles.scatter(_SWAMPED_BUBBLE, boat.x, boat.y, 20)
    elif boat.state == BoatState.SOARING:
        particles.scatter(_SOARING_DRIPS, boat.x, boat.y, boat.z)
        particles.scatter(
            _SOARING_TRAIL._replace(mote=Mote.SPARKLE if side > 0 else Mote.CONFETTI), boat.x, boat.y, boat.z
        )
    elif boat.z < 1 and boat.speed > 0.2 and not boat.is_gliding:
        particles.scatter(_WAKE_SUDS, *_aboard(boat, -LENGTH, 0), 0)
        if boat.speed > 1.15 or frame.tick % 6 < 2:
            particles.splash(_BOW_SPRAY._replace(rise=200 + 170 * boat.speed), *_aboard(boat, 130, side * 56), 0)
        if frame.tick % 14 == 0:
            splashes.ripples.poke(*_aboard(boat, -LENGTH / 2, 0), 56, 0.5)


def _react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, particles = event.x, event.y, event.z, splashes.particles
    match event.state:
        case BoatEvent.SPLASHED | BoatEvent.LAUNCHED | BoatEvent.HOPPED | BoatState.SPINNING if z < 30:
            particles.splash(_SPLASH_DROPS, x, y, 0)
            particles.scatter(_SPLASH_SUDS, x, y, 0)
        case BoatEvent.BUMPED | BoatState.SWAMPED:
            bow = along(frame.things[event.id], frame.things[event.id].angle, LENGTH)
            particles.scatter(_BUMP_STARS, *bow, z)
            splashes.plunge(*bow, 1.6)
        case BoatEvent.MENDED:
            particles.scatter(_MENDED_HEARTS, x, y, z)
        case BoatState.PLUNGED:
            splashes.plunge(x, y + 60, 6)
            particles.splash(Splash(mote=Mote.SUDS, number=70, speed=520, rise=1000, around=170), x, y + 60, 0)
            for ring in range(3):
                particles.ring(x, y + 40, 0, 460 - 90 * ring, 0.7, delay=ring * 0.14)
        case BoatState.SOARING:
            particles.splash(_GEYSER_DROPS, x, y, 0)
            particles.splash(_GEYSER_SUDS, x, y, 0)
        case BoatEvent.CRASHED:
            particles.scatter(_CRASH_PUFFS, x, y, z)
            splashes.celebrate(x, y, z, 90)


LOOK = Look(BoatView, _boat, on_state=_react, on_tick=_wake)
