"""Draws the tug of war: the ball, the chain, Dozer at its end, the mark to swing to and the count."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along, apart
from game.gfx import shapes, sprites
from game.kinds.rescue.tug_of_war import TUG_OF_WAR, TugOfWarState, TugOfWarView
from game.view.effects.particle_sprites import Mote, bead, emblem
from game.view.effects.particles import Splash
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import twinkle
from game.view.things.rescue.great_drain import BALL

_DOZER_AT, _JAWS = 240, 130  # px from the handle to his middle, and from that to his mouth
_LINK = 17  # px
_RING = 150  # px by which the count's ring closes
_WAITING, _PULLING = "dozer/idle", "chase/dozer/charge_windup"
_SPRAY = Splash(Mote.DROP, number=36, speed=380, rise=640, around=110)


def _tug_of_war(scene: Scene, tug: TugOfWarView, level: Level) -> None:
    ball, age = level.objects[TUG_OF_WAR.properties_in(level, tug.id).ball], scene.moment.age(tug.since)
    jerk = math.exp(-5 * age) * math.cos(age * 22) if tug.state == TugOfWarState.HEAVED else 0.0
    is_slack = tug.state in (TugOfWarState.SLACK, TugOfWarState.SLIPPED)
    stretch = 1 + 0.07 * round(4 * tug.loose + 3 * jerk)
    sprite = sprites.stretched(scene.atlas.sprite(BALL, dry=tug.loose > 0.4), stretch, 1 / stretch)
    scene.stand(sprite, *along(ball, tug.angle, 30 * tug.loose + 14 * jerk), 16 * tug.loose, depth=ball.y + 30)
    length = apart(ball, tug) + _DOZER_AT - _JAWS
    for out in range(50, int(length), _LINK):
        sag = (26 if is_slack else 2 * math.sin(scene.seconds * 40)) * math.sin(out / length * math.pi)
        x, y = along(ball, tug.angle, out)
        scene.stand(bead(8 * scene.scale, "#fff3b0", "#d99a14"), x, y, 36 - sag, depth=y - 2)
    x, y = along(tug, tug.angle, _DOZER_AT + 26 * jerk)
    scene.lay(sprites.shadow(148, scene.scale), x + 14, y + 20)
    pose, frame = (_WAITING, int(scene.seconds * 5)) if tug.state == TugOfWarState.SLACK else (_PULLING, 0)
    scene.stand(scene.atlas.sprite(pose, frame, tug.angle + math.pi, overlay=0), x, y, 0)
    if tug.state == TugOfWarState.SLACK:
        scene.lay(landing_mark(scene, 90), *along(tug, tug.angle, -50))
        twinkle(scene, tug, 60)
    elif tug.state == TugOfWarState.SWINGING:
        scene.lay(landing_mark(scene, 90), *along(ball, tug.mark, apart(ball, tug) - 50))
    elif tug.state in (TugOfWarState.COUNTING, TugOfWarState.HEAVING):
        _add_count(scene, tug, age)


def _add_count(scene: Scene, tug: TugOfWarView, age: float) -> None:
    """Add a ring of beads that closes on a star over the ducks. The star swells when it is time to pull."""
    x, y = along(tug, tug.angle, -50)
    is_time = tug.state == TugOfWarState.HEAVING
    left = 0.0 if is_time else 1 - age / (age - scene.moment.age(tug.until))
    scene.hang(emblem(shapes.star, (66 if is_time else 34) * scene.scale, LANDING if is_time else "#9aa4d6"), x, y, 190)
    for step in range(0 if is_time else 24):
        out, turn = 44 + _RING * left, step * math.tau / 24
        scene.hang(bead(8 * scene.scale, "#fff3b0", LANDING), x + out * math.cos(turn), y, 190 + out * math.sin(turn))


def _splash(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (TugOfWarState.HEAVED, TugOfWarState.WON):
        splashes.particles.splash(_SPRAY, event.x, event.y, event.z)
        splashes.ripples.poke(event.x, event.y, 140, 1.2)


LOOK = Look(TugOfWarView, _tug_of_war, on_state=_splash, sheets=(BALL, _WAITING, _PULLING))
