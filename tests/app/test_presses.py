"""A press means what the player meant, on whatever pad it is made."""

import os

import pygame
import pytest

from game.app.navigation.states import AppState
from game.app.screens.dialogs import Notice
from game.core.command import Player
from game.core.moves import MoveState
from game.input import bindings
from game.input.bindings import Control
from game.input.glyphs import GlyphSet, label
from game.sim.registry import open_level
from game.tools.virtual_pad import DOWN, LEFT, RIGHT, START, A, B, Y
from tests.support.pond import pond

DUSTIN, DARLENE = Player
RB = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER


@pytest.fixture(autouse=True)
def blind(couch, monkeypatch):
    monkeypatch.setattr(couch.app, "frame", couch.app.update)


@pytest.fixture
def level(tmp_path):
    return open_level(pond(tmp_path))


@pytest.fixture
def pads(couch, level):
    """Two players, who have each pressed something of their own."""
    pads = couch.plug(), couch.plug()
    couch.play(level)
    couch.tap(pads[0], B)
    couch.run(10)
    return pads


def seated(couch):
    return [couch.context.seats[player].id for player in Player]


@pytest.mark.parametrize("button", [A, B, START, DOWN])
def test_the_partners_late_press_does_nothing_in_the_pause_menu(couch, pads, button):
    couch.tap(pads[0], START)
    couch.run(6)
    pads[1].button(button, True)
    couch.run(60)
    assert (couch.state, couch.screen.menu.selected) == (AppState.PAUSED, 0)
    pads[1].button(button, False)
    couch.run()
    couch.tap(pads[1], A)
    assert couch.state is AppState.PLAYING


def test_hammering_is_ignored_for_a_while_but_not_for_ever(couch, pads):
    couch.tap(pads[0], START)
    taps = 0
    while couch.state is AppState.PAUSED and taps < 20:
        couch.run(10)
        couch.tap(pads[1], A)
        taps += 1
    assert taps == 8


def test_whoever_paused_can_use_the_menu_or_close_it_at_once(couch, pads):
    couch.tap(pads[0], START, START)
    assert couch.state is AppState.PLAYING
    couch.tap(pads[0], START, DOWN, A)
    assert couch.state is AppState.CONFIRMING


def test_a_spraying_mouse_and_a_shared_keyboard_choose_nothing_either(couch, level):
    couch.play(level)
    couch.type(pygame.K_ESCAPE)
    couch.app.screens.draw(couch.context.window.surface)
    couch.type(pygame.K_s, pygame.K_SPACE, pygame.K_RETURN)
    couch.click(couch.screen.menu.rects[0].center)
    assert couch.state is AppState.PAUSED


def test_a_notice_over_play_outlasts_a_jump(couch, pads):
    couch.app.flow.open(Notice(couch.context, "News", "Read me."))
    couch.tap(pads[0], A)
    assert couch.state is AppState.NOTICE


def test_an_interact_as_the_partners_pad_drops_out_does_not_call_the_bot(couch, pads):
    pads[0].unplug()
    couch.run(6)
    couch.tap(pads[1], Y)
    assert couch.state is AppState.UNPLUGGED


def test_pads_of_two_models_go_back_to_their_own_ducks(couch, level):
    pads = couch.plug(model="Red"), couch.plug(model="Blue")
    couch.play(level)
    for pad in pads:
        pad.unplug()
    couch.run()
    blue, red = couch.plug(model="Blue"), couch.plug(model="Red")
    couch.run()
    assert (couch.state, seated(couch)) == (AppState.PLAYING, [red.id, blue.id])


@pytest.mark.parametrize("both_are_back", [True, False])
def test_the_players_of_two_pads_of_one_model_are_asked_and_keep_their_bindings(couch, pads, both_are_back):
    couch.context.change(**{"darlene.habits.buttons": {Control.JUMP: "rightshoulder"}})
    for pad in pads:
        pad.unplug()
    couch.run()
    hers, his = couch.plug(), couch.plug() if both_are_back else None
    couch.tap(hers, LEFT)  # before the question can have been read
    couch.run(30)
    couch.tap(hers, A)
    assert couch.context.seats.empty == list(Player)
    couch.tap(hers, RIGHT)
    his = his or couch.plug()
    couch.run()
    couch.tap(hers, RB)
    assert (seated(couch), couch.jumps(DARLENE)) == ([his.id, hers.id], 1)


def tap_twice_reported(couch, copies, *buttons, lag=0):
    for button in buttons:
        for down in (True, False):
            copies[0].button(button, down)
            couch.run(lag)
            copies[1].button(button, down)
            couch.run(3)


@pytest.mark.parametrize("lag", [0, 2])
def test_a_pad_that_is_reported_twice_acts_once_from_the_title_to_the_pause_menu(couch, tmp_path, ship, lag):
    pond(tmp_path)
    ship(tmp_path, "pond")
    copies = couch.plug(), couch.plug()
    couch.app.flow.title()
    tap_twice_reported(couch, copies, A, A, LEFT, lag=lag)
    assert len(couch.screen.boxes) == 3
    tap_twice_reported(couch, copies[::-1], A, lag=lag)
    couch.wait_for(AppState.PLAYING)
    tap_twice_reported(couch, copies[::-1], START, DOWN, lag=lag)
    assert (couch.state, couch.screen.menu.selected) == (AppState.PAUSED, 1)
    assert couch.context.seats.bots_duck is DARLENE


def test_two_players_who_begin_with_the_same_press_are_still_two(couch, level):
    pads = couch.plug(), couch.plug()
    couch.app.flow.title()
    tap_twice_reported(couch, pads, DOWN)
    couch.tap(pads[0], DOWN)
    couch.run(6)
    assert len(couch.context.devices.pads) == 2


def test_two_players_may_jump_together_from_the_start(couch, level):
    pads = couch.plug(), couch.plug()
    couch.play(level)
    tap_twice_reported(couch, pads, A)
    assert [couch.jumps(player) for player in Player] == [1, 1]


@pytest.mark.parametrize("pull", [(1, -1), (-0.9, -0.4, 0, 0.5, 1, 0.4, 0, -0.7, -1)])
def test_one_pull_of_a_trigger_that_first_reads_zero_teaches_the_trigger_alone(couch, level, pull):
    couch.app.flow.title()
    pad = couch.plug(is_known=False)
    couch.tap(pad, 0, 0, 1, 2, 3)
    for value in pull:
        pad.axis(5, value)
        couch.run()
    assert couch.screen.lesson.left[0] == "start"
    couch.tap(pad, 9)
    for axis, value in ((0, 1), (0, 0), (1, 1), (1, 0)):
        pad.axis(axis, value)
        couch.run()
    couch.tap(pad, 0, 0, 0)
    assert list(couch.context.settings.pads.values()) == [
        "a:b0,b:b1,x:b2,y:b3,righttrigger:a5,start:b9,leftx:a0,lefty:a1"
    ]
    pad.unplug()
    couch.run()
    pad = couch.plug(is_known=False)
    couch.play(level)
    pad.axis(5, 1)
    couch.run(3)
    assert couch.sprays(DUSTIN) == 1


def test_two_players_with_a_joy_con_each_spray_with_the_right_shoulder(couch, level):
    pads = [couch.plug(model=f"Nintendo Switch Joy-Con ({side})", axes=2) for side in "LR"]
    couch.play(level)
    for pad in pads:
        couch.tap(pad, RB)
        couch.run(6)
    assert [couch.sprays(player) for player in Player] == [1, 1]
    assert [label(glyphs, "spray") for glyphs in couch.context.seats.glyphs().values()] == ["SR", "SR"]
    assert os.environ["SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS"] == "0"


def test_a_binding_on_the_right_shoulder_leaves_a_pad_with_no_trigger_a_way_to_spray(couch, level):
    couch.context.change(**{"dustin.habits.buttons": {Control.JUMP: "rightshoulder"}})
    small, full = couch.plug(model="Retro", axes=2), couch.plug()
    couch.play(level)
    couch.tap(small, RB, pygame.CONTROLLER_BUTTON_LEFTSTICK)
    couch.run(6)
    couch.tap(full, RB)
    assert (couch.jumps(DUSTIN), couch.sprays(DUSTIN), couch.sprays(DARLENE)) == (1, 1, 0)


def test_a_pad_with_one_stick_paddles_though_its_player_swaps_sticks(couch, level):
    couch.context.change(**{"dustin.habits.swap_sticks": True})
    pad = couch.plug(model="Retro", axes=2)
    couch.play(level)
    pad.stick(1, 0)
    assert couch.movers() == {DUSTIN}


def test_sdl_is_asked_for_rumble_over_bluetooth():
    assert [os.environ[f"SDL_JOYSTICK_HIDAPI_{pad}_RUMBLE"] for pad in ("PS4", "PS5")] == ["1", "1"]


@pytest.mark.parametrize("keys", [(pygame.K_c, pygame.K_p), (pygame.K_LSHIFT, pygame.K_RSHIFT)])
def test_prompts_name_no_shift_and_no_f_key_but_shift_still_crouches(couch, level, keys):
    couch.play(level)
    for key in keys:
        couch.key(key)
    assert [couch.duck(player).state for player in Player] == [MoveState.CROUCHING] * 2
    shown = [label(glyphs, action) for action in ("crouch", "note") for glyphs in couch.context.seats.glyphs().values()]
    assert shown == ["C", "P", "8", "9"]
    couch.type(pygame.K_8, pygame.K_9)
    assert couch.app.flow.playtest.pending_notes.keys() == set(Player)


def test_prompts_follow_a_change_to_a_french_keyboard(couch, monkeypatch):
    """No driver without a display has another keymap, so SDL's is stood in for."""
    us = pygame.key.ScancodeWrapper(range(512))
    swaps = dict(zip(b"aqzw", b"qawz", strict=True))
    french = {key: us[swaps.get(key, key)] for key in range(0x250)}
    assert label(GlyphSet.KEYBOARD, "quack") == "Q"
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: french)
    couch.app.read(pygame.Event(pygame.KEYMAPCHANGED))
    shown = label(GlyphSet.KEYBOARD, "quack"), label(GlyphSet.KEYBOARD, "move")
    bindings.key_caps.cache_clear()
    assert shown == ("A", "Z\tQ\tS\tD")
