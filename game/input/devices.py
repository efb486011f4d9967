"""Tracks every device that is plugged in, from pygame's events."""

import itertools
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from game.core.command import Vec
from game.core.i18n import phrase
from game.input.bindings import DIRECTIONS, Changes, key_caps, key_source
from game.input.device import Device, Press, RawPress
from game.input.duplicate_pads import DuplicatePads
from game.input.glyphs import GlyphSet
from game.input.keyboard import KeyboardHalf
from game.input.pad import KnownPad, Pad, TaughtPad
from game.input.sdl_mapping import parse_wiring

REPEAT_AFTER = 0.4  # seconds that a direction is held before a menu starts to step by itself
REPEAT_EVERY = 0.11

_WHEEL = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)  # these cannot be held
_PAD_EVENTS = frozenset(
    {
        pygame.CONTROLLERBUTTONDOWN,
        pygame.CONTROLLERBUTTONUP,
        pygame.CONTROLLERAXISMOTION,
        pygame.JOYBUTTONDOWN,
        pygame.JOYBUTTONUP,
        pygame.JOYAXISMOTION,
        pygame.JOYHATMOTION,
    }
)


@dataclass(frozen=True)
class PadPlugged:
    pad: Pad


@dataclass(frozen=True)
class PadUnplugged:
    pad: Pad


@dataclass(frozen=True)
class UnmappedPadPress:
    """A button has been pressed on a pad that nobody has a mapping for."""

    joystick: JoystickType


DeviceEvent: TypeAlias = Press | RawPress | PadPlugged | PadUnplugged | UnmappedPadPress


class Mode(Enum):
    MENU = auto()
    PLAY = auto()  # each player's bindings and toggles hold
    CATCH = auto()  # whatever goes down is reported as a `RawPress`, and does nothing


class Devices:
    def __init__(self, taught: Mapping[str, str] = {}, *, pair_joy_cons: bool = False) -> None:
        """Open the devices. `taught` has the mappings of pads that SDL does not know, by GUID."""
        # Buttons are read by position and not by label, so that a Nintendo pad jumps with the same thumb movement as
        # any other.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", str(int(pair_joy_cons)))
        # Without these, PlayStation pads do not rumble over Bluetooth.
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1")
        pygame.joystick.init()
        controller.init()
        key_caps.cache_clear()
        self.mode = Mode.MENU
        self.left = KeyboardHalf(phrase("Keyboard"), GlyphSet.KEYBOARD)
        self.right = KeyboardHalf(phrase("Arrow keys"), GlyphSet.KEYBOARD_RIGHT)
        self.strangers: dict[int, JoystickType] = {}
        self._taught = taught
        self._pads: dict[int, Pad] = {}
        self._duplicates = DuplicatePads()
        self._last_was_for_play = False  # the latest press on a pad
        for index in range(pygame.joystick.get_count()):
            self._open(index)
        self.last_used: Device = next(iter(self))  # whose glyphs the menus show
        self._repeating: Press | None = None
        self._repeat_in = 0.0

    def __iter__(self) -> Iterator[Device]:
        return iter((*self.pads, self.left, self.right))

    @property
    def pads(self) -> list[Pad]:
        """The pads in the order they were plugged in, without duplicates."""
        return [pad for pad in self._pads.values() if pad not in self._duplicates.copies]

    def read(self, event: pygame.Event) -> DeviceEvent | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._noted(self._pressed([key_source(event)], self.left, self.right))
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL:
                news = self._pressed([f"mouse {event.button}"], self.left, self.right)
                return news if isinstance(news, RawPress) else None  # or clicking the window would claim a seat
            case pygame.KEYUP | pygame.MOUSEBUTTONUP:
                for half in (self.left, self.right):
                    half.release(key_source(event) if event.type == pygame.KEYUP else f"mouse {event.button}")
            case pygame.KEYMAPCHANGED:
                key_caps.cache_clear()
            case kind if kind in _PAD_EVENTS:
                if pad := self._pads.get(event.instance_id):
                    return self._read_pad(pad, pad.read(event))
                if kind == pygame.JOYBUTTONDOWN and event.instance_id in self.strangers:
                    return UnmappedPadPress(self.strangers[event.instance_id])
            case pygame.CONTROLLERDEVICEADDED | pygame.JOYDEVICEADDED:
                if pad := self._open(event.device_index):
                    self.last_used = pad
                    return PadPlugged(pad)
            case pygame.JOYDEVICEREMOVED:
                if joystick := self.strangers.pop(event.instance_id, None):
                    joystick.quit()
                elif pad := self._pads.get(event.instance_id):
                    self._let_go_of(pad)
                    pad.close()
                    return PadUnplugged(pad)
        return None

    def rebind_keys(self, left: Changes, right: Changes) -> None:
        for half, its, others in ((self.left, left, right), (self.right, right, left)):
            half.rebind(its)
            half.give_way(others)

    def teach(self, taught: Mapping[str, str]) -> list[PadPlugged | PadUnplugged]:
        """Use a new set of mappings. Pads that now have one count as plugged in, and those that lost theirs as
        unplugged.
        """
        if taught == self._taught:
            return []
        self._taught, news = taught, list[PadPlugged | PadUnplugged]()
        for pad in list(self._pads.values()):
            if isinstance(pad, TaughtPad) and pad.joystick.get_guid() not in taught:
                self._let_go_of(pad)
                self.strangers[pad.id] = pad.joystick
                news.append(PadUnplugged(pad))
        for joystick in list(self.strangers.values()):
            if known := self._open_mapped(joystick):
                self.last_used = known
                news.append(PadPlugged(known))
        return news

    def point_at(self, pointer: Vec) -> None:
        self.left.pointer = self.right.pointer = pointer

    def update(self, dt: float) -> list[PadPlugged]:
        """Return the pads that were wrongly taken for duplicates, and now come back. Call it once a frame."""
        return [PadPlugged(pad) for pad in self._duplicates.update(dt)]

    def repeat(self, dt: float) -> Press | None:
        """Return the direction last pressed again at intervals, for as long as it is held."""
        press = self._repeating
        if not press or not press.device.holds(press.control):
            return None
        self._repeat_in -= dt
        if self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_EVERY
        return press

    def stop_repeating(self) -> None:
        self._repeating = None

    def drop_buttons(self) -> None:
        self.stop_repeating()
        for device in self:
            device.drop_buttons()

    def drop_everything(self) -> None:
        for device in self:
            device.drop_everything()

    def close(self) -> None:
        for pad in self._pads.values():
            pad.close()
        for joystick in self.strangers.values():
            joystick.quit()
        controller.quit()  # pygame.quit does this only once in a process, and leaves it half alive after that
        pygame.joystick.quit()  # or SDL would send every press twice once controllers are started again

    def _read_pad(self, pad: Pad, sources: list[str]) -> Press | RawPress | PadUnplugged | None:
        """Handle the sources that went down on a pad. A pad that turns out to be a duplicate counts as unplugged."""
        if not sources:
            return None
        original = self._duplicates.hear(pad, sources[0], self._pads.values())
        if pad in self._duplicates.copies:
            return None
        is_for_play = self.mode is Mode.PLAY and sources[0] != "start"
        if original and original not in self._duplicates.copies:
            # Two players may well jump together, and nothing is lost by believing them.
            are_players = pad.is_seated and original.is_seated and is_for_play and self._last_was_for_play
            if not are_players:
                copy, kept = (original, pad) if pad.is_seated and not original.is_seated else (pad, original)
                self._duplicates.copies[copy], self.last_used = kept, kept
                copy.drop_everything()
                return PadUnplugged(copy)
        self._last_was_for_play = is_for_play
        return self._noted(self._pressed(sources, pad))

    def _pressed(self, sources: list[str], *devices: Device) -> Press | RawPress | None:
        if self.mode is Mode.CATCH:
            return RawPress(devices[0], sources[0]) if sources else None
        presses = [device.press(source, in_play=self.mode is Mode.PLAY) for source in sources for device in devices]
        return next(filter(None, presses), None)

    def _noted(self, press: Press | RawPress | None) -> Press | RawPress | None:
        if isinstance(press, Press):
            self.last_used = press.device
            self._repeating = replace(press, repeated=True) if press.control in DIRECTIONS else None
            self._repeat_in = REPEAT_AFTER
        return press

    def _open(self, index: int) -> Pad | None:
        """Open a joystick as a Pad. Return None if it has no mapping, is open already, or has gone again."""
        try:
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() in self._pads:
                return None
            if not controller.is_controller(index):
                self.strangers[joystick.get_instance_id()] = joystick
                return self._open_mapped(joystick)
            pad = KnownPad(index, self._free_number())
        except (pygame.error, IndexError):
            return None
        self._pads[pad.id] = pad
        return pad

    def _open_mapped(self, stranger: JoystickType) -> Pad | None:
        if not (mapping := self._taught.get(stranger.get_guid())):
            return None
        pad = TaughtPad(stranger, self._free_number(), parse_wiring(mapping))
        self._pads[pad.id] = pad
        del self.strangers[pad.id]
        return pad

    def _free_number(self) -> int:
        taken = {pad.number for pad in self._pads.values()}
        return next(number for number in itertools.count(1) if number not in taken)

    def _let_go_of(self, pad: Pad) -> None:
        del self._pads[pad.id]
        self._duplicates.forget(pad)
        pad.drop_everything()
        if self.last_used is pad:
            self.last_used = next(iter(self))
