"""Draws a playpen as a large swimming ring."""

from game.content.level import Level
from game.gfx import sprites
from game.kinds.flock.playpen import PlaypenView
from game.view.look import Look
from game.view.scene import Scene

_RING, _ENLARGED = "float/ring", 1.6


def _playpen(scene: Scene, pen: PlaypenView, level: Level) -> None:
    scene.lay(sprites.resized(scene.atlas.sprite(_RING), _ENLARGED), pen.x, pen.y, pen.z)


LOOK = Look(PlaypenView, _playpen, sheets=(_RING,))
