"""Runs in a copy of the game that has the hammock, and saves the last picture under the name that it is given."""

import itertools
import sys
from unittest.mock import patch

import pygame

from game.audio.cue_builder import CueBuilder
from game.core.command import Player
from game.gfx.atlas import Atlas
from game.input.rumble import rumbles
from game.view.camera.rig import RigSetup
from game.view.view_state import ViewState
from game.view.world_renderer import WorldRenderer
from tests.support.tub import DARLENE, DUSTIN, INTERACT, a, tub_from

SIZE = (960, 540)
WATER = [". " * 30] * 11
GARDEN = "\n".join(["G " + ". " * 29, *WATER, ". " * 12 + "1 H . . I 2 " + ". " * 12, *WATER, ". " * 29 + "G"])

tub = tub_from(GARDEN, G=a("gloom"), H=a("hammock"), I=a("hammock"))
level, renderer = tub.world.level, WorldRenderer(tub.world.level, SIZE)


def picture(frames):
    """Returns the picture after these frames, and the names of the sprites in it."""
    for frame in frames:
        renderer.feed(frame)
    surface = pygame.Surface(SIZE, 0, 32)
    with patch.object(Atlas, "sprite", autospec=True, side_effect=Atlas.sprite) as sprite:
        renderer.draw(surface, 1.0)
    return surface, {call.args[1] for call in sprite.call_args_list}


def brightness_at_the_lantern(surface):
    x, y = renderer.to_screen(DUSTIN, tub["H"].x, tub["H"].y - 300, 0)
    return sum(surface.get_at((round(x), round(y)))[:3])


tub.wait(0.3)
dark, sprites = picture(tub.frames)
unlit, seen = brightness_at_the_lantern(dark), len(tub.frames)
assert "thing/dish" in sprites and "dustin/cheer" not in sprites and not renderer.is_merged

tub.tap(DUSTIN, INTERACT)
tub.tap(DARLENE, INTERACT)
tub.wait(1.5)
assert (tub.dustin.riding, tub.darlene.riding) == (tub["H"].id, tub["I"].id)
lit, sprites = picture(tub.frames[seen:])
pygame.image.save(lit, sys.argv[1])
assert {"dustin/cheer", "darlene/cheer"} <= sprites, sprites
assert renderer.is_merged
assert brightness_at_the_lantern(lit) > 2 * unlit

before, frame = next(pair for pair in itertools.pairwise(tub.frames) if pair[1].duck(DUSTIN).riding)
view = ViewState(level, before, RigSetup((960, 1080), (1920, 1080)))
view.feed(frame)
assert all(camera.tremor(0)[1] > 4 for camera in view.rig.cameras.values())
assert rumbles(before, frame).keys() == set(Player)
assert any("cork" in cue.clip for cue in CueBuilder(level.tables).hear(frame).shots)
