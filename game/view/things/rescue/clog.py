"""Draws a clog on its pole, with an arrow for the way that the water must go to reach it."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import on_arc
from game.core.maths import clamp
from game.gfx import sprites
from game.kinds.rescue.clog import CLOG, ClogState, ClogView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Splash
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import twinkle
from game.view.things.water.gauge import add_pole, add_tide_arrow

_POLE = "#2fcdb8"
_SINKING_SPEED = 400  # px/s, of the pole of one that is washed
_LEAP = 300  # px
_AWASH = 34  # px under water at which it is drawn as sunken
_THROWN_MUD = Splash(Mote.MUD, number=22, speed=320, rise=560, around=40)


def _clog(scene: Scene, clog: ClogView, level: Level) -> None:
    if clog.state == ClogState.WASHED:
        add_pole(scene, clog.x, clog.y, clog.pole - _SINKING_SPEED * scene.moment.age(clog.since), _POLE)
        return
    add_pole(scene, clog.x, clog.y, clog.pole, _POLE)
    scene.lay(sprites.lapping(44, int(scene.seconds * 24) % sprites.RING_STEPS, scene.scale), clog.x, clog.y)
    mud = scene.atlas.sprite("rescue/clog", min(3, int((1 - clog.share_left) * 4)))
    if clog.state == ClogState.LEAPING:
        start = level.objects[CLOG.properties_in(level, clog.id).leaps_from]
        age = scene.moment.age(clog.since)
        share = clamp(age / (age - scene.moment.age(clog.until)))
        x, y, z = on_arc((start.x, start.y, 0.0), (clog.x, clog.y, max(0.0, clog.above)), _LEAP, share)
        scene.lay(sprites.shadow(44, scene.scale), x, y)
        scene.hang(mud, x, y, z)
    elif clog.above < -_AWASH:
        scene.afloat.append(scene.placed(sprites.under_water(mud, 0.35), clog.x, clog.y - clog.above * 0.6))
    else:
        scene.stand(mud, clog.x, clog.y, max(0.0, clog.above), depth=clog.y + 1)
    if clog.is_level:
        twinkle(scene, clog, 60)
    elif clog.state == ClogState.STUCK:
        add_tide_arrow(scene, clog.x + 76, clog.y, 60, is_up=clog.above > 0)


def _throw_mud(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in (ClogState.SLIPPING, ClogState.WASHED):
        splashes.particles.splash(_THROWN_MUD, event.x, event.y, event.z)
    if event.state == ClogState.WASHED:
        splashes.celebrate(event.x, event.y, event.z + 40, 24)


LOOK = Look(ClogView, _clog, on_state=_throw_mud, sheets=("rescue/clog",))
