"""Draws a moving platform as the toy of its row in the floats table."""

from typing import Any

from game.content.level import Level, MapObject
from game.gfx import sprites
from game.kinds.toys.moving_platform import MOVING_PLATFORM, MovingPlatformView
from game.view.look import Look
from game.view.scene import Scene


def _platform(scene: Scene, platform: MovingPlatformView, level: Level) -> None:
    sprite = sprites.with_shadow(scene.atlas.sprite(f"float/{platform.look}"), scene.scale)
    scene.stand(sprite, platform.x, platform.y, platform.z, platform.y - platform.radius * 0.75)


def _sheets_for(placed: MapObject[Any], level: Level) -> list[str]:
    return [f"float/{MOVING_PLATFORM.properties_in(level, placed.id).look}"]


LOOK = Look(MovingPlatformView, _platform, sheets_for=_sheets_for)
