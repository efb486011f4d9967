"""Draws the great drain as arms of foam that wind down into a chrome plughole, and the mud that it spits."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached_long
from game.gfx.pixels import chance, ease, length, mix, painted, rgb
from game.gfx.shapes import square_of
from game.kinds.rescue.great_drain import GreatDrainView, MudLumpEvent, MudLumpView
from game.view.effects.particle_sprites import Mote, bead
from game.view.effects.particles import Splash
from game.view.effects.splashes import Splashes
from game.view.effects.streaks import lay_streak
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.water.whirlpool import FUNNEL_STEPS, funnel_at

MUD = "#8f6038", "#553520"
BALL = "prop/red_ball"
_ARMS, _STREAKS, _SUDS = 5, 12, 20  # the last two are along each arm
_FOAM = "#8fb4ee", "#5f7fd0"  # dim, so that the ducks are the brightest things in the pool
_WINDING = 3.6  # radians that an arm turns through on its way in
_THROAT = 170  # px
_BOWL = 400  # px of radius that are darkened
_BEYOND = 1.22  # of its radius, to which the arms reach
_FIERCE = 120  # px/s of swirl, from which its arms are capped with foam

_SPLAT = Splash(Mote.MUD, number=16, speed=300, rise=520, around=50)
_BURP = Splash(Mote.MUD, number=8, speed=200, rise=700, around=50)
_SPINDRIFT = Splash(Mote.DROP, number=1, speed=120, rise=360, around=_THROAT)


def _great_drain(scene: Scene, drain: GreatDrainView, level: Level) -> None:
    x, y, turning = drain.x, drain.y - drain.z, scene.seconds * drain.swirl / 230
    is_fierce = drain.swirl >= _FIERCE
    if is_fierce:
        scene.afloat.append(scene.placed(_bowl(scene.scale), x, y))
    scene.afloat.append(scene.placed(sprites.resized(scene.atlas.sprite("prop/plughole", dry=True), 1.9), x, y))
    if is_fierce:
        step = int(turning * 26) % FUNNEL_STEPS
        scene.afloat.append(scene.placed(funnel_at(_THROAT, 0.4, step, scene.scale), x, y))
    for arm in range(_ARMS if drain.swirl else 0):
        _add_arm(scene, drain, turning + arm * math.tau / _ARMS, turning * 0.14 + chance(arm), is_fierce)
    if drain.has_ball:
        rattle = 3 * math.sin(scene.seconds * 31) * is_fierce
        scene.stand(scene.atlas.sprite(BALL), drain.x + rattle, drain.y + 14, drain.z)


def _add_arm(scene: Scene, drain: GreatDrainView, angle: float, flown: float, is_fierce: bool) -> None:
    def spot(share: float, aside: float) -> tuple[float, float, float]:
        out, turn = _THROAT + (drain.radius * _BEYOND - _THROAT) * (1 - share), angle + _WINDING * share**1.4 + aside
        return drain.x + out * math.cos(turn), drain.y + out * math.sin(turn), turn

    for number in range(_STREAKS if is_fierce else _STREAKS // 3):
        share = (flown + number * 0.618) % 1
        x, y, turn = spot(share, 0.9 * (chance(number) - 0.5))
        lay_streak(scene, x, y, drain.z, turn + math.pi / 2 + 0.35, is_fierce + (share < 0.6), share)
    for number in range(_SUDS * is_fierce):
        share = (flown + number / _SUDS) % 1
        x, y, _ = spot(share, 0.07 * (chance(number, 1) - 0.5))
        if size := round((6 + 9 * chance(number, 2)) * min(1.0, 5 * share, 9 * (1 - share)) * scene.scale):
            scene.afloat.append(scene.placed(bead(size, *_FOAM, 0), x, y - drain.z))


@cached_long
def _bowl(scale: float) -> Sprite:
    """Water that darkens as it dips toward the plughole."""
    depth = ease(length(*square_of(2 * _BOWL * scale)), 1, 0.25)
    return sprites.centred(painted(mix(rgb("#0d3f96"), rgb("#040b2c"), depth), depth * 0.85))


def _spindrift(splashes: Splashes, drain: GreatDrainView, frame: Frame) -> None:
    if drain.swirl >= _FIERCE and frame.tick % 4 == 0:
        splashes.particles.splash(_SPINDRIFT, drain.x, drain.y, drain.z)


def _lump(scene: Scene, lump: MudLumpView, level: Level) -> None:
    scene.lay(sprites.shadow(28, scene.scale), lump.x, lump.y)
    for blob, size in enumerate((26, 15, 12)):
        turn = scene.seconds * 9 + blob * 2.6
        out = 22 * bool(blob)
        scene.hang(bead(size * scene.scale, *MUD), lump.x + out * math.cos(turn), lump.y, lump.z + out * math.sin(turn))


def _splat(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.splash(_SPLAT if event.state == MudLumpEvent.SPLAT else _BURP, event.x, event.y, event.z)
    splashes.ripples.poke(event.x, event.y, 70, 0.8)


LOOK = Look(GreatDrainView, _great_drain, on_tick=_spindrift, sheets=("prop/plughole", BALL))
LUMP_LOOK = Look(MudLumpView, _lump, on_state=_splat)
