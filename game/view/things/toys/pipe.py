from game.content.level import Level
from game.kinds.toys.pipe import PipeState, PipeView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import bubble_up


def _pipe(scene: Scene, pipe: PipeView, level: Level) -> None:
    set_down(scene, pipe, "thing/pipe", pipe.state == PipeState.BUSY and int(scene.seconds * 10) % 2, radius=50)


LOOK = Look(PipeView, _pipe, on_state=bubble_up)
