"""Draws Dozer caught in the drain: the ropes of mud that tie him, the mud on him, and the bubbles that lift him."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import apart
from game.gfx import sprites
from game.kinds.rescue.castaway import CastawayEvent, CastawayState, CastawayView
from game.kinds.rescue.clog import ClogState, ClogView
from game.view.effects.particle_sprites import Mote, bead
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.film import soap_film
from game.view.things.rescue.great_drain import MUD

_POSES = {  # each with its frames a second
    "worried": ("dozer/worry", 4),
    "glad": ("dozer/joy", 5),
    "clean": ("dozer/clean", 6),
    "dizzy": ("dozer/spluttering", 5),
    "bracing": ("dozer/cannonball_windup", 1),
    "dangling": ("chase/dozer/panting", 5),
    "ticklish": ("chase/dozer/shaking", 12),
    "sorry": ("chase/dozer/worry", 4),
}
_BUBBLES_AT = ((-135, 235), (135, 245), (-55, 335), (65, 345), (-190, 130), (190, 140), (0, 420), (-140, 400))  # px
_HEAD, _TAG = 205, 70  # px above his foot
_LINK = 19  # px between the blobs of a rope
_WARNING, _CHEER = 1.25, 1.2  # s

_DROPS = Splash(Mote.DROP, number=50, speed=420, rise=820, around=150)
_MUD = Splash(Mote.MUD, number=14, speed=300, rise=420, around=40, above=120)
_SPARKLES = Scatter(Mote.SPARKLE, number=10, speed=260, life=0.8, around=70, above=170)


def _castaway(scene: Scene, dozer: CastawayView, level: Level) -> None:
    name, pace = _POSES[_pose(scene, dozer)]
    is_aloft = dozer.state == CastawayState.ALOFT
    z = dozer.z + (9 if is_aloft else 3) * math.sin(scene.seconds * 2.3)
    scene.lay(sprites.shadow(148, scene.scale), dozer.x + 14, dozer.y + 20)
    sprite = scene.atlas.sprite(name, int(scene.seconds * pace), math.pi / 2, overlay=dozer.mud)
    scene.stand(sprite, dozer.x, dozer.y, z, depth=dozer.y + dozer.z)
    if dozer.state == CastawayState.TIED:
        _add_ropes(scene, dozer)
    for number, (across, up) in enumerate(_BUBBLES_AT[: dozer.bubbles * (dozer.state != CastawayState.CLEAN)]):
        sway = 7 * math.sin(scene.seconds * 2 + number * 2)
        for _ in range(2):  # one film is lost against the dark water
            scene.hang(soap_film(84 * scene.scale, False), dozer.x + across + sway, dozer.y, z + up)
    if is_aloft:
        scene.stand(scene.atlas.sprite("rescue/tag"), dozer.x, dozer.y, z + _TAG, depth=dozer.y + dozer.z + 1)
    if dozer.splat:
        mud = scene.atlas.sprite("rescue/clog", min(3, int((1 - dozer.splat) * 4)))
        scene.stand(mud, dozer.x, dozer.y, z + (_TAG - 30 if is_aloft else _HEAD), depth=dozer.y + dozer.z + 2)
    elif dozer.state == CastawayState.CIRCLING:
        scene.hang(landing_mark(scene, 90), dozer.x, dozer.y, z + _HEAD + 25)


def _pose(scene: Scene, dozer: CastawayView) -> str:
    if dozer.state == CastawayState.CLEAN:
        return "clean"
    if dozer.state == CastawayState.ALOFT:
        return "sorry" if dozer.splat else "ticklish" if dozer.is_at_brush else "dangling"
    if dozer.eased_at and scene.moment.age(dozer.eased_at) < _CHEER:
        return "glad"
    if dozer.eased_at and -_WARNING < (age := scene.moment.age(dozer.flops_at)) < 0.9:
        return "bracing" if age < 0 else "dizzy"
    return "worried" if dozer.state == CastawayState.TIED or dozer.splat else "glad"


def _add_ropes(scene: Scene, dozer: CastawayView) -> None:
    for clog in scene.moment.now.things.values():
        if isinstance(clog, ClogView) and clog.state != ClogState.WASHED and apart(clog, dozer) < 900:
            links = int(apart(clog, dozer) / _LINK)
            for link in range(5, links - 1):
                share = link / links
                z = 60 + (max(-10.0, clog.above) - 35) * share + 6 * math.sin(scene.seconds * 7 + link * 0.5)
                x, y = dozer.x + (clog.x - dozer.x) * share, dozer.y + (clog.y - dozer.y) * share
                scene.stand(bead((10 + link % 3 * 2) * scene.scale, *MUD), x, y, z, depth=min(y, dozer.y - 1))


def _answer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z = event.x, event.y, event.z
    match event.state:
        case CastawayEvent.FLOP:
            splashes.particles.splash(_DROPS, x, y, z)
            splashes.ripples.poke(x, y, 170, 1.3)
        case CastawayEvent.TAG_MUDDIED:
            splashes.particles.splash(_MUD, x, y, z)
        case CastawayEvent.HEAD_WASHED | CastawayEvent.TAG_WASHED:
            splashes.particles.scatter(_SPARKLES, x, y, z)
        case CastawayEvent.BUBBLED | CastawayState.CLEAN:
            splashes.celebrate(x, y, z + 200, 40)


LOOK = Look(CastawayView, _castaway, on_state=_answer, sheets=("rescue/", *(name for name, _ in _POSES.values())))
