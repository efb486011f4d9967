"""Draws pairs of paw prints along a line."""

import math

from game.content.level import Level
from game.kinds.scenery.paw_prints import PawPrintsView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.scenery.line import line_of, steps_in_sight


def _paw_prints(scene: Scene, prints: PawPrintsView, level: Level) -> None:
    line = line_of(prints, level)
    for distance, x, y in steps_in_sight(scene, line, 170):
        if floor := scene.floor_under(x, y, math.inf):
            pair = scene.atlas.sprite("thing/paw_prints", 0, line.heading(distance))
            # Under gates, unless the ground is drawn with them because it moves with the tide.
            (scene.raised if scene.plan.tidal else scene.standing).append(scene.placed(pair, x, y - floor))


LOOK = Look(PawPrintsView, _paw_prints)
