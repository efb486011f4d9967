"""Draws an eddy as a shallow swirl, with arrows in the ducks' colours that chase each other."""

import math

from game.content.level import Level
from game.core.command import Player
from game.core.geometry import along
from game.gfx import shapes
from game.kinds.boating.eddy import EddyView
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.water.whirlpool import add_swirl


def _eddy(scene: Scene, eddy: EddyView, level: Level) -> None:
    add_swirl(scene, eddy, eddy.radius, 0)
    for player in Player:
        colour = level.tables.character(player.tag).colour
        for arrow in range(4):
            turn = round((scene.seconds * 1.6 + player * math.pi + arrow * 0.26) / math.tau * 24) % 24 / 24 * math.tau
            at = along(eddy, scene.seconds * 1.6 + player * math.pi + arrow * 0.26, eddy.radius * 0.72)
            scene.lay(emblem(shapes.chevron, 30 * scene.scale, colour, turn + math.pi), *at)


LOOK = Look(EddyView, _eddy)
