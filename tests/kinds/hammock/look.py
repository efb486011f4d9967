from game.kinds.toys.hammock import HammockState, HammockView

from game.content.level import Level
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.placing import set_down


def _hammock(scene: Scene, hammock: HammockView, level: Level) -> None:
    set_down(scene, hammock, "thing/dish", radius=hammock.radius, is_flat=True)


def _lantern(scene: Scene, hammock: HammockView, level: Level) -> list[Light]:
    return [Light(hammock.x, hammock.y - 300, 200)] if hammock.state == HammockState.SWINGING else []


LOOK = Look(HammockView, _hammock, lights=_lantern, sheets=("thing/dish",))
