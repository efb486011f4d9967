"""Draws a fence of reeds, one straw at a time."""

from game.content.level import Level
from game.kinds.foam.reeds import ReedsView, ReedView
from game.view.look import Look
from game.view.scene import Scene


def _reed(scene: Scene, reed: ReedView, level: Level) -> None:
    zigzag = 9 if reed.id % 2 else -9  # or a fence that runs north would be drawn as one straw
    scene.stand(scene.atlas.sprite("thing/reed", reed.id), reed.x + zigzag, reed.y, reed.z)


REED_LOOK = Look(ReedView, _reed)
LOOK = Look(ReedsView, draw=None, sheets=("thing/reed",))
