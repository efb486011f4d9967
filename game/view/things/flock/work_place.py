"""Draws what all work places share: a ghost for each duckling that is wanted, and the pads that they sit on."""

import math
from collections.abc import Sequence

from game.content.level import Level
from game.core.command import Vec
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear, faded, washed
from game.kinds.flock.duckling_plate import PLATE_TOP
from game.kinds.flock.work_place import Shift, WorkEvent, WorkPlaceView, ring_of
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Light
from game.view.scene import Scene
from game.view.wiring import wire_of

SHEETS = ("flock/", "duckling/")
LIGHT = 170  # px

_RIM = 2  # screen px
_SHAKE_TIME = 0.9  # s
_FLAT = 90  # px by which a flat thing is drawn before whatever stands at its middle
_SPARKLES = Scatter(Mote.SPARKLE, number=3, speed=150, life=0.5, above=30)


def draw_ghosts(scene: Scene, place: WorkPlaceView, spots: Sequence[Vec], z: float) -> None:
    """As many turn gold as the duck who is there has ducklings. They hop once that is enough."""
    if place.is_spent or place.shift is Shift.LEAVING:
        return
    frame, age = scene.moment.now, scene.moment.age(place.refused_at)
    on_hand = max((duck.ducklings for duck in frame.ducks if duck.work_place == place.id), default=0)
    is_shaking = place.refused_at > 0 and age < _SHAKE_TIME
    facing = math.pi / 2 + math.sin(age * 20) if is_shaking else math.pi / 8  # in profile, it is plainly a duckling
    for spot, (x, y) in enumerate(spots):
        if spot not in place.filled:
            is_lit = spot < on_hand or place.shift is Shift.GOING
            lift = 14 * max(0.0, math.sin(scene.seconds * 7 - spot)) if on_hand >= place.wants else 0.0
            scene.stand(_ghost(scene.atlas.sprite("duckling/idle", 0, facing, dry=True), is_lit), x, y, z + lift)


def draw_pads(scene: Scene, place: WorkPlaceView, level: Level, centre: Vec, z: float) -> None:
    spots, depth = ring_of(centre, place.wants), centre[1] + z - _FLAT * 2
    scene.stand(scene.atlas.sprite(f"flock/tray/{place.wants}"), *centre, z, depth)
    for spot, at in enumerate(spots):
        pad = scene.atlas.sprite(f"flock/pad/{wire_of(level, place.id)}", spot in place.filled or place.is_spent)
        scene.stand(pad, *at, z, depth + 1)
    draw_ghosts(scene, place, spots, z + PLATE_TOP)


@cached
def _ghost(duckling: Sprite, is_lit: bool) -> Sprite:
    """It has a dark rim, so that it shows on foam as well as on water."""
    image = clear((duckling.image.width + 2 * _RIM, duckling.image.height + 2 * _RIM))
    image.blit(duckling.image, (_RIM, _RIM))
    ghost = washed(sprites.grown(image, _RIM), "#1c2b52", 1.0)
    ghost.blit(washed(image, "#ffe83a", 0.7) if is_lit else washed(image, "#bfe6ff", 0.8))
    return Sprite(faded(ghost, 0.95 if is_lit else 0.7), (duckling.offset[0] - _RIM, duckling.offset[1] - _RIM))


def react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == WorkEvent.FILLED:
        splashes.particles.scatter(_SPARKLES, event.x, event.y, event.z)
        splashes.particles.ring(event.x, event.y, event.z, 60, colour="#fff3a0")


def light_up(scene: Scene, place: WorkPlaceView, level: Level) -> list[Light]:
    return [Light(place.x, place.y - place.z, LIGHT)]
