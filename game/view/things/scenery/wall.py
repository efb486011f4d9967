"""A wall is part of the terrain, and is drawn in `view/terrain`. One that a switch raises has studs."""

from game.kinds.scenery.wall import WallView
from game.view.look import Look
from game.view.things.scenery.platform import add_studs

LOOK = Look(WallView, add_studs, badge_at=lambda wall: (0, 130))
