"""Draws the class `mud`."""

from game.content.level import Level
from game.gfx import sprites
from game.kinds.toys.mud import MudView
from game.view.look import Look
from game.view.scene import Scene

MUD_RADIUS = 70  # as baked


def _mud(scene: Scene, mud: MudView, level: Level) -> None:
    if mud.share_left > 0:
        frame = min(scene.atlas.frames("thing/mud") - 1, int((1 - mud.share_left) * scene.atlas.frames("thing/mud")))
        size = mud.radius / MUD_RADIUS or 1
        sprite = sprites.resized(scene.atlas.sprite("thing/mud", frame, dry=mud.z >= 1), size)
        scene.lay(
            sprites.shadow(4 * round(mud.radius * (0.13 + 0.14 * mud.share_left)) + 4, scene.scale),
            mud.x + 8,
            mud.y + 10,
            mud.z,
        )
        scene.stand(sprite, mud.x, mud.y, mud.z).is_bulky = True


LOOK = Look(MudView, _mud)
