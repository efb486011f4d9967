"""Draws a tug, with its anchor or the way that it is being steered."""

import math

from game.content.level import Level
from game.core.geometry import along
from game.gfx import shapes, sprites
from game.kinds.harbour.tug import TugView
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.harbour.craft import churn_at_berth
from game.view.things.placing import springing

_STEP = math.tau / 16  # radians between the pictures of the rudder's arrow


def _tug(scene: Scene, tug: TugView, level: Level) -> None:
    sprite = springing(scene, tug, sprites.with_shadow(scene.atlas.sprite("float/tug"), scene.scale))
    scene.stand(sprite, tug.x, tug.y, tug.z + 1.6 * math.sin(scene.seconds * 2.1), tug.y + tug.z - 2 * tug.radius)
    if tug.is_anchored:
        scene.stand(sprites.resized(scene.atlas.sprite("prop/anchor"), 0.8), tug.x + 58, tug.y + tug.radius + 10, tug.z)
    if tug.steering > 0.2:
        arrow = emblem(shapes.chevron, 24 * scene.scale, "#ffffff", _to_the_nearest_step(tug.rudder + math.pi / 2))
        scene.hang(arrow, *along(tug, tug.rudder, tug.radius + 50), tug.z + 20)


def _to_the_nearest_step(angle: float) -> float:
    return round(angle / _STEP) * _STEP


LOOK = Look(TugView, _tug, on_state=churn_at_berth, sheets=("harbour/", "float/tug", "prop/anchor"))
