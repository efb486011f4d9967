"""Draws pairs of paw prints along a line."""

import math

from game.content.level import Level
from game.kinds.scenery.paw_prints import PawPrintsView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.scenery.line import line_of, paint_on, steps_in_sight


def _paw_prints(scene: Scene, prints: PawPrintsView, level: Level) -> None:
    line = line_of(prints, level)
    for distance, x, y in steps_in_sight(scene, line, 170):
        if floor := scene.plan.floor_under(x, y, math.inf):
            pair = scene.atlas.sprite("thing/paw_prints", 0, line.heading(distance))
            paint_on(scene, pair, x, y - floor)


LOOK = Look(PawPrintsView, _paw_prints)
