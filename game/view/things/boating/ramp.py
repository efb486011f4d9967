from game.content.level import Level
from game.gfx import sprites
from game.kinds.boating.ramp import RampView
from game.view.look import Look
from game.view.scene import Scene


def _ramp(scene: Scene, ramp: RampView, level: Level) -> None:
    sprite = sprites.with_shadow(scene.atlas.sprite("river/ramp", 0, ramp.angle), scene.scale)
    scene.stand(sprite, ramp.x, ramp.y, ramp.z, depth=ramp.y - 420)


LOOK = Look(RampView, _ramp)
