"""A platform is part of the terrain, and is drawn in `view/terrain`."""

from game.kinds.scenery.platform import PlatformView
from game.view.look import Look

LOOK = Look(PlatformView, draw=None)
