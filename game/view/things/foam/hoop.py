"""Draws a hoop and its great bubble."""

import math

from game.content.level import Level
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import shapes, sprites
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.foam.hoop import GreatBubbleState, GreatBubbleView, HoopState, HoopView, swollen_size
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.film import MIDDLE, SWELL_TIME, add_film, add_gauge, add_tether, pop_or_sparkle, soap_film
from game.view.things.placing import set_down, twinkle
from game.view.wiring import NO_WIRE, wire_of

_LOW_AIR = 0.4
_PATCHES = ((0.55, 0.5), (-0.6, 0.42))  # across and up, in shares of its radius
_PLASTER = "#e0a468"
_NOT_YET = 0.85  # of the gauge: its last bead would tell the pair that they have finished
_STUDS = 8  # round a hoop, in the colour of its wire

_BREATH = Scatter(Mote.BUBBLE, number=1, speed=200, life=0.7, around=30, lift=120, above=70)


def _hoop(scene: Scene, hoop: HoopView, level: Level) -> None:
    if hoop.state == HoopState.SOAPY:
        scene.lay(soap_film(hoop.radius * scene.scale, False), hoop.x, hoop.y, hoop.z)
        twinkle(scene, hoop, 110)
    set_down(scene, hoop, "thing/hoop", radius=0, is_flat=True).depth -= 2 * hoop.radius
    if (wire := wire_of(level, hoop.id)) != NO_WIRE:
        stud = emblem(shapes.disc, 15 * scene.scale, WIRE_COLOURS[wire])
        for turn in (math.tau * number / _STUDS for number in range(_STUDS)):
            scene.stand(stud, *along(hoop, turn, hoop.radius), hoop.z + 12, hoop.y + hoop.z - 2 * hoop.radius - 59)


def _great_bubble(scene: Scene, bubble: GreatBubbleView, level: Level) -> None:
    if bubble.state in (GreatBubbleState.SWELLING, GreatBubbleState.LEAKING):
        gulp = max(0.0, 1 - scene.moment.age(bubble.since) / SWELL_TIME)
        size, is_leaking = swollen_size(bubble.air), bubble.state == GreatBubbleState.LEAKING
        scene.lay(sprites.shadow(16 * round(bubble.radius * size / 20), scene.scale), bubble.x, bubble.y, bubble.z)
        add_film(scene, bubble, size - 0.1 * gulp, is_failing=is_leaking, is_bold=True)
        add_gauge(scene, bubble, bubble.air * _NOT_YET, is_failing=is_leaking, size=size)
        return
    if bubble.state != GreatBubbleState.WAITING:
        add_tether(scene, bubble, 132)
    add_film(scene, bubble, 0.8 + 0.2 * round(bubble.air * 4) / 4, is_failing=bubble.air < _LOW_AIR)
    if bubble.state != GreatBubbleState.WAITING:
        add_gauge(scene, bubble, bubble.air, is_failing=bubble.air < _LOW_AIR)
    for across, up in _PATCHES[: bubble.patches]:
        patch = emblem(shapes.cross, 30 * scene.scale, _PLASTER, math.pi / 4)
        scene.hang(patch, bubble.x + across * bubble.radius, bubble.y, bubble.z + MIDDLE + up * bubble.radius)


def _breathe(splashes: Splashes, bubble: GreatBubbleView, frame: Frame) -> None:
    if bubble.state in (GreatBubbleState.BLOWN, GreatBubbleState.LEAKING) and frame.tick % 5 == 0:
        splashes.particles.scatter(_BREATH, bubble.x, bubble.y, bubble.z)


LOOK = Look(HoopView, _hoop, badge_at=lambda hoop: (hoop.radius + 40, 0))
GREAT_BUBBLE_LOOK = Look(GreatBubbleView, _great_bubble, on_state=pop_or_sparkle, on_tick=_breathe)
