from game.content.level import Level
from game.kinds.foam.thistle import ThistleView
from game.view.ground_marks import danger_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

_PRICKLES = 62  # px round a thistle's foot, within which a bubble is in danger


def _thistle(scene: Scene, thistle: ThistleView, level: Level) -> None:
    scene.lay(danger_mark(scene, _PRICKLES), thistle.x, thistle.y, thistle.z)
    set_down(scene, thistle, "thing/thistle", int(scene.seconds * 9) + thistle.id, radius=0)


LOOK = Look(ThistleView, _thistle)
