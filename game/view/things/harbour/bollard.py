from game.content.level import Level
from game.kinds.harbour.bollard import BollardView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down


def _bollard(scene: Scene, bollard: BollardView, level: Level) -> None:
    set_down(scene, bollard, "harbour/bollard", radius=30)


LOOK = Look(BollardView, _bollard, sheets=("harbour/bollard",))
