"""A gamepad that SDL takes for real: it sends the same events as hardware, hot-plug included.

Start pygame's joystick module first. With no focused window, set SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1.
"""

import ctypes

import pygame

from game.app.sdl import library as _sdl

_sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
_UNKNOWN, _GAME_CONTROLLER, _AXES, _BUTTONS = 0, 1, 6, 15

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")
START, BACK, LB = pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_LEFTSHOULDER
UP, DOWN, LEFT, RIGHT = (getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{name}") for name in ("UP", "DOWN", "LEFT", "RIGHT"))
LEFT_X, LEFT_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
RIGHT_X, RT = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_TRIGGERRIGHT


def key_event(key: int, down: bool = True, mod: int = 0) -> pygame.Event:
    return pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=key, mod=mod)


class _Description(ctypes.Structure):
    """The layout of SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "_")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, *, is_known: bool = True, model: str = "", axes: int = _AXES) -> None:
        """Plug a pad in. Unless it `is_known`, SDL has no mapping for it, and its d-pad is a hat.

        SDL keeps one mapping for each `model`. The first two `axes` are a stick, and the fifth and sixth the triggers.
        """
        kind = _GAME_CONTROLLER if is_known else _UNKNOWN
        description = _Description(1, kind, axes, _BUTTONS, not is_known, name=model.encode() or None)
        index = _sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._handle = ctypes.c_void_p(_sdl.SDL_JoystickOpen(index))
        self.id = _sdl.SDL_JoystickInstanceID(self._handle)

    def button(self, button: int, down: bool) -> None:
        """`button` is a pygame.CONTROLLER_BUTTON_* constant."""
        _sdl.SDL_JoystickSetVirtualButton(self._handle, button, down)

    def axis(self, axis: int, value: float) -> None:
        """`value` runs from -1 to 1; a trigger rests at -1."""
        _sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(round(value * 32767)))

    def hat(self, sides: int) -> None:
        """`sides` is a pygame.HAT_* constant."""
        _sdl.SDL_JoystickSetVirtualHat(self._handle, 0, sides)

    def stick(self, x: float, y: float) -> None:
        self.axis(LEFT_X, x)
        self.axis(LEFT_Y, y)

    def unplug(self) -> None:
        ids = [_sdl.SDL_JoystickGetDeviceInstanceID(i) for i in range(_sdl.SDL_NumJoysticks())]
        if self.id in ids:
            _sdl.SDL_JoystickDetachVirtual(ids.index(self.id))
