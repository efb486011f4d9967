"""What the cameras show, judged by where places land on the screen."""

import itertools
import math
import random

import numpy as np
import pygame
import pytest

from game.core.command import TICK, Player
from game.core.frame import WIDEST_ZOOM
from game.ui.game_view import GameView
from game.view.camera.framing import Viewfinder, box_at
from game.view.camera.split_screen import Framing, Lens
from game.view.view_options import SplitLayout, ViewOptions
from game.view.world_renderer import WorldRenderer
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, NORTH, SPRAY, WEST, a, tub_from

SIZE = (640, 360)
TOP_BAND = 120 / 3  # px of this window that the HUD may cover


def sea(spots, **legend):
    """Open water, 60 tiles by 40, with each letter at its (column, row). A letter with two places fills the area."""
    rows = [["."] * 60 for _ in range(40)]
    for letter, places in spots.items():
        for column, row in places if isinstance(places, list) else [places]:
            rows[row][column] = letter
    return tub_from("\n".join(map(" ".join, rows)), **legend)


def watching(tub, **options):
    """Yield the renderer, aimed, after each Frame. Nothing is painted, as that is slow."""
    renderer = WorldRenderer(tub.world.level, SIZE, **options)
    for frame in tub.frames:
        renderer.feed(frame)
        renderer._aim(renderer._view_state, 1.0)
        yield renderer, frame


def at_the_end(tub, **options):
    return list(watching(tub, **options))[-1][0]


def shows(renderer, player, x, y, z=0):
    across, down = renderer.to_screen(player, x, y, z)
    return renderer.half(player).collidepoint(across, down) and down > TOP_BAND


def zoom(renderer, player=DUSTIN):
    return renderer.scale_in(player) / renderer.scale


def runs(values):
    return [value for value, _ in itertools.groupby(values)]


def test_plain_play_is_never_zoomed_or_merged():
    tub = sea({"1": (20, 20), "2": (22, 20)})
    tub.hold(DUSTIN, 2, NORTH, SPRAY)
    tub.pound(DARLENE)
    assert {(zoom(it), zoom(it, DARLENE), it.is_merged) for it, _ in watching(tub)} == {(1, 1, False)}


def test_a_zone_zooms_one_half_out_smoothly_to_show_its_landmark_and_back_to_exactly_1():
    tub = sea(
        {"1": (18, 20), "2": (5, 5), "Z": [(21, 18), (26, 22)], "L": (37, 20)},
        Z=a("camera_zone", shows="L"),
        L=a("landmark"),
    )
    tub.hold(DUSTIN, 1, EAST)
    tub.wait(2.5)
    renderer = at_the_end(tub)
    assert shows(renderer, DUSTIN, *tub.place("L")) and shows(renderer, DUSTIN, tub.dustin.x, tub.dustin.y)
    assert WIDEST_ZOOM <= zoom(renderer) < zoom(renderer, DARLENE) == 1
    for player in Player:
        duck = tub.frame.duck(player)
        assert renderer.to_map(renderer.to_screen(player, duck.x, duck.y, 0)) == (
            player,
            pytest.approx((duck.x, duck.y)),
        )
    tub.hold(DUSTIN, 2, NORTH)
    tub.wait(4)
    zooms = [zoom(it) for it, _ in watching(tub)]
    assert zooms[-1] == 1 and np.abs(np.diff(zooms)).max() < 0.012
    assert runs(np.sign(step) for step in np.diff(zooms) if step) == [-1, 1]


def test_a_zoomed_duck_is_painted_where_the_renderer_says_it_is():
    tub = sea(
        {"1": (20, 20), "2": (5, 5), "Z": [(18, 18), (22, 22)], "L": (34, 20)},
        Z=a("camera_zone", shows="L", zoom=0.7),
        L=a("landmark"),
    )
    tub.wait(2)
    renderer = at_the_end(tub)
    renderer.draw(surface := pygame.Surface(SIZE, 0, 32), 1.0)
    x, y = map(round, renderer.to_screen(DUSTIN, tub.dustin.x, tub.dustin.y, 20))
    red, _, blue = pygame.surfarray.array3d(surface)[x - 4 : x + 4, y - 4 : y + 4].mean((0, 1))
    assert zoom(renderer) == pytest.approx(0.7, abs=0.005) and red > 170 > blue


@pytest.mark.parametrize(("closest", "asked", "got"), [(1, 0.5, 0.5), (1, 1, 180 / 256), (2, 2, 2), (2, 1, 1)])
def test_a_film_keeps_the_zoom_that_it_asks_for(closest, asked, got):
    tub = sea({"1": (20, 20), "2": (5, 5), "Z": [(18, 18), (22, 22)]}, Z=a("camera_zone", zoom=0.8))
    tub.wait(2.5)
    renderer = at_the_end(tub, closest=closest)
    plain, renderer.lens = renderer.scale, Lens(zoom=asked)
    renderer.draw(pygame.Surface(SIZE, 0, 32), 1.0)
    assert renderer.scale_in(DUSTIN) / plain == pytest.approx(got)


def test_a_shared_framing_backs_away_to_keep_both_ducks():
    tub = sea({"1": (3, 3), "2": (55, 35)})
    renderer = at_the_end(tub, framing=Framing.SHARED)
    assert all(shows(renderer, DUSTIN, duck.x, duck.y) for duck in tub.frame.ducks)


def test_the_halves_join_in_a_zone_and_part_when_the_ducks_no_longer_fit_without_flitting():
    tub = sea({"1": (20, 5), "2": (22, 5), "Z": [(0, 0), (59, 39)]}, Z=a("camera_zone", view="one"))
    tub.wait(1)
    tub.hold(DARLENE, 3.6, (0, 1))
    for _ in range(3):  # to and fro across the distance at which they parted
        tub.hold(DARLENE, 0.9, NORTH)
        tub.hold(DARLENE, 0.9, (0, 1))
    tub.hold(DARLENE, 3.5, NORTH)
    merged = []
    for renderer, frame in watching(tub):
        merged.append(renderer.is_merged)
        for duck in frame.ducks if not renderer.is_merging else ():
            assert renderer.half(duck.player).collidepoint(renderer.to_screen(duck.player, duck.x, duck.y, 0))
    assert runs(merged) == [False, True, False, True]


def fight(**more):
    spots = {"1": (28, 25), "2": (32, 25), "D": (30, 17)} | {letter: [(0, 0), (59, 39)] for letter in more}
    tub = sea(spots, D=a("dozer", radius=900), **more)
    tub.until(lambda: tub.frame.chased)
    tub.wait(1.5)
    return tub


@pytest.mark.parametrize("halves", SplitLayout)
def test_a_fight_shows_both_ducks_and_dozer_s_head(halves):
    tub = fight()
    renderer, dozer = at_the_end(tub, viewing=ViewOptions(halves=halves)), tub["D"]
    assert renderer.is_merged is (halves is not SplitLayout.STACKED)
    for duck in tub.frame.ducks:
        half = renderer.half(duck.player)
        for spot in ((duck.x, duck.y, 0), (dozer.x, dozer.y, dozer.z + 280)):
            assert half.collidepoint(renderer.to_screen(duck.player, *spot))
    assert halves is SplitLayout.STACKED or shows(renderer, DUSTIN, dozer.x, dozer.y, dozer.z + 280)


def test_a_zone_can_keep_a_fight_in_two_halves():
    assert not at_the_end(fight(Z=a("camera_zone", view="split"))).is_merged


def test_a_duck_at_a_fan_sees_where_the_breeze_ends():
    tub = sea({"1": (20, 11), "2": (5, 5), "F": (20, 10)}, F=a("fan", heading=90, reach=900))
    tub.wait(2)
    x, y = tub.place("F")
    assert shows(at_the_end(tub), DUSTIN, x, y + 900)


def test_a_duck_on_a_seesaw_sees_its_landing():
    tub = sea(
        {"1": (15, 20), "2": (5, 5), "s": (19, 20), "S": (21, 20), "L": (34, 20)},
        S=a("seesaw", to="L"),
        L=a("landmark"),
    )
    tub.swim(DUSTIN, "s")
    tub.wait(2)
    assert shows(at_the_end(tub), DUSTIN, *tub.place("L"))


@pytest.mark.parametrize(("row", "both_fit"), [(18, True), (4, False)])
def test_the_holder_of_a_plug_stays_in_its_own_half_and_sees_a_partner_that_fits(row, both_fit):
    tub = sea({"1": (20, 30), "P": (21, 30), "2": (20, row)}, P=a("plug"))
    tub.tap(DUSTIN, INTERACT)
    tub.wait(2.5)
    renderer = at_the_end(tub)
    assert tub.dustin.riding and shows(renderer, DUSTIN, tub.dustin.x, tub.dustin.y)
    assert shows(renderer, DUSTIN, tub.darlene.x, tub.darlene.y) == both_fit


def test_the_holder_of_the_magnet_sees_the_post_that_it_faces():
    tub = sea({"1": (20, 20), "2": (5, 5), "M": (21, 20), "B": (10, 20)}, M=a("magnet"), B=a("bollard"))
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DUSTIN, 2, aim=WEST)
    assert tub.dustin.tool and shows(at_the_end(tub), DUSTIN, *tub.place("B"))


def far_gate():
    tub = sea(
        {"1": (10, 20), "2": (5, 5), "P": (12, 20), "G": [(34, 19), (34, 21)]},
        P=a("plate", opens="G"),
        G=a("door"),
    )
    tub.wait(3)
    tub.swim(DUSTIN, "P")
    return tub


def test_the_camera_of_a_resting_duck_glances_at_the_gate_that_it_opened_and_comes_back():
    tub = far_gate()
    tub.wait(5)
    seen = [(shows(it, DUSTIN, *tub.place("G")), shows(it, DUSTIN, *tub.place("P"))) for it, _ in watching(tub)]
    assert runs(gate for gate, _ in seen) == [False, True, False] and seen[-1][1]


@pytest.mark.parametrize("column", [20, 26, 34])
def test_a_goal_is_leaned_toward_with_the_duck_well_inside_the_picture(column):
    tub = sea(
        {"1": (10, 20), "2": (5, 5), "R": (5, 8), "L": (column, 20)},
        R=a("rule", do="quest go at l: Go"),
        L=a("landmark"),
    )
    tub.wait(8)
    across = [it.to_screen(DUSTIN, *tub.place("1"), 0)[0] / it.half(DUSTIN).width for it, _ in watching(tub)]
    assert 0.12 < min(across) < 0.35


def test_a_duck_that_moves_during_a_glance_is_back_in_view_in_half_a_second():
    tub = far_gate()
    tub.wait(1.8)
    assert shows(at_the_end(tub), DUSTIN, *tub.place("G"))
    tub.hold(DUSTIN, 0.5, WEST)
    assert shows(at_the_end(tub), DUSTIN, tub.dustin.x, tub.dustin.y)


def test_the_camera_never_leaves_a_duck_that_swims_on_and_a_marker_points_at_the_gate():
    tub = sea(
        {"1": (10, 20), "2": (5, 5), "P": (10, 22), "G": [(34, 23), (34, 25)]},
        P=a("plate", opens="G"),
        G=a("door"),
    )
    tub.wait(3)
    tub.hold(DUSTIN, 2.5, (0, 1))
    assert all(shows(it, DUSTIN, frame.ducks[0].x, frame.ducks[0].y) for it, frame in watching(tub))
    view = GameView(tub.world.level, SIZE)
    for frame in tub.frames:
        view.feed(frame)
    view.draw(pygame.Surface(SIZE, 0, 32), 1.0, TICK)
    half = view.renderer.half(DUSTIN)
    assert half.right - 15 < view._hud.halves[DUSTIN].goal.rect.right <= half.right


def test_a_box_that_fits_at_a_zoom_is_held_clear_of_the_hud():
    chance = random.Random(1)
    for _ in range(300):
        finder = Viewfinder((chance.uniform(200, 3000), chance.uniform(200, 2000)))
        box = box_at(*(chance.uniform(-900, 900) for _ in "xy"), chance.uniform(1, 600), chance.uniform(0, 600))
        fit = finder.zoom_to_fit(box) * chance.uniform(0.5, 1)
        (x, y), clear = finder.holding(box, (0, 0), fit), finder.clear
        edges = [(edge - middle) * fit for edge, middle in zip(box, (x, y, x, y), strict=True)]
        gaps = edges[0] - clear.left, edges[1] - clear.top, clear.right - edges[2], clear.bottom - edges[3]
        assert min(gaps) > -1e-6
        assert (x, y) == (0, 0) or math.isclose(min(gaps), 0, abs_tol=1e-6)  # it moves no further than it must
