from game.content.level import Level
from game.gfx import sprites
from game.kinds.foam.thistle import ThistleView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

_PRICKLES = 62  # px round a thistle's foot, within which a bubble is in danger


def _thistle(scene: Scene, thistle: ThistleView, level: Level) -> None:
    ring = sprites.dashed_ring(_PRICKLES, "#ff5257", int(scene.seconds * 12) % 8, scene.scale)
    scene.lay(ring, thistle.x, thistle.y, thistle.z)
    set_down(scene, thistle, "thing/thistle", int(scene.seconds * 9) + thistle.id, radius=0)


LOOK = Look(ThistleView, _thistle)
