"""Draws the class `npc`."""

from typing import Any

from game.content.level import Level, MapObject
from game.kinds.story.npc import NpcState, NpcView
from game.view.actors.ducks import is_blinking
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import is_speaking, set_down, speaking_pose


def _npc(scene: Scene, npc: NpcView, level: Level) -> None:
    if npc.state == NpcState.HIDDEN:
        return
    pose, frame = "idle", int(is_blinking(scene.seconds, npc.id))
    if is_speaking(scene, npc, level):
        pose, frame = speaking_pose(scene, npc.model), int(scene.seconds * 8)
    elif npc.state == NpcState.SWIMMING:
        pose, frame = "swim" if f"{npc.model}/swim" in scene.atlas else "paddle", int(scene.seconds * 8)
    set_down(scene, npc, f"{npc.model}/{pose}", frame, radius=22 if npc.model == "duckling" else 50, bob=2)


def _sheets_for(npc: MapObject[Any], level: Level) -> list[str]:
    return [f"{level.tables.character(npc.name).model}/"]


LOOK = Look(NpcView, _npc, sheets_for=_sheets_for)
