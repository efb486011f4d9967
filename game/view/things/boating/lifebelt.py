from game.content.level import Level
from game.kinds.boating.lifebelt import LifebeltState, LifebeltView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, twinkle


def _lifebelt(scene: Scene, belt: LifebeltView, level: Level) -> None:
    set_down(scene, belt, "river/lifebelt", radius=belt.radius, bob=1.8, is_flat=True)
    if belt.state == LifebeltState.STRANDED:
        twinkle(scene, belt, 56)


LOOK = Look(LifebeltView, _lifebelt)
