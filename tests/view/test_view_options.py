"""The options that change the picture, judged from its pixels."""

import itertools

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.core.command import TICK, Player
from game.core.frame import Mark
from game.input.bindings import Control
from game.input.glyphs import GlyphSet, rebound
from game.ui.game_view import GameView
from game.ui.kit import Kit
from game.view.view_options import SplitLayout, ViewOptions
from tests.support.tub import DARLENE, DUSTIN, EAST, WEST, a, tub_from

SIZE = (640, 360)
OPEN_WATER = "\n".join([". " * 60] * 12 + [". " * 20 + "1 . . 2 " + ". " * 36] + [". " * 60] * 12)
MELTING = ViewOptions(halves=SplitLayout.MELTING)


def picture_of(tub, viewing, frames=None, hud=False):
    picture = GameView(tub.world.level, SIZE, hud=hud, viewing=viewing)
    for frame in frames or tub.frames:
        picture.feed(frame)
    return picture


def pixels(picture):
    picture.draw(surface := pygame.Surface(SIZE, 0, 32), 1.0, TICK)
    return pygame.surfarray.array3d(surface).astype(int)


def place(picture, frame, player, half=None):
    duck = frame.duck(player)
    return picture.renderer.to_screen(half or player, duck.x, duck.y, duck.z)


def is_duck_at(image, x, y):
    red, green, blue = image[round(x) - 6 : round(x) + 6, round(y) - 14 : round(y)].reshape(-1, 3).T
    return ((red > 200) & (green > 150) & (blue < 110)).any()


@pytest.mark.parametrize("halves", SplitLayout)
@pytest.mark.parametrize("render_scale", [100, 50])
def test_each_duck_is_drawn_where_its_half_says_it_is(halves, render_scale):
    tub = tub_from(OPEN_WATER)
    picture = picture_of(tub, ViewOptions(halves, render_scale))
    image = pixels(picture)
    for player in Player:
        assert picture.renderer.half(player).collidepoint(place(picture, tub.frame, player))
        assert is_duck_at(image, *place(picture, tub.frame, player))
    dustin, darlene = map(picture.renderer.half, Player)
    assert (dustin.bottom == darlene.top, dustin == darlene) == (
        halves is SplitLayout.STACKED,
        halves is SplitLayout.MELTING,
    )


def test_halves_part_and_melt_again_with_no_jump():
    tub = tub_from(OPEN_WATER)
    tub.hold(DARLENE, 4, EAST)
    tub.hold(DARLENE, 4, WEST)
    tub.wait(1)
    picture, melted, places = picture_of(tub, MELTING, tub.frames[:1]), [], []
    for frame in tub.frames[1:]:
        picture.feed(frame)
        if frame.tick % 3 == 0:
            picture.renderer._aim(
                picture.renderer._view_state, 1.0
            )  # the cameras alone, as painting every picture is slow
            melted.append(picture.renderer.is_merged)
            places.append([place(picture, frame, player) for player in Player])
    assert [is_merged for is_merged, _ in itertools.groupby(melted)] == [True, False, True]
    assert np.abs(np.diff(places, axis=0)).max() < SIZE[0] / 16


def test_a_large_thing_that_reaches_into_a_melted_view_from_outside_is_drawn():
    rows = [". " * 60] * 12 + [". " * 20 + "1 2 " + ". " * 16 + "P " + ". " * 21] + [". " * 60] * 12
    tub = tub_from("\n".join(rows), P=a("prop", look="bunting"))
    bare = tub_from("\n".join(rows).replace("P", "."))
    assert np.any(pixels(picture_of(tub, MELTING)) != pixels(picture_of(bare, MELTING)))


def test_a_quest_is_said_once_in_split_and_merged_views():
    tub = tub_from(OPEN_WATER)
    frames = [replace(tub.frame, tick=tick, quest="Find the duckling") for tick in range(300, 340)]
    for viewing in (ViewOptions(), MELTING):
        plain, told = (pixels(picture_of(tub, viewing, frames, hud)) for hud in (False, True))
        columns = (plain != told).any(axis=(1, 2))
        assert sum(is_on for is_on, _ in itertools.groupby(columns)) == 1


@pytest.mark.parametrize("shake", [True, False])
def test_a_pound_shakes_the_partners_picture_only_if_shake_is_on(shake):
    tub = tub_from(OPEN_WATER.replace("1 . . 2 . . . . .", "1 . . . . . . . 2"))
    tub.pound(DUSTIN)
    picture, seen = picture_of(tub, ViewOptions(shake=shake), tub.frames[:1]), set()
    picture.resize((1920, 1080))
    for frame in [*tub.frames[1:], *(replace(tub.frame, events=(), tick=tub.frame.tick + n) for n in range(1, 6))]:
        picture.feed(frame)
        picture.renderer._aim(picture.renderer._view_state, 1.0)
        seen.add(place(picture, frame, DARLENE))
    assert (len(seen) > 1) == shake


@pytest.mark.parametrize("flashes", [True, False])
def test_a_warning_blinks_only_if_flashes_are_on(flashes):
    tub = tub_from(OPEN_WATER)
    mark, whites = Mark("slam", tub.dustin.x, tub.dustin.y - 200, 150, 0.9, False), []
    for tick in (4, 14):
        with_it, without = (
            pixels(picture_of(tub, ViewOptions(flashes=flashes), [replace(tub.frame, tick=tick, marks=marks)]))
            for marks in ((mark,), ())
        )
        whites.append(((with_it.min(axis=2) > 215) & (without.min(axis=2) <= 215)).sum())
    assert (max(whites) > 1.3 * min(whites)) == flashes


def test_shape_markers_tell_ducks_and_wires_apart_with_no_colour_at_all():
    rows = ["# # # # # # # # G # H #", ". " * 12, ". " * 12, ". . . 1 . . 2 . P . Q .", ". " * 12]
    tub = tub_from("\n".join(rows), G=a("door"), H=a("door"), P=a("plate", opens="G"), Q=a("plate", opens="H"))
    picture = GameView(tub.world.level, (1280, 720), hud=False, viewing=replace(MELTING, shape_markers=True))
    picture.feed(tub.frame)
    picture.draw(surface := pygame.Surface((1280, 720), 0, 32), 1.0, TICK)
    dark = pygame.surfarray.array3d(pygame.transform.grayscale(surface))[..., 0] < 70

    def ink(body, across, up):
        x, y = map(round, picture.renderer.to_screen(DUSTIN, body.x + across, body.y, body.z + up))
        return dark[x - 11 : x + 11, y - 11 : y + 11]

    def alike(one, other):
        return (one & other).sum() / (one | other).sum() > 0.75

    assert not alike(ink(tub.dustin, 0, 122), ink(tub.darlene, 0, 122))
    plates, gates = [ink(tub[plate], 62, -34) for plate in "PQ"], [ink(tub[gate], 0, 130) for gate in "GH"]
    assert [[alike(plate, gate) for gate in gates] for plate in plates] == [[True, False], [False, True]]


def test_text_size_enlarges_small_type_and_leaves_headings():
    usual, large = Kit(1), Kit(1, text_size=1.5)
    assert large.text("Quack", 30).height == pytest.approx(1.5 * usual.text("Quack", 30).height, abs=1)
    assert large.text("Quack", 76).height == usual.text("Quack", 76).height


def test_a_prompt_shows_the_new_binding():
    def look(glyphs, text):
        return pygame.image.tobytes(Kit(1, glyphs).text(text).image, "RGBA")

    swapped = rebound(GlyphSet.PLAYSTATION, {Control.JUMP: "x", Control.CROUCH: "a"})
    assert look(swapped, "{jump}") == look(GlyphSet.PLAYSTATION, "{crouch}") != look(GlyphSet.PLAYSTATION, "{jump}")


def test_a_prompt_in_a_melted_view_shows_whose_it_is():
    tub = tub_from(OPEN_WATER)
    ducks = tub.dustin, replace(tub.darlene, prompt="move")
    frames = [replace(tub.frame, tick=tick, ducks=ducks) for tick in range(300, 340)]
    for viewing in (ViewOptions(), MELTING):
        image = pixels(picture := picture_of(tub, viewing, frames, hud=True))
        card = picture._hud.halves[DARLENE].instructions.showing.rect
        assert is_duck_at(image, card.left - card.height // 6, card.centery) == (viewing is MELTING)
