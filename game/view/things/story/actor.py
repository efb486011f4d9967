"""Draws a scene's actor as the character or the prop that it plays."""

from typing import Any

from game.content.level import Level, MapObject
from game.kinds.story.actor import ACTOR, ActorState, ActorView
from game.view.actors.acting import AT_EASE, performer_of
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.dog.dog import add_acting_dog, is_dog_model, sheets_of_acting_dog
from game.view.things.placing import set_down
from game.view.things.scenery.prop import prop_pose
from game.view.things.story.npc import add_character, speaker_light


def _actor(scene: Scene, actor: ActorView, level: Level) -> None:
    is_on_stage = actor.state == ActorState.SHOWN or performer_of(scene, actor.id) is not AT_EASE
    if not (is_on_stage and (costume := level.tables.costumes.get(actor.look))):
        return
    if is_dog_model(costume.model):
        add_acting_dog(scene, actor, level, actor.mud, actor.pose or "idle")
    elif costume.model:
        add_character(scene, actor, level, costume.model, held=actor.pose)
    else:
        set_down(scene, actor, *prop_pose(scene, actor.id, actor.look), radius=costume.radius, bob=1.6)


def _sheets_for(actor: MapObject[Any], level: Level) -> list[str]:
    about = ACTOR.properties_in(level, actor.id)
    model = level.tables.costumes[about.look].model
    if is_dog_model(model):
        return sheets_of_acting_dog(actor.name, about.pose, level)
    return [f"{model}/" if model else f"prop/{about.look}"]


LOOK = Look(ActorView, _actor, sheets_for=_sheets_for, takes_own_picture=True, lights=speaker_light)
