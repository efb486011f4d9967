"""The real program, driven by SDL virtual pads, keys and the mouse."""

import os
import threading
from unittest.mock import Mock

import pygame
import pytest

from game.app import window
from game.app.launch import run_game, run_level
from game.app.navigation.states import AppState
from game.app.play.single_level_mode import SingleLevelMode
from game.app.settings import SettingsFile
from game.core.command import Player
from game.core.events import Placed
from game.input.glyphs import GlyphSet
from game.input.rumble import THUMP
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.virtual_pad import DOWN, LEFT, RT, START, UP, A, B, X
from tests.support.pond import GOAL, pond

DUSTIN, DARLENE = Player


@pytest.fixture
def level(tmp_path):
    return open_level(pond(tmp_path))


@pytest.fixture
def pads(couch, level):
    """Dustin's and Darlene's, already in play."""
    pads = couch.plug(), couch.plug()
    couch.play(level)
    return pads


@pytest.mark.preloads
@pytest.mark.slow
def test_two_pads_go_from_the_splash_into_chapter_one_and_each_moves_only_its_own_duck(couch):
    first, second = couch.plug(), couch.plug()
    couch.app.flow.splash()
    couch.wait_for(AppState.TITLE)
    couch.tap(first, A)
    first.stick(1, 0)
    couch.tap(second, LEFT)
    first.stick(0, 0)
    couch.tap(second, A)
    couch.wait_for(AppState.PLAYING)
    couch.run(60)
    while couch.frames[-1].cutscene:  # the opening scene moves the ducks
        couch.run(60)
    couch.run(120)
    assert couch.movers() == set()
    assert couch.jumps(DUSTIN) == 0
    first.stick(1, 0)
    assert couch.movers() == {DARLENE}
    first.stick(0, 0)
    couch.run(60)
    second.stick(1, 0)
    assert couch.movers() == {DUSTIN}


def test_play_does_not_start_while_a_duck_has_two_players(couch, tmp_path, ship):
    pond(tmp_path)
    ship(tmp_path, "pond")
    pad = couch.plug()
    couch.app.flow.title()
    couch.tap(pad, A, A, LEFT)
    couch.type(pygame.K_a, pygame.K_RIGHT, pygame.K_SPACE)
    assert couch.state is AppState.DUCK_SELECT
    pad.unplug()
    couch.type(pygame.K_RETURN)
    couch.wait_for(AppState.PLAYING)
    assert couch.context.seats.glyphs() == {DUSTIN: GlyphSet.KEYBOARD_LEFT, DARLENE: GlyphSet.KEYBOARD_RIGHT}


@pytest.mark.parametrize("row", ["Packs", "Credits"])
def test_the_title_comes_back_on_the_row_that_left_it(couch, row):
    couch.app.flow.title()
    couch.choose(row)
    left = couch.state
    couch.run(60)
    couch.type(pygame.K_ESCAPE)
    couch.wait_for(AppState.TITLE)
    couch.type(pygame.K_RETURN)
    assert couch.state is left is not AppState.TITLE


def test_a_box_slides_a_column_across_and_the_one_under_it_slides_up(couch):
    couch.app.flow.title()
    couch.type(pygame.K_SPACE)
    boxes = couch.app.screens.top.boxes
    upper, lower = boxes[couch.context.devices.left], boxes[couch.context.devices.right]
    top = upper.place[1]
    assert lower.place == (0, top + 130)
    couch.key(pygame.K_a)
    couch.run(8)
    assert upper.place == pytest.approx((-420 * 0.75, top))  # half the time, three quarters of the way
    couch.run(10)
    assert (upper.place, lower.place) == ((-420, top), (0, top))


def test_an_unplugged_pad_pauses_and_the_next_pad_takes_its_seat(couch, pads):
    pads[0].axis(RT, 1)
    couch.run(5)
    pads[0].unplug()
    couch.run()
    tick = couch.frames[-1].tick
    couch.tap(pads[1], A, START)
    assert (couch.state, couch.frames[-1].tick) == (AppState.UNPLUGGED, tick)
    couch.plug().stick(1, 0)
    assert couch.movers() == {DUSTIN}
    assert couch.duck(DUSTIN).stream is None
    assert couch.jumps(DARLENE) == 0


def test_the_keyboard_stands_in_for_a_lost_pad_until_a_pad_takes_over(couch, pads):
    pads[1].unplug()
    couch.run()
    couch.type(pygame.K_SPACE)
    couch.key(pygame.K_d)
    assert couch.movers() == {DARLENE}
    assert couch.jumps(DARLENE) == 0
    couch.tap(couch.plug(), START)
    couch.run(60)
    assert couch.state is AppState.PLAYING
    assert couch.context.seats.glyphs()[DARLENE] is GlyphSet.XBOX
    assert couch.movers() == set()


@pytest.mark.parametrize("release_is_seen", [True, False])
def test_spray_lose_focus_release_regain_focus_and_a_is_a_jump_with_no_spray(couch, pads, release_is_seen):
    pad = pads[0]
    pad.axis(RT, 1)
    couch.run(5)
    assert couch.duck(DUSTIN).stream
    couch.focus(False)
    paused_at = len(couch.frames)
    pad.axis(RT, -1)
    if not release_is_seen:
        pygame.event.clear()
    couch.run(5)
    assert (couch.state, len(couch.frames)) == (AppState.AWAY, paused_at)
    couch.focus(True)
    couch.tap(pad, A)
    assert couch.jumps(DUSTIN) == 1
    assert not any(frame.duck(DUSTIN).stream for frame in couch.frames[paused_at:])
    pad.axis(RT, 1)
    couch.run(5)
    assert couch.sprays(DUSTIN) == 2


def test_a_key_whose_release_went_to_another_window_does_not_stick(couch, level):
    couch.play(level)
    couch.key(pygame.K_d)
    couch.focus(False)
    couch.focus(True)
    assert couch.movers() == set()


def test_the_a_that_closes_the_pause_menu_makes_no_jump_however_long_it_is_held(couch, pads):
    couch.tap(pads[1], START)
    couch.run(30)
    assert couch.state is AppState.PAUSED
    pads[1].button(A, True)
    couch.run(15)
    assert (couch.state, couch.jumps(DARLENE)) == (AppState.PLAYING, 0)
    pads[1].button(A, False)
    couch.run()
    couch.tap(pads[1], A)
    assert couch.jumps(DARLENE) == 1


def test_the_click_that_resumes_does_not_spray(couch, level):
    couch.play(level)
    couch.type(pygame.K_ESCAPE)
    couch.run(30)
    couch.mouse(couch.app.screens.top.menu.rects[0].center)
    couch.run(5)
    assert (couch.state, couch.sprays(DUSTIN)) == (AppState.PLAYING, 0)


def test_two_players_share_one_keyboard(couch, level):
    couch.play(level)
    couch.key(pygame.K_RIGHT)
    assert couch.movers() == {DARLENE}
    couch.type(pygame.K_SPACE, pygame.K_SLASH)
    assert [(couch.jumps(player), couch.sprays(player)) for player in Player] == [(1, 0), (0, 1)]


def test_beside_a_pad_the_mouse_aims_darlenes_spray_from_where_she_is_drawn(couch, level):
    couch.plug()
    couch.play(level)
    duck = couch.duck(DARLENE)
    x, y = couch.app.screens.top.session.view.renderer.to_screen(DARLENE, duck.x, duck.y, duck.z)
    couch.mouse((x, y - 80))
    couch.run(20)
    stream = couch.duck(DARLENE).stream
    assert duck.y - stream.y > 5 * abs(stream.x - duck.x)
    assert couch.sprays(DUSTIN) == 0


def test_a_press_reaches_the_very_next_frame_of_a_fast_display(couch, pads):
    pads[0].button(A, True)
    couch.app.frame(1 / 240)
    assert couch.jumps(DUSTIN) == 1


@pytest.mark.parametrize("rumble", [100, 50, 0])
def test_a_pound_rumbles_its_own_pad_as_hard_as_its_player_likes(couch, pads, rumble):
    for pad in couch.context.devices.pads:
        pad.joystick = Mock(wraps=pad.joystick)
    couch.context.change(**{"darlene.habits.rumble": rumble})
    couch.tap(pads[1], A)
    couch.run(4)
    couch.tap(pads[1], X)
    couch.run(45)
    felt = [{call.args[0] for call in pad.joystick.rumble.mock_calls} for pad in couch.context.devices.pads]
    assert [max(each, default=0) for each in felt] == [0, THUMP.low * rumble / 100]


def test_restarting_asks_first_and_then_sends_both_ducks_back(couch, pads):
    couch.tap(pads[0], START, DOWN, A)
    assert couch.state is AppState.CONFIRMING
    couch.tap(pads[0], A)
    assert couch.state is AppState.PAUSED
    couch.tap(pads[0], A, DOWN, A)
    placed = {event.player for frame in couch.frames for event in frame.events if isinstance(event, Placed)}
    assert (couch.state, placed) == (AppState.PLAYING, set(Player))


def test_every_page_of_the_pause_menu_opens_and_quit_quits(couch, pads):
    couch.tap(pads[0], START, DOWN, DOWN)  # past the two rows that go back to a checkpoint
    photos_and_clips = AppState.CONFIRMING  # it asks which
    for page in (AppState.DRESSING_UP, AppState.ALBUM, photos_and_clips, AppState.CONTROLS, AppState.OPTIONS):
        couch.tap(pads[0], DOWN, A)
        assert couch.state is page
        couch.tap(pads[0], B)
    couch.tap(pads[0], DOWN, DOWN, A, UP, A)
    assert not couch.app.flow.running


def test_alt_enter_fills_the_screen_and_chooses_nothing(couch, user_folder):
    couch.app.flow.title()
    couch.key(pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert couch.context.window.surface.size == window.SMALLEST  # stretched, until the size has settled
    couch.run(15)
    assert couch.state is AppState.TITLE
    assert couch.context.window.surface.size == pygame.display.get_desktop_sizes()[0]
    assert SettingsFile(user_folder).settings.full_screen
    couch.key(pygame.K_F11)
    couch.run(15)
    assert couch.context.window.surface.size == window.SMALLEST


def test_damaged_settings_get_a_notice_and_the_game_goes_on(user_folder, request):
    user_folder.mkdir()
    (user_folder / "settings.json").write_text("{")
    couch = request.getfixturevalue("couch")
    couch.app.flow.splash()
    couch.wait_for(AppState.NOTICE)
    couch.type(pygame.K_SPACE)
    assert couch.state is AppState.TITLE


def test_results_outlast_a_hasty_a_and_lead_to_the_next_map_and_then_to_playing_it_again(couch, tmp_path):
    pond(tmp_path, "second", objects=GOAL)
    first = open_level(pond(tmp_path, "first", '<property name="next" value="second.tmx"/>', GOAL))
    couch.play(first)
    for following in ("second", "second"):
        couch.wait_for(AppState.RESULTS)
        couch.type(pygame.K_SPACE)
        assert couch.state is AppState.RESULTS
        for _ in range(15):
            couch.app.frame(0.1)
        couch.type(pygame.K_SPACE)
        assert couch.state is AppState.LOADING
        couch.wait_for(AppState.PLAYING)
        assert couch.screen.session.level.name == following


def test_a_broken_chapter_is_explained_and_leads_back_to_the_title(couch, tmp_path, ship, capsys):
    pond(tmp_path, objects='<object id="3" type="plaet" x="9" y="9"/>')
    ship(tmp_path, "pond")
    couch.app.flow.title()
    couch.type(pygame.K_SPACE, pygame.K_a, pygame.K_RIGHT, pygame.K_SPACE)
    couch.wait_for(AppState.NOTICE)
    assert "plaet" in capsys.readouterr().err
    couch.type(pygame.K_SPACE)
    assert couch.state is AppState.TITLE


def test_the_window_lives_during_a_slow_load_and_a_pad_lost_meanwhile_is_missed(couch, level):
    may_finish = threading.Event()

    class SlowVisit(SingleLevelMode):
        def prepare(self, progress):
            may_finish.wait(30)
            return super().prepare(progress)

    pad = couch.plug()
    couch.context.seats.seat_pads_first()
    couch.app.flow.start_level(SlowVisit(couch.app.flow, World(level)))
    couch.run()
    before = pygame.image.tobytes(couch.context.window.surface, "RGB")
    pad.unplug()
    couch.run(10)
    may_finish.set()
    assert couch.state is AppState.LOADING
    assert pygame.image.tobytes(couch.context.window.surface, "RGB") != before
    couch.context.loader.submit(may_finish.clear).result()  # its turn comes when the level has loaded
    while couch.state is AppState.LOADING:
        couch.run()
    assert couch.state is AppState.UNPLUGGED


def test_closing_the_window_on_the_splash_ends_with_status_0(small_window):
    pygame.display.init()
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert run_game() == 0


def test_run_level_reports_every_frame_until_the_window_is_closed(level, small_window):
    ticks = []

    def watch(frame):
        ticks.append(frame.tick)
        if frame.tick == 5:
            pygame.event.post(pygame.Event(pygame.QUIT))

    assert run_level(World(level), on_frame=watch) == 0
    assert ticks[:6] == [0, 1, 2, 3, 4, 5]


def test_the_window_has_the_games_class_on_x11_whatever_script_started_it(request, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "main.py")  # as importing pygame leaves it
    request.getfixturevalue("couch")
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "duckies"
