"""Draws Dozer as a pet, in the poses that scenes give him."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.home.pet import PetState, PetView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.dog.dog import add_acting_dog
from game.view.things.reactions import on_entering

_POSES = {
    PetState.SITTING: "sit",
    PetState.PETTED: "joy",
    PetState.FETCHING: "chasing",
    PetState.RETURNING: "chasing",
    PetState.PROUD: "panting",
}
_HEARTS = Scatter(Mote.HEART, number=9, speed=190, life=1.3, around=60, lift=140, above=200)
_SHEETS = tuple(f"{model}/{pose}" for model in ("dozer", "chase/dozer") for pose in dict.fromkeys(_POSES.values()))


def _pet(scene: Scene, pet: PetView, level: Level) -> None:
    add_acting_dog(scene, pet, level, 0.0, _POSES[pet.state])


def _love(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.scatter(_HEARTS, event.x, event.y, event.z)


LOOK = Look(PetView, _pet, on_state=on_entering(PetState.PETTED, _love), has_face=True, sheets=_SHEETS)
