"""Every option, set as a player sets it and then seen at work."""

import os
import subprocess
import sys

import pygame
import pytest

from game.app import window
from game.app.navigation.states import AppState
from game.app.options.entries import ButtonEntry, Setting
from game.app.settings import Settings, SettingsFile
from game.core.command import Player
from game.core.events import Placed
from game.core.moves import MoveState
from game.input.bindings import Control
from game.input.glyphs import label
from game.sim.registry import open_level
from game.tools.virtual_pad import DOWN, LEFT, RIGHT, RIGHT_X, RT, START, A, B, X, Y
from tests.support.pond import pond

DUSTIN, DARLENE = Player
RB = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER


@pytest.fixture
def level(tmp_path):
    return open_level(pond(tmp_path))


@pytest.fixture
def pads(couch, level):
    pads = couch.plug(), couch.plug()
    couch.play(level)
    return pads


@pytest.fixture
def blind(couch, monkeypatch):
    """Play is stepped and not drawn."""
    monkeypatch.setattr(couch.app, "frame", couch.app.update)


def go_to(couch, pad, *labels):
    couch.tap(pad, START)
    couch.point_out(pad, "Options", *labels)


def resume(couch, pad):
    while couch.state is not AppState.PLAYING:
        couch.tap(pad, B)


def leaves(value, path=""):
    if not hasattr(value, "__struct_fields__"):
        return {path[1:]: value}
    return {k: v for name in value.__struct_fields__ for k, v in leaves(getattr(value, name), f"{path}.{name}").items()}


def test_a_pad_alone_changes_every_setting_and_all_are_remembered(couch, blind, user_folder):
    pad = couch.plug()
    couch.app.flow.title()
    couch.point_out(pad, "Options", "Sound")

    def change_all():
        for entry in couch.screen.page.entries:
            if isinstance(entry, Setting) and entry.path != "language":
                before = entry.value(couch.context)
                couch.tap(pad, RIGHT if before is False else LEFT)
            elif isinstance(entry, ButtonEntry) and not entry.shows and entry.label != "Reset":
                couch.tap(pad, A)
                change_all()
                couch.tap(pad, B)
            couch.tap(pad, DOWN)

    change_all()
    couch.point_out(pad, "Text and comfort", "Language")
    couch.tap(pad, RIGHT, B, B)
    assert couch.state is AppState.TITLE
    kept, usual = leaves(SettingsFile(user_folder).settings), leaves(Settings())
    tested_below = {"left_keys", "right_keys", "dustin.habits.buttons", "darlene.habits.buttons", "pads"}
    assert {path for path in kept if kept[path] == usual[path]} == {"format", *tested_below}


def test_the_mouse_slides_a_volume_and_steps_a_choice_both_ways(couch):
    couch.app.flow.title()
    couch.choose("Options")
    couch.choose("Sound")
    row = couch.screen.menu.rects[2]
    couch.click((row.centerx + 1, row.centery))
    couch.type(pygame.K_ESCAPE)
    couch.choose("Assists")
    row = couch.screen.menu.rects[2]
    for share in (0.57, 0.57, 0.95):
        couch.click((row.left + row.width * share, row.centery))
    assert (couch.context.settings.voices, couch.context.settings.speed) == (0, 90)


def test_a_rebound_button_is_one_players_alone_and_prompts_follow_it_but_menus_do_not(couch, blind, pads):
    go_to(couch, pads[1], "Controls", "Darlene's controls", "Pad buttons", "Jump")
    couch.tap(pads[1], A, RB)
    resume(couch, pads[1])
    for pad in pads:
        couch.tap(pad, A)
    assert [couch.jumps(player) for player in Player] == [1, 0]
    couch.tap(pads[1], RB)
    assert couch.jumps(DARLENE) == 1
    assert [label(glyphs, "jump") for glyphs in couch.context.seats.glyphs().values()] == ["A", "RB"]

    go_to(couch, pads[1], "Controls", "Darlene's controls", "Pad buttons", "Reset")
    couch.tap(pads[1], A, DOWN, A)
    assert couch.context.settings == Settings()


def test_a_button_that_is_taken_changes_places_only_if_the_player_agrees(couch, blind, pads):
    go_to(couch, pads[0], "Controls", "Dustin's controls", "Pad buttons", "Jump")
    couch.tap(pads[0], A, X)
    assert couch.state is AppState.CONFIRMING
    couch.tap(pads[0], B)
    assert couch.context.settings == Settings()
    couch.tap(pads[0], A)
    for pull in (1, -1):
        pads[0].axis(RT, pull)
        couch.run()
    couch.tap(pads[0], A)
    assert couch.context.settings.dustin.habits.buttons == {Control.JUMP: "righttrigger", Control.SPRAY: "a"}


def test_rebinding_refuses_what_is_fixed_and_gives_up_by_itself(couch, blind, pads):
    go_to(couch, pads[0], "Controls", "Dustin's controls", "Pad buttons", "Jump")
    couch.tap(pads[0], A, LEFT)
    couch.type(pygame.K_j)
    assert couch.state is AppState.REBINDING
    couch.wait_for(AppState.OPTIONS)
    couch.tap(pads[0], A, START)
    assert (couch.state, couch.context.settings) == (AppState.OPTIONS, Settings())


def test_keys_clash_across_both_halves_and_a_reset_leaves_no_clash(couch, blind, level):
    couch.play(level)
    couch.type(pygame.K_ESCAPE)
    for row in ("Options", "Controls", "Keyboard", "Right"):
        couch.choose(row)
    couch.type(pygame.K_k)
    couch.choose("Change places")
    couch.choose("Spray")
    couch.mouse((5, 5), button=pygame.BUTTON_RIGHT)
    couch.type(*[pygame.K_ESCAPE] * 4)
    couch.key(pygame.K_k)
    assert couch.movers() == {DUSTIN}
    couch.mouse((5, 5), button=pygame.BUTTON_RIGHT)
    assert couch.sprays(DUSTIN) == 1
    dustin, darlene = couch.context.seats.glyphs().values()
    assert (label(dustin, "move"), label(darlene, "quack")) == ("W\tA\tS\tK", "D")

    couch.type(pygame.K_ESCAPE)
    for row in ("Options", "Controls", "Keyboard", "Reset", "Reset"):
        couch.choose(row)
    assert couch.context.settings == Settings()


def test_dead_zone_and_swapped_sticks_are_each_players_own(couch, blind, pads):
    couch.context.change(**{"dustin.habits.dead_zone": 50, "darlene.habits.dead_zone": 5})
    for pad in pads:
        pad.stick(0.45, 0)
    assert couch.movers(40) == {DARLENE}
    couch.context.change(**{"dustin.habits.swap_sticks": True})
    for pad in pads:
        pad.stick(0, 0)
        pad.axis(RIGHT_X, 1)
    couch.run(90)
    assert couch.movers() == {DUSTIN}


def test_a_toggled_crouch_stays_until_the_next_press_but_not_after_a_pound(couch, blind, pads):
    couch.context.change(**{"dustin.habits.toggle_crouch": True})
    states = []
    for buttons in ([X], [X], [A, X]):
        for button in buttons:
            couch.tap(pads[0], button)
            couch.run(4)
        couch.run(80)
        states.append(couch.duck(DUSTIN).state)
    assert states == [MoveState.CROUCHING, MoveState.IDLE, MoveState.IDLE]
    assert any(frame.duck(DUSTIN).state is MoveState.POUNDING for frame in couch.frames)


def test_options_stay_with_a_lone_player_who_swaps_ducks(couch, blind, pads):
    couch.context.change(**{"dustin.habits.buttons": {Control.JUMP: "rightshoulder"}, "dustin.assists.lift": True})
    couch.tap(pads[0], pygame.CONTROLLER_BUTTON_LEFTSHOULDER, RB)
    couch.run(60)
    assert (couch.jumps(DARLENE), [bool(duck.lift) for duck in couch.frames[-1].ducks]) == (1, [False, True])


def test_an_assist_switched_on_in_the_pause_menu_holds_at_once(couch, blind, pads):
    go_to(couch, pads[1], "Assists", "Help for Darlene", "Bring me to my partner")
    couch.tap(pads[1], A)
    resume(couch, pads[1])
    pads[1].button(B, True)
    couch.run(60)
    assert [event for frame in couch.frames for event in frame.events if isinstance(event, Placed)] == [
        Placed(DARLENE, "lift")
    ]


def test_half_speed_takes_half_the_ticks(couch, blind, pads):
    couch.context.change(speed=50)
    before = couch.frames[-1].tick
    couch.run(100)
    assert couch.frames[-1].tick - before == pytest.approx(50, abs=1)


def test_the_window_takes_the_chosen_size_once_it_is_no_longer_full_screen(couch, blind):
    couch.app.flow.title()
    couch.context.change(full_screen=True, window=(800, 450))
    couch.context.change(full_screen=False)
    for _ in range(4):
        couch.app.frame(0.1)
    assert couch.context.window.surface.size == (800, 450)


def test_a_window_that_moves_under_a_resting_mouse_keeps_the_selection(couch):
    couch.app.flow.title()
    couch.run()
    motion = pygame.Event(pygame.MOUSEMOTION, pos=couch.screen.menu.rects[2].center, buttons=(0, 0, 0))
    couch.context.change(window=window.SMALLEST)
    for selected in (0, 2):
        couch.app.read(motion)
        assert couch.screen.menu.selected == selected
        for _ in range(11):
            couch.app.update(0.1)


def push(couch, pad, axis, to, rest=0):
    for value in (to, rest):
        pad.axis(axis, value)
        couch.run()


def lean(couch, pad, *sides):
    for side in sides:
        for value in (side, pygame.HAT_CENTERED):
            pad.hat(value)
            couch.run()


def test_an_unknown_pad_is_taught_once_and_then_plays(couch, blind, level):
    couch.app.flow.title()
    pad = couch.plug(is_known=False)
    pad.axis(5, -1)
    couch.run()
    assert not couch.context.devices.pads
    couch.tap(pad, 7)
    assert couch.state is AppState.PAD_GUIDE
    couch.tap(pad, 2, 2, 1, 3, 0)  # the second 2 is refused
    push(couch, pad, 5, 1, rest=-1)
    couch.tap(pad, 9, 2)  # moving cannot be skipped
    push(couch, pad, 0, 1)
    push(couch, pad, 1, -1)  # this one is wired upside down
    couch.tap(pad, 2)  # it has no right stick
    lean(couch, pad, pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT)
    couch.tap(pad, 4)
    assert (couch.state, couch.screen.menu.selected) == (AppState.TITLE, 0)
    lean(couch, pad, pygame.HAT_DOWN)
    assert couch.screen.menu.selected == 1

    couch.switch_off_and_on()
    pad = couch.plug(is_known=False)
    pad.axis(5, -1)
    couch.play(level)
    couch.tap(pad, 2)
    push(couch, pad, 5, 1, rest=-1)
    pad.axis(1, -1)
    couch.run(20)
    assert (couch.jumps(DUSTIN), couch.duck(DUSTIN).stream, couch.duck(DUSTIN).vy > 0) == (1, None, True)
    assert couch.sprays(DUSTIN)
    pad.axis(1, 0)
    couch.type(pygame.K_ESCAPE)
    for row in ("Options", "Controls", "Forget unknown pads", "Forget"):
        couch.choose(row)
    assert couch.state is AppState.UNPLUGGED


def test_a_pad_with_no_sticks_is_taught_by_its_d_pad(couch, blind):
    couch.app.flow.title()
    pad = couch.plug(is_known=False)
    couch.tap(pad, 0, 0, 1, 2, 3, 4, 5)
    lean(couch, pad, pygame.HAT_RIGHT, pygame.HAT_LEFT, pygame.HAT_DOWN, pygame.HAT_UP)
    couch.tap(pad, 0, 0)
    assert list(couch.context.settings.pads.values()) == [
        "a:b0,b:b1,x:b2,y:b3,righttrigger:b4,start:b5,dpright:h0.2,dpleft:h0.8,dpdown:h0.4,dpup:h0.1"
    ]


def test_the_guide_goes_when_its_pad_does(couch):
    couch.app.flow.title()
    pad = couch.plug(is_known=False)
    couch.tap(pad, Y, A)
    pad.unplug()
    couch.run()
    assert (couch.state, couch.context.settings) == (AppState.TITLE, Settings())


def test_a_mapping_in_the_environment_needs_no_guide():
    script = """
import pygame
from game.input.devices import Devices
from game.tools.virtual_pad import VirtualPad
pygame.display.init()
devices, pad = Devices(), VirtualPad(is_known=False)
for _ in range(2):
    news = [devices.read(event) for event in pygame.event.get()]
    pad.button(9, True)
print(pygame.joystick.Joystick(0).get_guid(), *(getattr(each, "control", type(each).__name__) for each in news if each))
"""

    def run(**more):
        return subprocess.check_output([sys.executable, "-c", script], env=os.environ | more, text=True).split()

    guid, heard = run()
    assert heard == "UnmappedPadPress"
    assert run(SDL_GAMECONTROLLERCONFIG=f"{guid},Odd pad,a:b9,") == [guid, "jump"]
