"""Draws a character idling, swimming or speaking."""

from typing import Any

from msgspec.structs import replace

from game.content.level import Level, MapObject
from game.core.frame import ThingView
from game.core.projection import face_showing
from game.kinds.story.npc import NpcState, NpcView
from game.view.actors.acting import acted_pose, performer_of
from game.view.actors.ducks import is_blinking
from game.view.look import Light, Look
from game.view.scene import Figure, Scene
from game.view.things.placing import is_speaking, set_down
from game.view.things.reactions import bubble_up, on_entering
from game.view.things.story.duckling import is_duckling_model

SPEAKER_LIGHT = 170  # px


def _npc(scene: Scene, npc: NpcView, level: Level) -> None:
    if npc.state != NpcState.HIDDEN:
        is_swimming, is_flying = npc.state == NpcState.SWIMMING, npc.state == NpcState.FLYING
        figure = add_character(scene, npc, level, npc.model, is_swimming=is_swimming, held="joy" * is_flying)
        figure.is_watched = is_flying


def add_character(
    scene: Scene, thing: ThingView, level: Level, model: str, *, is_swimming: bool = False, held: str = ""
) -> Figure:
    is_dozing = performer_of(scene, thing.id).emote == "emote/sleep"
    pose, frame = "idle", int(is_dozing or is_blinking(scene.seconds, thing.id))
    speaks = is_speaking(scene, thing, level)
    if speaks and not (is_swimming or scene.moment.now.cutscene):  # a scene turns its own speakers
        thing = replace(thing, angle=face_showing(thing.angle))
    if acted := acted_pose(scene, model, thing.id, is_speaking=speaks, held=held):
        pose, frame = acted
    elif is_swimming or performer_of(scene, thing.id).motion != "still":
        pose, frame = "swim" if f"{model}/swim" in scene.atlas else "paddle", int(scene.seconds * 8)
    return set_down(scene, thing, f"{model}/{pose}", frame, radius=22 if is_duckling_model(model) else 50, bob=2)


def _sheets_for(npc: MapObject[Any], level: Level) -> list[str]:
    return [f"{level.tables.character(npc.name).model}/"]


def speaker_light(scene: Scene, npc: ThingView, level: Level) -> list[Light]:
    """Lights whoever is speaking."""
    return [Light(npc.x, npc.y - npc.z - 40, SPEAKER_LIGHT, moves=True)] if is_speaking(scene, npc, level) else []


LOOK = Look(
    NpcView,
    _npc,
    sheets_for=_sheets_for,
    on_state=on_entering(NpcState.HIDDEN, bubble_up),
    lights=speaker_light,
    has_face=True,
    takes_own_picture=True,
)
