"""Draws a spyglass on its stand, and its cross-hair."""

from game.content.level import Level
from game.kinds.harbour.spyglass import SpyglassView
from game.view.ground_marks import aim_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down


def _spyglass(scene: Scene, glass: SpyglassView, level: Level) -> None:
    set_down(scene, glass, "harbour/spyglass", radius=glass.radius)
    if glass.spotter:
        colour = level.tables.character(glass.spotter.tag).colour
        scene.hang(aim_mark(scene, 56, colour), *glass.sight, scene.floor_under(*glass.sight, glass.z))


LOOK = Look(SpyglassView, _spyglass, sheets=("harbour/spyglass",))
