from game.content.level import Level
from game.gfx import sprites
from game.kinds.harbour.bollard import BollardView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.water.gauge import add_tide_arrow

_OUT_OF_SIGHT = 60  # px under water, from which it is marked at the surface


def _bollard(scene: Scene, bollard: BollardView, level: Level) -> None:
    if bollard.z >= -_OUT_OF_SIGHT:
        set_down(scene, bollard, "harbour/bollard", radius=30)
    else:
        scene.lay(sprites.lapping(44, int(scene.seconds * 24) % sprites.RING_STEPS, scene.scale), bollard.x, bollard.y)
        scene.lay(sprites.under_water(scene.atlas.sprite("harbour/bollard", dry=True), 0.2), bollard.x, bollard.y + 40)
        add_tide_arrow(scene, bollard.x, bollard.y, 90, is_up=False)


LOOK = Look(BollardView, _bollard, sheets=("harbour/bollard",))
