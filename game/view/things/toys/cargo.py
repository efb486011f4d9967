"""Draws cargo at rest, and names its sprite for when it is carried."""

from typing import Any

from game.content.level import Level, MapObject
from game.kinds.toys.cargo import CARGO, CargoState, CargoView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle


def _sprite_of(cargo: MapObject[Any], level: Level) -> str:
    look = CARGO.properties_in(level, cargo.id).look
    return f"prop/{look}" if look else "thing/soap"


def _cargo(scene: Scene, cargo: CargoView, level: Level) -> None:
    if cargo.state == CargoState.RESTING:
        set_down(scene, cargo, _sprite_of(level.objects[cargo.id], level), radius=40, bob=2)
        twinkle(scene, cargo, 36)


LOOK = Look(CargoView, _cargo, sheets_for=lambda cargo, level: [_sprite_of(cargo, level)], carried=_sprite_of)
