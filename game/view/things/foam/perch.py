from game.content.level import Level
from game.kinds.foam.perch import PerchView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down


def _perch(scene: Scene, perch: PerchView, level: Level) -> None:
    set_down(scene, perch, "thing/perch", radius=30)


LOOK = Look(PerchView, _perch)
