"""Draws a duckling, and keeps it from hiding a duck's face."""

import math
from typing import Any

from game.content.level import Level, MapObject
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.core.geometry import apart
from game.core.maths import clamp
from game.gfx import sprites
from game.gfx.atlas import index
from game.kinds.registry import ride_of
from game.kinds.story.duckling import DucklingState, DucklingView
from game.view.actors.acting import acted_pose, performer_of
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Figure, Scene
from game.view.things.placing import is_speaking, set_down
from game.view.things.reactions import on_entering

FACE = 62, 56, 22  # px either side, and above and below, of a point that far above a duck's base
SNUGGLE = 100  # px from a sleeping duck

_HEARTS = Scatter(Mote.HEART, number=4, speed=130, life=1.1, around=14, lift=130, above=44)


def _duckling(scene: Scene, duckling: DucklingView, level: Level) -> None:
    model = _model_of(level.objects[duckling.id], level) if duckling.id in level.objects else "duckling"
    if duckling.state == DucklingState.WORKING and not duckling.speed:
        _at_work(scene, duckling, model)
        return
    pose = "cry" if duckling.state in (DucklingState.LOST, DucklingState.SCATTERED) else "idle"
    is_aloft = duckling.z >= 1 and duckling.state != DucklingState.CARRIED
    if is_aloft and _is_tucked_in(duckling, scene.moment.now):
        facing = math.pi * (0.25 + duckling.id % 2 / 2)
        scene.stand(scene.atlas.sprite(f"{model}/sleep", 0, facing), duckling.x, duckling.y, duckling.z)
        return
    performer = performer_of(scene, duckling.id)
    acted = acted_pose(scene, model, duckling.id, is_speaking=is_speaking(scene, duckling, level))
    pose = "idle" if performer.posed_at else pose
    if acted and (performer.pose or duckling.speed <= 0.05):
        pose = acted[0]
    elif performer.motion != "still":
        pose = "hop" if performer.motion == "hopping" else "paddle"
    elif is_aloft and duckling.speed and duckling.z > scene.floor_under(duckling.x, duckling.y, duckling.z) + 4:
        pose = "hop"
    elif duckling.speed > 0.05:
        pose = "paddle"
    frame = int(scene.seconds * (12 if pose == "paddle" else 6)) + duckling.id
    figure = set_down(scene, duckling, f"{model}/{pose}", frame, radius=22, bob=1.8)
    if duckling.state == DucklingState.FOLLOWING:
        _make_way(scene, duckling, figure)


def _at_work(scene: Scene, duckling: DucklingView, model: str) -> None:
    """It jigs on its spot, and is squashed flat under a duck."""
    ducks = [scene.moment.duck(player) for player in Player]
    weight = max(clamp(2 - apart(duck, duckling) / 32) * (abs(duck.z - duckling.z) < 30) for duck in ducks)
    sprite = scene.atlas.sprite(f"{model}/idle", int(scene.seconds * 6) + duckling.id, duckling.angle, dry=True)
    jig = 5 * abs(math.sin(scene.seconds * 4 + duckling.id)) * (1 - weight)
    squashed = sprites.stretched(sprite, 1 + 0.3 * weight, 1 - 0.5 * weight)
    scene.stand(squashed, duckling.x, duckling.y, duckling.z + jig, duckling.y + duckling.z - 70 * (weight > 0))


def is_duckling_model(model: str) -> bool:
    return f"{model}/cry" in index() and f"{model}/hop" in index()


def _model_of(duckling: MapObject[Any], level: Level) -> str:
    """A duckling that is in the cast, as Pip is, has its own model."""
    row = level.tables.cast.get(duckling.name)
    return row.model if row and is_duckling_model(row.model) else "duckling"


def _is_tucked_in(duckling: ThingView, frame: Frame) -> bool:
    rides = (ride_of(duck, frame) for duck in frame.ducks if duck.riding and apart(duck, duckling) < SNUGGLE)
    return any(ride and ride.pose == "sleep" for ride in rides)


def _make_way(scene: Scene, duckling: ThingView, figure: Figure) -> None:
    """One that would cover a duck's face goes behind it."""
    for player in Player:
        duck = scene.moment.duck(player)
        if abs(duckling.x - duck.x) < FACE[0] and abs(duckling.y - duckling.z - duck.y + duck.z + FACE[2]) < FACE[1]:
            figure.depth = min(figure.depth, duck.y + duck.floor - 0.1)
            scene.heaped_on[player] += 1


def _give_thanks(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.scatter(_HEARTS, event.x, event.y, event.z)


LOOK = Look(
    DucklingView,
    _duckling,
    on_state=on_entering(DucklingState.FOLLOWING, _give_thanks),
    is_small=True,
    sheets_for=lambda duckling, level: [f"{_model_of(duckling, level)}/"],
)
