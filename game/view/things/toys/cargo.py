"""Draws a bar of soap at rest, and names its sprite for when it is carried."""

from game.content.level import Level
from game.kinds.toys.cargo import CargoState, CargoView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle


def _cargo(scene: Scene, cargo: CargoView, level: Level) -> None:
    if cargo.state == CargoState.RESTING:
        set_down(scene, cargo, "thing/soap", radius=40, bob=2)
        twinkle(scene, cargo, 36)


LOOK = Look(CargoView, _cargo, sheets=("thing/soap",), carried="thing/soap")
