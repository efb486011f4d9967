"""Draws a launch post in a launch's red stripes, with a star at its tip once that is high enough."""

import math

from game.content.level import Level
from game.gfx import shapes, sprites
from game.kinds.water.launch_post import LaunchPostView
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.terrain.materials.kerbs import LAUNCH
from game.view.things.water.gauge import CLEAR, add_pole, add_tide_arrow


def _post(scene: Scene, post: LaunchPostView, level: Level) -> None:
    reach = level.tables.tuning.air.launch_height
    is_enough = post.above <= scene.plan.climbs.launch
    scene.lay(sprites.lapping(24, int(scene.seconds * 24) % sprites.RING_STEPS, scene.scale), post.x, post.y)
    add_pole(scene, post.x, post.y, reach, LAUNCH, 13)
    shape, colour, turn = (shapes.star, CLEAR, 0.0) if is_enough else (shapes.cross, LAUNCH, math.pi / 4)
    scene.stand(emblem(shape, 28 * scene.scale, colour, turn), post.x, post.y + 1, reach)
    if not is_enough:
        add_tide_arrow(scene, post.x, post.y, max(reach + 60, (reach + post.above) / 2), is_up=True)


LOOK = Look(LaunchPostView, _post)
