"""Draws the soap film of a bubble, and its tie to the ground."""

import math

import pygame

from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.gfx import shapes, sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import length, painted, ramp, rgb, washed
from game.kinds.foam.hoop import GreatBubbleEvent
from game.kinds.foam.wand import BUBBLE, BubbleEvent, BubbleState
from game.view.effects.particle_sprites import Mote, emblem, soap_bubble
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.scene import Scene
from game.view.tether import add_beads

MIDDLE = 30  # px from a bubble's seat to its centre
_WARNING = "#ff5d8c"
_TINT = "#6f63e8"  # or it would be lost against white foam
_AIR, _SPENT = "#5a35d6", "#b9b4c9"
_BEADS, _BEAD_GAP = 7, 23  # in a gauge, and the px between them
SWELL_TIME = 0.22  # s
_STEPS = 40  # sizes to each radius: few enough for the pictures to be used again

_BURST_DROPS = Scatter(Mote.DROP, speed=260, life=0.45, lift=-700)
_SPARKLES = Scatter(Mote.SPARKLE, life=0.6)
_LANDING_CONFETTI = Scatter(Mote.CONFETTI, number=70, speed=560, life=1.6, around=90, lift=-170, above=120)


@cached
def soap_film(radius: float, is_failing: bool) -> Sprite:
    """Twice as strong as the bubbles that drift by, so that it is seen to matter."""
    image, offset = soap_bubble(radius)
    film = washed(image, _TINT, 0.8).copy()
    film.blit(washed(image, _WARNING, 0.9) if is_failing else image)
    return Sprite(film, offset)


@cached
def bold(film: Sprite) -> Sprite:
    """An empty bubble has nobody in it to catch the eye."""
    image = film.image.copy()
    for _ in range(2):
        image.blit(film.image)
    return Sprite(image, film.offset)


@cached
def _window(film: Sprite) -> Sprite:
    """Clear in the middle and dark at the rim, so that whoever is inside stands out from pale foam."""
    radius = film.image.width / 2
    out = length(*shapes.square_of(film.image.width, radius))
    image = film.image.copy()
    image.blit(painted(rgb("white"), ramp(out, 0.5 * radius, 0.9 * radius)), special_flags=pygame.BLEND_RGBA_MULT)
    rim = max(2.0, 0.06 * radius)
    image.blit(
        painted(rgb(_AIR), 0.85 * ramp(out, radius - rim - 1.5, radius - rim - 0.5) * ramp(out, radius, radius - 1))
    )
    return Sprite(image, film.offset)


@cached
def _bent(film: Sprite, wide: int, tall: int) -> Sprite:
    return sprites.stretched(film, wide / _STEPS, tall / _STEPS)


def add_film(scene: Scene, bubble: ThingView, size: float, *, is_failing: bool, is_bold: bool = False) -> None:
    pace, sway = (17, 0.07) if is_failing else (5, 0.03)
    wobble = sway * math.sin(scene.seconds * pace + bubble.id)
    film = soap_film(bubble.radius * scene.scale, is_failing and scene.seconds % 0.36 < 0.22)
    sprite = _bent(
        bold(film) if is_bold else _window(film),
        round(size * (1 + wobble) * _STEPS),
        round(size * (1 - wobble) * _STEPS),
    )
    scene.hang(sprite, bubble.x, bubble.y, bubble.z + MIDDLE)


def add_tether(scene: Scene, bubble: ThingView, radius: int) -> None:
    """Add its shadow, which is far down the picture, and a string of beads up to its film."""
    floor = scene.floor_under(bubble.x, bubble.y, bubble.z)
    scene.lay(sprites.shadow(radius, scene.scale, 0.36), bubble.x, bubble.y, floor)
    add_beads(scene, bubble.x, bubble.y, floor, bubble.z + MIDDLE - bubble.radius * 0.9, _TINT)


def add_gauge(scene: Scene, bubble: ThingView, air: float, *, is_failing: bool, size: float = 1.0) -> None:
    """Add a curve of beads under the film, clear of the rider's pointer. They go out from the right as its air does."""
    lit = emblem(shapes.disc, 9 * scene.scale, _WARNING if is_failing else _AIR)
    out = emblem(shapes.disc, 5 * scene.scale, _SPENT)
    reach = bubble.radius * size + 14
    for number in range(_BEADS):
        turn = (number - (_BEADS - 1) / 2) * _BEAD_GAP / reach
        x, z = bubble.x + reach * math.sin(turn), bubble.z + MIDDLE - reach * math.cos(turn)
        scene.hang(lit if air * _BEADS > number else out, x, bubble.y, z)


def pop_or_sparkle(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, size = event.x, event.y, event.z + MIDDLE, 1 if event.kind == BUBBLE.name else 3
    if event.state in (BubbleEvent.BURST, GreatBubbleEvent.LANDED, GreatBubbleEvent.SPLIT):
        splashes.particles.ring(x, y, z, 80 * size, 0.22, "#ffe6fb", flatness=1)
        splashes.particles.scatter(_BURST_DROPS._replace(number=10 * size**2, around=56 * size), x, y, z)
    if event.state in (
        BubbleState.RIDDEN,
        BubbleState.LADEN,
        BubbleEvent.TOPPED_UP,
        BubbleEvent.SWALLOWED,
        GreatBubbleEvent.LANDED,
    ):
        splashes.particles.scatter(_SPARKLES._replace(number=3 * size**2, speed=160 * size, around=60 * size), x, y, z)
    if event.state == GreatBubbleEvent.PRICKED:
        splashes.particles.ring(x, y, z, 70 * size, 0.3, _WARNING, flatness=1)
    if event.state == GreatBubbleEvent.LANDED:
        splashes.particles.scatter(_LANDING_CONFETTI, x, y, z)
