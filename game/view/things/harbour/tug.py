import math

from game.content.level import Level
from game.gfx import sprites
from game.kinds.harbour.tug import TugView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.harbour.craft import churn_at_berth
from game.view.things.placing import springing


def _tug(scene: Scene, tug: TugView, level: Level) -> None:
    sprite = springing(scene, tug, sprites.with_shadow(scene.atlas.sprite("float/tug"), scene.scale))
    scene.stand(sprite, tug.x, tug.y, tug.z + 1.6 * math.sin(scene.seconds * 2.1), tug.y + tug.z - 2 * tug.radius)


LOOK = Look(TugView, _tug, on_state=churn_at_berth, sheets=("harbour/", "float/tug"))
