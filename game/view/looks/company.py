"""Ducklings and NPCs."""

import math

from game.command import Player
from game.content.level import Level
from game.frame import Frame, ThingView
from game.plane import apart
from game.view.ducks import is_blinking, is_in_bed
from game.view.placing import is_speaking, set_down, speaking_pose
from game.view.scene import Figure, Scene

FACE = 62, 56, 22  # px either side, and above and below, of a point that far above a duck's base
SNUGGLE = 100  # px from a duck in bed


def _duckling(scene: Scene, duckling: ThingView, level: Level) -> None:
    pose = "cry" if duckling.state not in ("following", "carried") else "idle"
    is_aloft = duckling.z >= 1 and duckling.state != "carried"
    if is_aloft and _is_tucked_in(duckling, scene.moment.now):
        facing = math.pi * (0.25 + duckling.id % 2 / 2)
        scene.stand(scene.atlas.sprite("duckling/sleep", 0, facing), duckling.x, duckling.y, duckling.z)
        return
    if is_aloft and duckling.amount and duckling.z > scene.floor_under(duckling.x, duckling.y, duckling.z) + 4:
        pose = "hop"
    elif duckling.amount > 0.05:
        pose = "paddle"
    elif is_speaking(scene, duckling, level):
        pose = speaking_pose(scene, "duckling")
    frame = int(scene.seconds * (12 if pose == "paddle" else 6)) + duckling.id
    figure = set_down(scene, duckling, f"duckling/{pose}", frame, radius=22, bob=1.8)
    if duckling.state == "following":
        _make_way(scene, duckling, figure)


def _is_tucked_in(duckling: ThingView, frame: Frame) -> bool:
    return any(is_in_bed(duck, frame) and apart(duck, duckling) < SNUGGLE for duck in frame.ducks)


def _make_way(scene: Scene, duckling: ThingView, figure: Figure) -> None:
    """One that would cover a duck's face goes behind it."""
    for player in Player:
        duck = scene.moment.duck(player)
        if abs(duckling.x - duck.x) < FACE[0] and abs(duckling.y - duckling.z - duck.y + duck.z + FACE[2]) < FACE[1]:
            figure.depth = min(figure.depth, duck.y + duck.floor - 0.1)


def _npc(scene: Scene, npc: ThingView, level: Level) -> None:
    if npc.state == "hidden":
        return
    pose, frame = "idle", int(is_blinking(scene.seconds, npc.id))
    if is_speaking(scene, npc, level):
        pose, frame = speaking_pose(scene, npc.look), int(scene.seconds * 8)
    elif npc.state == "swimming":
        pose, frame = "swim" if f"{npc.look}/swim" in scene.atlas else "paddle", int(scene.seconds * 8)
    set_down(scene, npc, f"{npc.look}/{pose}", frame, radius=22 if npc.look == "duckling" else 50, bob=2)


LOOKS = {"duckling": _duckling, "npc": _npc}
SHEETS_FOR = {"npc": lambda npc, level: [f"{level.tables.character(npc.name).model}/"]}
