"""Draws a wind-up boat and its wake, and an arrow over it whenever letting the water out would beach it."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import sprites
from game.kinds.water.windup_boat import WINDUP_BOAT, WindupBoatState, WindupBoatView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.water.gauge import add_tide_arrow

_WAKE = Scatter(Mote.SUDS, number=1, speed=60, life=0.8, around=16)
_STARS = Scatter(Mote.STAR, number=5, speed=260, life=0.7, above=70)


def _windup_boat(scene: Scene, boat: WindupBoatView, level: Level) -> None:
    skips = WINDUP_BOAT.properties_in(level, boat.id).skips
    is_wound = boat.state != WindupBoatState.CAUGHT
    turns = int(scene.seconds * (12 if boat.state == WindupBoatState.RACING else 4)) * is_wound
    sprite = scene.atlas.sprite("runaway/speedboat" if skips else "runaway/dinghy", turns, boat.angle)
    scene.lay(sprites.shadow(48, scene.scale), boat.x, boat.y + 6, scene.floor_under(boat.x, boat.y, boat.z))
    scene.stand(sprite, boat.x, boat.y, boat.z, depth=boat.y + boat.z - 20)
    if boat.state == WindupBoatState.BEACHED:
        scene.lay(landing_mark(scene, 90), boat.x, boat.y, boat.z)
    elif is_wound and boat.bed is not None and (boat.state == WindupBoatState.SLOWED or not skips):
        add_tide_arrow(scene, boat.x, boat.y, 150, is_up=False)


def _wake(splashes: Splashes, boat: WindupBoatView, frame: Frame) -> None:
    if boat.state in (WindupBoatState.RACING, WindupBoatState.SLOWED) and frame.tick % 3 == 0:
        splashes.particles.scatter(_WAKE, *along(boat, boat.angle, -50), boat.z)


def _answer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == WindupBoatState.BEACHED:
        splashes.particles.scatter(_STARS, event.x, event.y, event.z)


LOOK = Look(WindupBoatView, _windup_boat, on_state=_answer, on_tick=_wake, sheets=("runaway/",))
