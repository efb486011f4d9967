"""Draws the towel between the ducks, and the mark on which the character is coming down."""

import math

import pygame

from game.content.level import Level
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import DuckView, Frame
from game.core.geometry import apart
from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import length, mix, painted, ramp, rgb
from game.gfx.sprites import centred
from game.kinds.harbour.trampoline import LONGEST, SHORTEST, Miss, TrampolineState, TrampolineView
from game.view.effects.particle_sprites import emblem
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.tether import add_beads

_STRIPES = ("#ff6fa5", "#fff3da")
_PLEAT = 9.0  # px of towel in each of the discs that it is drawn with
_BEAK = 30.0  # px from a duck's middle, and above its foot
_TWANG_TIME = 0.5  # s
_READY = "#5fd35c"


def _trampoline(scene: Scene, towel: TrampolineView, level: Level) -> None:
    if towel.state in (TrampolineState.FOLDED, TrampolineState.DONE):
        return
    _towel(scene, towel, *map(scene.moment.duck, Player))
    if flier := scene.moment.now.things.get(towel.flier):
        flier = scene.moment.thing(flier)
        add_beads(scene, flier.x, flier.y, scene.floor_under(flier.x, flier.y, flier.z), flier.z, LANDING)
    if not towel.is_last:
        _mark(scene, towel)


def _towel(scene: Scene, towel: TrampolineView, one: DuckView, other: DuckView) -> None:
    """It sags as the ducks close in and narrows as they part. Too far apart, each keeps a limp end."""
    span = max(1.0, apart(one, other))
    age = scene.moment.age(towel.since)
    is_twanging = towel.state != TrampolineState.DROPPED and age < _TWANG_TIME
    sag = max(0.0, 2 * SHORTEST - span) / 6 + is_twanging * 40 * math.cos(age * 22) * (1 - age / _TWANG_TIME)
    count = max(4, round((min(span, LONGEST) - 2 * _BEAK) / _PLEAT))
    widest, north = 4 * round((66 - min(span, LONGEST) / 20) / 4), min(one.y + one.z, other.y + other.z)
    for pleat in range(count + 1):
        share = pleat / count
        belly, out = math.sin(math.pi * share), _BEAK + share * (span - 2 * _BEAK)
        if span > LONGEST:
            if min(pleat, count - pleat) > 5:
                continue
            out = _BEAK + pleat * _PLEAT if share < 0.5 else span - _BEAK - (count - pleat) * _PLEAT
        x, y, z = (
            a + (b - a) * out / span for a, b in zip((one.x, one.y, one.z), (other.x, other.y, other.z), strict=True)
        )
        disc = _pleat(2 * round((8 + widest * belly**0.7) / 2), _STRIPES[int(share * 8.99) % 2], scene.scale)
        scene.stand(disc, x, y, z + _BEAK - sag * belly, north - 2 + share)


@cached
def _pleat(radius: int, colour: str, scale: float) -> Sprite:
    x, y = shapes.square_of(2 * (radius + 1) * scale, radius + 1)
    inset = radius - length(x, y)
    return centred(painted(mix(rgb(colour) * 0.93, rgb(colour), ramp(inset, 1, 5)), ramp(inset, -0.5, 1)))


def _mark(scene: Scene, towel: TrampolineView) -> None:
    """A ring of dots closes on it as the time runs out. They are green while the towel is in place."""
    x, y, z = towel.x, towel.y, towel.z
    scene.hang(landing_mark(scene, 56), x, y, z + _BEAK)
    left = max(0, towel.until - scene.moment.now.tick) / max(1, towel.until - towel.since)
    dot = emblem(shapes.disc, 9 * scene.scale, _READY if towel.miss in (Miss.NONE, Miss.NO_JUMP) else LANDING)
    for step in range(16):
        across, down = pygame.Vector2(64 + 150 * left, 0).rotate(step * 22.5)
        scene.hang(dot, x + across, y + down * 0.8, z + _BEAK)
    if towel.wants_a_heave:
        is_time = towel.until - scene.moment.now.tick < 36
        arrow = emblem(shapes.chevron, (34 if is_time else 18) * scene.scale, _READY if is_time else "#ffffff")
        for duck in map(scene.moment.duck, Player):
            scene.hang(arrow, duck.x, duck.y, duck.z + 130)


def _land(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == TrampolineState.DROPPED:
        splashes.plunge(event.x, event.y, 1.2)
    else:
        splashes.celebrate(event.x, event.y, event.z, 30 if event.state == TrampolineState.HEAVED else 10)


LOOK = Look(TrampolineView, _trampoline, on_state=_land)
