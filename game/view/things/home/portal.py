"""Draws a portal: a plinth with its ornament, or with a wrapped box."""

import math
from typing import Any

from game.content.level import Level, MapObject
from game.core.maths import clamp
from game.gfx import sprites
from game.kinds.home.portal import PORTAL, PORTAL_RADIUS, PortalView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down, springing, twinkle

PLINTH, WRAPPED = "thing/portal", "thing/toy_box"
PLINTH_TOP = 16  # px
SMALLEST, LARGEST = 110, 190  # px along the longer side of an ornament


def _portal(scene: Scene, portal: PortalView, level: Level) -> None:
    plinth = set_down(scene, portal, PLINTH, radius=PORTAL_RADIUS, is_flat=True)
    name = WRAPPED if portal.is_wrapped else PORTAL.properties_in(level, portal.id).picture
    if name not in scene.atlas:
        return
    sprite = scene.atlas.sprite(name, 0, math.pi / 2, dry=True)
    side = max(sprite.image.size) / scene.scale
    sprite = sprites.resized(sprite, clamp(side, SMALLEST, LARGEST) / side)
    depth = max(plinth.depth + 1, portal.y + portal.z)
    scene.stand(springing(scene, portal, sprite), portal.x, portal.y, portal.z + PLINTH_TOP, depth)
    if not portal.is_wrapped:
        twinkle(scene, portal, 70)


def _sheets_for(portal: MapObject[Any], level: Level) -> list[str]:
    return [PLINTH, WRAPPED, PORTAL.properties_in(level, portal.id).picture or PLINTH]


LOOK = Look(PortalView, _portal, sheets_for=_sheets_for)
