"""Draws a note for each duck, which is grey until that duck quacks."""

import math

from game.content.level import Level
from game.core.command import Player
from game.gfx import shapes, sprites
from game.kinds.story.chorus import CHORUS, ChorusState, ChorusView
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene

_NOTE = "emote/note"


def _chorus(scene: Scene, chorus: ChorusView, level: Level) -> None:
    if chorus.state == ChorusState.HEARD:
        return
    above, note = CHORUS.properties_in(level, chorus.id).above, scene.atlas.sprite(_NOTE)
    for player, is_heard in zip(Player, chorus.voices, strict=True):
        x, z = chorus.x + 110 * (player - 1.5), chorus.z + above + 6 * math.sin(scene.seconds * 4 + player)
        colour = level.tables.character(player.tag).colour
        scene.hang(emblem(shapes.disc, 46 * scene.scale, colour if is_heard else "#59609c", 0, colour), x, chorus.y, z)
        scene.hang(note if is_heard else sprites.under_water(note, 0.6), x, chorus.y, z - 28)


LOOK = Look(ChorusView, _chorus, sheets=(_NOTE,))
