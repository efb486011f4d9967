"""Which key or button does what. Each is known by its name in SDL, which is its *source*."""

import functools
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, TypeAlias

import pygame
from msgspec import Meta, Struct, field

from game.core.command import Button


class Control(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    JUMP = auto()
    CROUCH = auto()
    SPRAY = auto()
    INTERACT = auto()
    QUACK = auto()
    PAUSE = auto()
    SWAP = auto()
    NOTE = auto()


DIRECTIONS = {Control.UP: (0, -1), Control.DOWN: (0, 1), Control.LEFT: (-1, 0), Control.RIGHT: (1, 0)}

BUTTONS = {
    Control.JUMP: Button.JUMP,
    Control.CROUCH: Button.CROUCH,
    Control.SPRAY: Button.SPRAY,
    Control.INTERACT: Button.INTERACT,
    Control.QUACK: Button.QUACK,
}

Changes: TypeAlias = dict[Control, str]  # where a player has moved controls to


@dataclass(frozen=True, eq=False)
class DefaultBindings:
    """The standard bindings of a kind of device. Menus always use these, so no rebinding can lock a player out of
    them.
    """

    movable: Mapping[Control, str]
    fixed: Mapping[str, Control]
    spare: Mapping[str, Control]  # second ways to do something, until either is bound anew

    def bound(self, changes: Changes) -> Changes:
        return {control: changes.get(control, source) for control, source in self.movable.items()}

    def meanings(self, changes: Changes) -> dict[str, Control]:
        spare = {source: control for source, control in self.spare.items() if control not in changes}
        return {**spare, **{source: control for control, source in self.bound(changes).items()}, **self.fixed}

    def with_binding(self, changes: Changes, control: Control, source: str) -> Changes:
        moved = changes | {control: source}
        return {control: source for control, source in moved.items() if source != self.movable[control]}


PAD = DefaultBindings(
    {
        Control.JUMP: "a",
        Control.CROUCH: "x",
        Control.SPRAY: "righttrigger",
        Control.INTERACT: "y",
        Control.QUACK: "b",
        Control.SWAP: "leftshoulder",
    },
    {**{f"dp{direction}": direction for direction in DIRECTIONS}, "start": Control.PAUSE, "back": Control.NOTE},
    {},
)
# Prompts name neither Shift, as five taps of it open Sticky Keys on Windows, nor an F key, which needs Fn on a laptop.
LEFT_KEYS = DefaultBindings(
    {
        Control.UP: "w",
        Control.LEFT: "a",
        Control.DOWN: "s",
        Control.RIGHT: "d",
        Control.JUMP: "space",
        Control.CROUCH: "c",
        Control.SPRAY: "f",
        Control.INTERACT: "e",
        Control.QUACK: "q",
        Control.SWAP: "tab",
    },
    {"escape": Control.PAUSE, "f8": Control.NOTE},
    {"mouse 1": Control.SPRAY, "left shift": Control.CROUCH, "8": Control.NOTE},
)
RIGHT_KEYS = DefaultBindings(
    {
        Control.UP: "up",
        Control.LEFT: "left",
        Control.DOWN: "down",
        Control.RIGHT: "right",
        Control.JUMP: "return",
        Control.CROUCH: "p",
        Control.SPRAY: "/",
        Control.INTERACT: "l",
        Control.QUACK: "k",
    },
    {"f9": Control.NOTE},
    {"enter": Control.JUMP, "right shift": Control.CROUCH, "9": Control.NOTE},
)
KEYBOARD = (LEFT_KEYS, RIGHT_KEYS)
RESERVED_KEYS = frozenset({*LEFT_KEYS.fixed, *RIGHT_KEYS.fixed, "f11"})

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "leftshoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rightshoulder",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "leftstick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rightstick",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpup",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpdown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpleft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpright",
}
PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: "leftx",
    pygame.CONTROLLER_AXIS_LEFTY: "lefty",
    pygame.CONTROLLER_AXIS_RIGHTX: "rightx",
    pygame.CONTROLLER_AXIS_RIGHTY: "righty",
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger",
}
TRIGGERS = ("lefttrigger", "righttrigger")
STICKS = (("leftx", "lefty"), ("rightx", "righty"))
FREE_PAD_SOURCES = frozenset({*PAD_BUTTONS.values(), *TRIGGERS} - PAD.fixed.keys())
_STAND_INS = ("rightshoulder", "lefttrigger", "righttrigger", "leftstick", "rightstick", "a", "b", "x", "y")

# Keys are bound by their place on a US keyboard, so that WASD keeps its shape on every layout.
_US_KEY_AT = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\\\;'`,./", pygame.KSCAN_MINUS)),
}
_SCANCODES = 512
_LATIN = range(0x21, 0x250)


def key_source(event: pygame.Event) -> str:
    """Return the source name of a key event, which is empty for a key that has no name."""
    return _US_KEY_AT.get(getattr(event, "scancode", 0)) or pygame.key.name(event.key)


@functools.cache
def key_caps() -> dict[str, str]:
    """Return what is printed on each key of this keyboard, by its source. Keyboards for other scripts show US letters
    too.
    """
    # Indexing this is pygame's only way to look a key up in SDL's keymap. It is typed for holding key states.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    places = {chr(key): scancode_of[key] for key in _LATIN}
    return {_US_KEY_AT[place]: letter for letter, place in places.items() if place in _US_KEY_AT}


def fitted(changes: Changes, parts: Collection[str]) -> Changes:
    """Adapt bindings to a pad that has only these parts. What is bound to a missing part moves to a free one."""
    moved = changes
    for control in BUTTONS:
        bound = PAD.bound(moved)
        if bound[control] not in parts:
            if free := [part for part in _STAND_INS if part in parts and part not in bound.values()]:
                moved = PAD.with_binding(moved, control, free[0])
            elif changes:  # the standard places may leave room
                return fitted({}, parts)
    return moved


def plain(name: str) -> str:
    """Return the name in lower case and without stray spaces. `folded` would turn the keys ² and ß into others."""
    return " ".join(name.split()).lower()


def tidied(layout: DefaultBindings, changes: Changes) -> Changes:
    """Normalise bindings from a file that may have been edited by hand. Raise ValueError for a control that cannot be
    moved.
    """
    if fixed := changes.keys() - layout.movable.keys():
        raise ValueError(f"{min(fixed)} cannot be rebound")
    return {control: plain(source) for control, source in changes.items()}


def check_for_clashes(*bound: Changes, reserved: frozenset[str] = frozenset()) -> None:
    sources = [source for each in bound for source in each.values()]
    for source in sources:
        if sources.count(source) > 1 or source in reserved:
            raise ValueError(f'"{source}" would do two things')


class PadSettings(Struct, frozen=True):
    """One player's settings for whatever device they hold."""

    buttons: Changes = field(default_factory=dict)  # of a pad
    dead_zone: Annotated[int, Meta(ge=0, le=50)] = 20  # percent of a stick's tilt
    rumble: Annotated[int, Meta(ge=0, le=100)] = 100  # percent
    swap_sticks: bool = False
    toggle_crouch: bool = False
    toggle_spray: bool = False

    def __post_init__(self) -> None:
        self.buttons.update(tidied(PAD, self.buttons))
        if strange := set(self.buttons.values()) - FREE_PAD_SOURCES:
            raise ValueError(f'"{min(strange)}" is not one of {", ".join(sorted(FREE_PAD_SOURCES))}')
        check_for_clashes(PAD.bound(self.buttons))

    def toggles(self, control: Control) -> bool:
        return (self.toggle_crouch and control is Control.CROUCH) or (self.toggle_spray and control is Control.SPRAY)
