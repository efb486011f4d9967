"""Draws a character idling, swimming or speaking."""

from typing import Any

from game.content.level import Level, MapObject
from game.kinds.story.npc import NpcState, NpcView
from game.view.actors.ducks import is_blinking
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.placing import is_speaking, set_down, speaking_pose
from game.view.things.reactions import bubble_up, on_entering
from game.view.things.story.duckling import is_duckling_model

SPEAKER_LIGHT = 170  # px


def _npc(scene: Scene, npc: NpcView, level: Level) -> None:
    if npc.state == NpcState.HIDDEN:
        return
    pose, frame = "idle", int(is_blinking(scene.seconds, npc.id))
    if is_speaking(scene, npc, level):
        pose, frame = speaking_pose(scene, npc.model), int(scene.seconds * 8)
    elif npc.state == NpcState.SWIMMING:
        pose, frame = "swim" if f"{npc.model}/swim" in scene.atlas else "paddle", int(scene.seconds * 8)
    set_down(scene, npc, f"{npc.model}/{pose}", frame, radius=22 if is_duckling_model(npc.model) else 50, bob=2)


def _sheets_for(npc: MapObject[Any], level: Level) -> list[str]:
    return [f"{level.tables.character(npc.name).model}/"]


def _lights(scene: Scene, npc: NpcView, level: Level) -> list[Light]:
    """Lights whoever is speaking."""
    return [Light(npc.x, npc.y - npc.z - 40, SPEAKER_LIGHT, moves=True)] if is_speaking(scene, npc, level) else []


LOOK = Look(
    NpcView,
    _npc,
    sheets_for=_sheets_for,
    on_state=on_entering(NpcState.HIDDEN, bubble_up),
    lights=_lights,
    has_face=True,
)
