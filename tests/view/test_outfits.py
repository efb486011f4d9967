"""What a duck wears stays on it in every pose, and shows its colour."""

import math

import numpy as np
import pygame
import pytest

from game.content.tables import load_tables
from game.core.command import Player
from game.gfx.atlas import Atlas, index
from game.gfx.viewpoints import VIEWPOINTS, nearest_view
from game.view.actors.outfits import dressed, worn

PRIZES, ATLAS = load_tables().prizes, Atlas(1)
UPRIGHT = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)


def picture(player, outfit, pose="idle", frame=0, angle=math.pi / 2):
    image, offset = dressed(ATLAS, player, (f"{player.tag}/{pose}", frame, angle), worn(outfit, PRIZES), dry=True)
    page = pygame.Surface((260, 260), pygame.SRCALPHA)
    page.blit(image, np.add(offset, (130, 170)))
    return page


def blue_and_pink(page):
    red, green, blue = np.moveaxis(pygame.surfarray.array3d(page).astype(int), 2, 0)
    shows = pygame.surfarray.array_alpha(page) > 200
    return (shows & (blue > red + 70)).sum(), (shows & (red > green + 60) & (blue > green + 15)).sum()


def test_an_upright_anchor_is_shown_by_its_own_facing_unturned():
    for facing in range(16):
        view = nearest_view(UPRIGHT, facing * 22.5)
        assert (VIEWPOINTS[view.frame], view.degrees) == ((facing * 22.5, 36), 0)


def test_a_nose_that_lifts_while_it_faces_east_turns_the_picture_anticlockwise():
    cos, sin = math.cos(0.5), math.sin(0.5)
    assert 20 < nearest_view((cos, 0, -sin, 0, 0, 1, 0, 0, sin, 0, cos, 0), 0).degrees < 40


@pytest.mark.parametrize("key", PRIZES)
def test_each_thing_shows_its_wearers_colour_and_not_the_others(key):
    for angle in (math.pi / 4, -math.pi / 2):
        (his_blue, his_pink), (her_blue, her_pink) = (blue_and_pink(picture(p, (key,), angle=angle)) for p in Player)
        assert his_blue > 60 > his_pink and her_pink > 60 > her_blue


@pytest.mark.parametrize("player", Player)
def test_a_hat_touches_the_duck_in_every_frame_of_every_pose(player):
    for name in (name for name in index() if name.startswith(f"{player.tag}/")):
        assert f"bare/{name}" in index()
        for frame in range(index()[name].frames):
            page = picture(player, ("party_hat",), name.partition("/")[2], frame, angle=frame + len(name))
            assert (
                len(pygame.mask.from_surface(page, 90).connected_components(150))
                <= 1 + ("knocked" in name or "tears" in name) * 6
            ), name


def test_a_hat_takes_the_place_of_darlenes_bow_and_glasses_leave_it_on():
    def bow_tip(outfit):
        return picture(Player.DARLENE, outfit).subsurface(142, 70, 20, 18).get_bounding_rect(128).size

    assert bow_tip(()) == bow_tip(("spectacles",)) != bow_tip(("spare_duck",))


def test_a_thing_from_another_version_of_the_game_is_left_off():
    assert worn(("top_hat",), PRIZES) == ()
