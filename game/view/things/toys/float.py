"""Draws a bobbing toy, by its row in the floats table."""

import math
from typing import Any

from game.content.level import Level, MapObject
from game.gfx import sprites
from game.kinds.toys.float import FLOAT, FloatView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing
from game.view.things.reactions import bubble_up

LOW_FLOAT = 32  # px: anything beside a float this low is drawn over it


def _float(scene: Scene, thing: FloatView, level: Level) -> None:
    model = level.tables.floats[thing.look]
    sprite = sprites.with_shadow(scene.atlas.sprite(f"float/{thing.look}", 0, thing.angle), scene.scale)
    depth = thing.y - (max(model.size) * 0.6 if model.top <= LOW_FLOAT else 0)
    bob = 1.6 * math.sin(scene.seconds * 2.1 + thing.id * 1.7)
    if thing.since:
        sprite = springing(scene, thing, sprite)
    scene.stand(sprite, thing.x, thing.y, thing.z + bob, depth)


def _sheets_for(placed: MapObject[Any], level: Level) -> list[str]:
    return [f"float/{FLOAT.properties_in(level, placed.id).look}"]


LOOK = Look(FloatView, _float, on_state=bubble_up, is_small=True, sheets_for=_sheets_for)
