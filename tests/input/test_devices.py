import math

import pygame
import pytest

from game.core.command import AT_REST, Button, Player
from game.input.bindings import Control
from game.input.device import Press
from game.input.devices import Devices, PadPlugged, PadUnplugged
from game.input.glyphs import Action, GlyphSet, label
from game.input.lineup import Column, LineUp
from game.input.pad import glyphs_of
from game.input.seats import Seats
from game.tools.virtual_pad import LEFT_X, LEFT_Y, RIGHT_X, RT, A, VirtualPad, X, key_event


class Desk:
    """Devices with no game behind them."""

    def __init__(self):
        pygame.display.init()
        self.devices = Devices()
        self.virtual = []

    def poll(self):
        return [news for event in pygame.event.get() if (news := self.devices.read(event))]

    def plug(self):
        self.virtual.append(VirtualPad())
        self.poll()
        return self.virtual[-1], self.devices.pads[-1]

    def key(self, key, down=True):
        return self.devices.read(key_event(key, down))


@pytest.fixture
def desk():
    desk = Desk()
    yield desk
    for pad in desk.virtual:
        pad.unplug()
    desk.poll()
    desk.devices.close()


def test_a_press_comes_once_after_devices_have_been_closed_and_opened_again(desk):
    desk.devices.close()
    desk.devices = Devices()
    hand, _ = desk.plug()
    hand.button(A, True)
    assert len(desk.poll()) == 1


def test_a_resting_stick_is_still_and_a_slight_diagonal_keeps_its_angle(desk):
    hand, pad = desk.plug()
    hand.stick(0.13, -0.13)
    desk.poll()
    assert pad.command() == AT_REST
    hand.stick(0.6, 0.1)
    desk.poll()
    x, y = pad.command().move
    assert math.atan2(y, x) == pytest.approx(math.atan2(0.1, 0.6), abs=0.02)
    assert 0.4 < math.hypot(x, y) < 0.7


def test_the_trigger_sprays_and_the_right_stick_aims(desk):
    hand, pad = desk.plug()
    hand.axis(RT, 1)
    hand.axis(RIGHT_X, -1)
    desk.poll()
    command = pad.command()
    assert command.holds(Button.SPRAY)
    assert (command.aim_x, command.aim_y, command.is_moving) == (-127, 0, False)


def test_keys_ramp_through_a_walk_to_a_run_and_keep_it_round_a_turn(desk):
    desk.key(pygame.K_d)
    tilts = [desk.devices.left.command().tilt for _ in range(25)]
    assert tilts == sorted(tilts)
    assert max(tilts[:5]) < 0.7
    assert tilts[-1] == 1
    desk.key(pygame.K_d, down=False)
    assert desk.devices.left.command() == AT_REST
    desk.key(pygame.K_w)
    assert desk.devices.left.command().tilt > 0.7


def test_a_tap_between_two_ticks_is_not_lost(desk):
    desk.key(pygame.K_SPACE)
    desk.key(pygame.K_SPACE, down=False)
    assert [desk.devices.left.command().holds(Button.JUMP) for _ in range(2)] == [True, False]


def test_nor_is_letting_go_and_pressing_again(desk):
    desk.key(pygame.K_SPACE)
    desk.devices.left.command()
    desk.key(pygame.K_SPACE, down=False)
    desk.key(pygame.K_SPACE)
    assert [desk.devices.left.command().holds(Button.JUMP) for _ in range(3)] == [False, True, True]


def test_the_mouse_aims_from_the_duck_but_the_spray_key_goes_ahead(desk):
    desk.devices.point_at((400, 100))
    desk.devices.read(pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(400, 100)))
    command = desk.devices.left.command(duck_on_screen=(400, 300))
    assert (command.holds(Button.SPRAY), command.aim_x, command.aim_y) == (True, 0, -127)
    desk.devices.read(pygame.Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(400, 100)))
    assert desk.devices.left.command(duck_on_screen=(400, 300)) == AT_REST
    desk.key(pygame.K_f)
    command = desk.devices.left.command(duck_on_screen=(400, 300))
    assert (command.holds(Button.SPRAY), command.is_aiming) == (True, False)


def test_wasd_keeps_its_place_on_a_french_keyboard(desk):
    press = desk.devices.read(pygame.Event(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0))
    assert press.control is Control.UP


def test_a_dropped_button_stays_up_until_it_is_pressed_again(desk):
    hand, pad = desk.plug()
    hand.button(X, True)
    hand.axis(RT, 0.8)
    desk.poll()
    desk.devices.drop_buttons()
    hand.axis(RT, 1)
    desk.poll()
    assert pad.command() == AT_REST
    for value in (-1, 1):
        hand.axis(RT, value)
        desk.poll()
    assert pad.command().buttons == Button.SPRAY


def test_a_held_stick_steps_a_menu_once_and_then_repeats(desk):
    hand, pad = desk.plug()
    presses = []
    for y in (0.7, 0.5, 0.9):
        hand.axis(LEFT_Y, y)
        presses += desk.poll()
    assert presses == [Press(pad, Control.DOWN)]
    assert desk.devices.repeat(0.2) is None
    assert desk.devices.repeat(0.3) == Press(pad, Control.DOWN, repeated=True)
    hand.axis(LEFT_Y, 0)
    desk.poll()
    assert desk.devices.repeat(1) is None


def test_twin_pads_stay_apart_when_the_first_is_replugged(desk):
    first_hand, first = desk.plug()
    second_hand, second = desk.plug()
    first_hand.unplug()
    assert desk.poll() == [PadUnplugged(first)]
    desk.virtual.append(third_hand := VirtualPad())
    (news,) = desk.poll()
    assert isinstance(news, PadPlugged)
    assert news.pad.name == "Pad 1"
    second_hand.axis(LEFT_X, 1)
    third_hand.button(A, True)
    desk.poll()
    assert (second.command().move_x, second.command().buttons) == (127, 0)
    assert (news.pad.command().move_x, news.pad.command().buttons) == (0, Button.JUMP)


def test_a_spare_pad_takes_the_keyboard_seat_that_was_let_go(desk):
    seats = Seats(desk.devices)
    seats.seat_pads_first()
    assert seats.glyphs() == {Player.DUSTIN: GlyphSet.KEYBOARD_LEFT, Player.DARLENE: GlyphSet.KEYBOARD_RIGHT}
    assert seats.take_over(desk.key(pygame.K_w)) is None
    _, pad = desk.plug()
    assert seats.take_over(Press(pad, Control.JUMP)) is Player.DARLENE
    assert seats.glyphs() == {Player.DUSTIN: GlyphSet.KEYBOARD, Player.DARLENE: GlyphSet.XBOX}


def test_nobody_takes_a_seat_from_a_pad(desk):
    pads = [desk.plug()[1] for _ in range(3)]
    seats = Seats(desk.devices)
    seats.seat_pads_first()
    assert seats.take_over(Press(pads[2], Control.JUMP)) is None
    assert seats.take_over(desk.key(pygame.K_w)) is None
    assert [seats[player] for player in Player] == pads[:2]


def test_boxes_stack_in_a_column_and_a_pair_needs_exactly_one_under_each_duck(desk):
    _, pad = desk.plug()
    left, right = desk.devices.left, desk.devices.right
    line_up = LineUp()
    line_up.keep_to(desk.devices)
    for device, step in ((left, -1), (pad, -1), (right, 1)):
        assert line_up.push(device, step)
    assert not line_up.push(right, 1)
    assert line_up.column(Column.DUSTIN) == [left, pad]
    assert line_up.pair is None
    line_up.push(left, 1)
    assert line_up.pair == (pad, right)


@pytest.mark.parametrize(
    ("name", "guid", "glyphs"),
    [
        ("Xbox Series X Controller", "030000005e040000120b000009050000", GlyphSet.XBOX),
        ("DualSense Wireless Controller", "0" * 32, GlyphSet.PLAYSTATION),
        ("Wireless Controller", "030000004c050000cc09000011810000", GlyphSet.PLAYSTATION),
        ("Pro Controller", "050000007e0500000920000001000000", GlyphSet.NINTENDO),
        ("", "0" * 32, GlyphSet.XBOX),
    ],
)
def test_glyphs_follow_the_make_of_the_pad(name, guid, glyphs):
    assert glyphs_of(name, guid) is glyphs


def test_no_two_buttons_of_a_device_share_a_label():
    buttons = [action for action in Action if action is not Action.AIM]
    for glyphs in GlyphSet:
        assert len({label(glyphs, action) for action in buttons}) == len(buttons)
