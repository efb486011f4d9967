import math

from game.content.level import Level
from game.core.geometry import apart
from game.core.projection import drawn_apart
from game.gfx.pixels import see_through
from game.kinds.foam.thistle import HEAD_HEIGHT, ThistleView
from game.view.ground_marks import danger_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

_PRICKLES = 62  # px round a thistle's foot, within which a bubble is in danger
_OVERLAP = 110  # px between its head and a ring, in the picture
_FADED = 0.45


def _thistle(scene: Scene, thistle: ThistleView, level: Level) -> None:
    if not _is_behind_a_bubble(scene, thistle):
        scene.lay(danger_mark(scene, _PRICKLES), thistle.x, thistle.y, thistle.z)
    figure = set_down(scene, thistle, "thing/thistle", int(scene.seconds * 9) + thistle.id, radius=0)
    if _covers_a_ring(scene, thistle):
        figure.image = see_through(figure.image, _FADED)


def _covers_a_ring(scene: Scene, thistle: ThistleView) -> bool:
    """Say whether its head is drawn on the ring under a rider who is safely behind it, which would look like a hit."""
    return any(
        duck.riding and math.hypot(duck.x - thistle.x, duck.y - thistle.y + HEAD_HEIGHT) < _OVERLAP
        for duck in scene.moment.now.ducks
    )


def _is_behind_a_bubble(scene: Scene, thistle: ThistleView) -> bool:
    """Say whether a rider who is safely in front is drawn on its red patch, which would look like a hit too."""
    return any(
        duck.riding and drawn_apart(thistle, duck, duck.z - thistle.z) < _OVERLAP < apart(thistle, duck)
        for duck in scene.moment.now.ducks
    )


LOOK = Look(ThistleView, _thistle)
