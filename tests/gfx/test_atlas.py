"""Getting sprites and pictures out of the sheets."""

import itertools
import math

import pygame
import pytest

from game.gfx.atlas import Atlas, picture

pytestmark = pytest.mark.preloads


@pytest.fixture(scope="module")
def atlas():
    return Atlas(1)


def place(sprite):
    return sprite.image.get_rect(topleft=sprite.offset)


def opaque(sprite):
    return pygame.mask.from_surface(sprite.image, 240).count()


def test_a_ducks_beak_points_the_way_it_faces(atlas):
    east, south, west, north = (atlas.mark("dustin/idle", 0, quarter * math.pi / 2) for quarter in range(4))
    assert east[0] > 30 and west[0] < -30
    assert south[1] > east[1] > north[1]


def test_frames_and_angles_wrap_round(atlas):
    frames = atlas.frames("darlene/paddle")
    assert atlas.sprite("darlene/paddle", frames + 1, 1 - math.tau) is atlas.sprite("darlene/paddle", 1, 1)
    assert atlas.sprite("darlene/paddle", 0, 1) is not atlas.sprite("darlene/paddle", 1, 1)


def test_a_block_looks_the_same_after_a_quarter_turn_but_not_after_a_small_one(atlas):
    assert atlas.sprite("float/block", 0, math.pi / 2) is atlas.sprite("float/block")
    assert atlas.sprite("float/block", 0, 0.1) is not atlas.sprite("float/block")


def test_a_duck_that_climbs_out_stands_higher_and_shows_its_feet(atlas):
    afloat, dry = atlas.sprite("dustin/idle"), atlas.sprite("dustin/idle", dry=True)
    assert place(dry).top < place(afloat).top - 10
    assert opaque(dry) > opaque(afloat) + 100


def test_a_duck_in_the_air_is_dry_already(atlas):
    assert atlas.sprite("dustin/jump", dry=True) is atlas.sprite("dustin/jump")


def test_each_patch_washed_off_dozer_leaves_him_less_brown(atlas):
    def mud_showing(amount):
        views = (atlas.sprite("dozer/panting", 0, angle, overlay=amount).image for angle in (0, 2, 4))
        return sum(pygame.mask.from_threshold(view, (85, 55, 38), (30, 22, 18)).count() for view in views)

    showing = [mud_showing(patches / 6) for patches in range(7)]
    assert all(less + 200 < more for less, more in itertools.pairwise(showing))
    assert showing[5] < mud_showing(5.99 / 6)


@pytest.mark.parametrize("scale", [2 / 3, 4 / 3, 2])
def test_a_sprite_keeps_its_place_at_any_window_size(atlas, scale):
    expected = [side * scale for side in place(atlas.sprite("prop/boat"))]
    assert list(place(Atlas(scale).sprite("prop/boat"))) == pytest.approx(expected, abs=1)


def test_scaling_leaves_no_dark_fringe_round_foam():
    puff = Atlas(0.7).sprite("foam/3").image
    page = pygame.Surface(puff.size)
    page.fill("white")
    page.blit(puff)
    assert pygame.surfarray.array3d(page)[..., 2].min() > 170


def test_sheets_load_in_a_thread_in_the_pixel_format_that_blits_fastest():
    atlas = Atlas(1)
    atlas.load_soon(["duckling/"]).join()
    assert atlas.sprite("duckling/hop").image.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()


def test_a_sprite_can_be_drawn_while_others_are_still_loading(monkeypatch):
    atlas = Atlas(1)
    loader = atlas.load_soon(["fish/"])
    assert opaque(atlas.sprite("fish/sock")) > 0
    loader.join()
    monkeypatch.setattr(pygame.image, "load", None)
    assert opaque(atlas.sprite("fish/shark")) > 0


def test_a_coloured_light_tints_all_sprites_but_those_that_are_always_lit(atlas):
    dusk = Atlas(1, "#8080ff", always_lit=("dustin/",))
    assert dusk.sprite("dustin/idle") is atlas.sprite("dustin/idle")
    by_day, by_dusk = (pygame.transform.average_color(each.sprite("foam/3").image) for each in (atlas, dusk))
    assert by_dusk[0] == pytest.approx(by_day[0] / 2, abs=2)


def test_atlases_of_one_scale_share_their_sprites_and_know_their_names():
    assert Atlas(0.5).sprite("foam/3") is Atlas(0.5).sprite("foam/3")
    assert "dustin/idle" in Atlas(0.5)
    assert "dustin/moonwalk" not in Atlas(0.5)


@pytest.mark.parametrize("height", [48, 500])
def test_a_portrait_is_square_and_keeps_its_size_while_it_talks(height):
    frames = [picture("portrait/grandma", height, frame) for frame in range(5)]
    assert {frame.size for frame in frames} == {(height, height)}
    assert len({pygame.image.tobytes(frame, "RGBA") for frame in frames}) == 5


@pytest.mark.parametrize("pose", ["chasing", "sprawled", "charge_windup", "sweep"])
def test_a_muddy_dozer_can_be_drawn_when_a_patch_faces_away(pose):
    atlas, name = Atlas(0.5), f"chase/dozer/{pose}"
    for frame, facing in itertools.product(range(atlas.frames(name)), range(16)):
        assert opaque(atlas.sprite(name, frame, facing * math.tau / 16, overlay=1))


@pytest.mark.parametrize("name", ["dozer/idle", "chase/dozer/joy"])
def test_dozer_turns_his_mouth_to_whichever_side_a_speaker_is_on(atlas, name):
    east, south, west, north_west = (atlas.mark(name, 0, math.radians(angle))[0] for angle in (0, 90, 180, -120))
    assert west == north_west < south - 40 and south + 40 < east
