"""Draws a blowhole, with a string of beads as tall as its next throw and an arrow for what the water should do."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes, sprites
from game.kinds.water.blowhole import BlowholeState, BlowholeView
from game.view.effects.particle_sprites import Mote, bead, emblem
from game.view.effects.particles import Splash
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.water.gauge import add_tide_arrow
from game.view.things.water.whirlpool import FUNNEL_STEPS, funnel_at

_GRATE = "prop/plughole"
_GOLD = "#ffc526"
_BEADS_APART, _SUDS_APART = 36, 24  # px
_SPOUT_SPEED = 1300  # px/s
_SPRAY = Splash(Mote.DROP, number=40, speed=260, rise=1200, around=50)


def _blowhole(scene: Scene, hole: BlowholeView, level: Level) -> None:
    is_full = hole.state == BlowholeState.FULL
    scene.lay(scene.atlas.sprite(_GRATE, dry=True), hole.x + 4 * math.sin(scene.seconds * 40) * is_full, hole.y)
    if hole.state == BlowholeState.BURPING:
        _add_spout(scene, hole)
        return
    if hole.throw:
        scene.lay(funnel_at(70, 0.0, int(scene.seconds * 22) % FUNNEL_STEPS, scene.scale), hole.x, hole.y)
        for height in range(int(scene.seconds * 90) % _BEADS_APART, int(hole.throw), _BEADS_APART):
            scene.stand(bead(8 * scene.scale, "#ffffff", _GOLD), hole.x, hole.y, height, hole.y - hole.radius)
        scene.hang(emblem(shapes.star, (30 if is_full else 18) * scene.scale, _GOLD), hole.x, hole.y, hole.throw)
    add_tide_arrow(scene, hole.x + hole.radius + 40, hole.y, 40, is_up=is_full)


def _add_spout(scene: Scene, hole: BlowholeView) -> None:
    age = scene.moment.age(hole.since)
    top, girth = min(hole.throw, age * _SPOUT_SPEED), min(1.0, max(0.0, -scene.moment.age(hole.until)) * 5)
    scene.lay(sprites.lapping(62, int(scene.seconds * 24) % sprites.RING_STEPS, scene.scale), hole.x, hole.y)
    for height in range(0, int(top), _SUDS_APART):
        wobble = math.sin(height * 0.37 - age * 30)
        if size := 4 * round((7 + 4 * height / hole.throw + wobble) * girth):
            suds = bead(size * scene.scale, "#f2fdff", "#9fd4f6", 0)
            scene.stand(suds, hole.x + 12 * wobble, hole.y, height, hole.y - hole.radius)


def _burp(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == BlowholeState.BURPING:
        splashes.particles.splash(_SPRAY, event.x, event.y, event.z)
        splashes.ripples.poke(event.x, event.y, 90, 1.0)


LOOK = Look(BlowholeView, _blowhole, on_state=_burp, sheets=(_GRATE,))
