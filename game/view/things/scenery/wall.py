"""A wall is part of the terrain, and is drawn in `view/terrain`."""

from game.kinds.scenery.wall import WallView
from game.view.look import Look

LOOK = Look(WallView, draw=None)
