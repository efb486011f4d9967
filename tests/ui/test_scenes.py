"""What must hold for the HUD in every scene."""

import itertools

import pygame
import pytest

from game.core.command import Player
from tests.support.hud_scenes import SCENES, WINDOWS, Show, duck


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("scene", SCENES)
def test_panels_stay_in_their_half_and_off_the_duck_and_each_other(scene, size):
    show = SCENES[scene](Show(size)).draw()
    for player, half in show.hud.halves.items():
        x, y = show.renderer.to_screen(player, duck(player).x, duck(player).y, 40)
        body = pygame.Rect(x, y, 0, 0).inflate(100 * show.renderer.scale, 85 * show.renderer.scale)
        assert half.taken
        assert all(show.renderer.half(player).contains(rect) for rect in half.taken)
        assert not any(first.colliderect(second) for first, second in itertools.combinations([body, *half.taken], 2))


@pytest.mark.parametrize("scene", SCENES)
def test_a_still_matches_the_picture_of_a_game_that_was_drawn_all_along(scene):
    still, live = Show((640, 360)), Show((640, 360))
    feed = live.hud.feed
    live.hud.feed = lambda frame: (feed(frame), live.draw())
    for show in (still, live):
        SCENES[scene](show)
    still.draw()
    for player in Player:
        pairs = zip(still.hud.halves[player].taken, live.hud.halves[player].taken, strict=True)
        assert all(pygame.Vector2(one.center).distance_to(other.center) <= 2 for one, other in pairs)
