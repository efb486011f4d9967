"""What is written on the control that does each action, for each kind of device."""

from enum import Enum, StrEnum, auto
from typing import Self, TypeAlias

from msgspec import Struct

from game.core.i18n import phrase
from game.input.bindings import LEFT_KEYS, PAD, RIGHT_KEYS, Changes, Control, DefaultBindings, key_caps


class Action(StrEnum):
    MOVE = auto()
    AIM = auto()
    JUMP = auto()  # also confirms in menus
    CROUCH = auto()
    SPRAY = auto()
    INTERACT = auto()
    QUACK = auto()  # also backs out of menus
    PAUSE = auto()
    SWAP = auto()
    NOTE = auto()


class GlyphSet(Enum):
    """A kind of device, with nothing rebound."""

    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    KEYBOARD = auto()  # one player, with the mouse
    KEYBOARD_LEFT = auto()
    KEYBOARD_RIGHT = auto()
    JOY_CON = auto()  # a single one, held sideways

    @property
    def is_pad(self) -> bool:
        return self in (GlyphSet.XBOX, GlyphSet.PLAYSTATION, GlyphSet.NINTENDO, GlyphSet.JOY_CON)

    @property
    def make(self) -> Self:
        return self

    @property
    def layout(self) -> DefaultBindings:
        return PAD if self.is_pad else RIGHT_KEYS if self is GlyphSet.KEYBOARD_RIGHT else LEFT_KEYS


class Rebound(Struct, frozen=True, cache_hash=True):
    """A kind of device, with one player's own bindings."""

    make: GlyphSet
    changes: tuple[tuple[Control, str], ...]
    swap_sticks: bool

    @property
    def is_pad(self) -> bool:
        return self.make.is_pad


Glyphs: TypeAlias = GlyphSet | Rebound

KEY_GAP = "\t"  # between the labels of keys that are shown in a row

_PAD_SOURCES = "a b x y leftshoulder rightshoulder lefttrigger righttrigger leftstick rightstick start back"
# Pads are read by position, so the bottom face button is "a" on all of them.
_PAD_LABELS = {
    make: dict(zip(_PAD_SOURCES.split(), labels.split(), strict=True))
    for make, labels in (
        (GlyphSet.XBOX, "A B X Y LB RB LT RT LSB RSB Menu Back"),
        (GlyphSet.PLAYSTATION, "Cross Circle Square Triangle L1 R1 L2 R2 L3 R3 Options Share"),
        (GlyphSet.NINTENDO, "B A Y X L R ZL ZR LSB RSB + -"),
        (GlyphSet.JOY_CON, "South East West North SL SR ZL ZR LSB RSB +/- Back"),
    )
}
_KEY_LABELS = {
    "space": phrase("Space"),
    "return": phrase("Enter"),
    "left shift": phrase("L Shift"),
    "right shift": phrase("R Shift"),
    "enter": "[Enter]",
    "escape": "Esc",
    "mouse 1": "Click",
}


def rebound(make: GlyphSet, changes: Changes, *, swap_sticks: bool = False) -> Glyphs:
    swap_sticks &= make.is_pad
    return Rebound(make, tuple(changes.items()), swap_sticks) if changes or swap_sticks else make


def source_label(make: GlyphSet, source: str) -> str:
    if make.is_pad:
        return _PAD_LABELS[make][source]
    if make is GlyphSet.KEYBOARD and source == "left shift":
        return phrase("Shift")
    if len(cap := key_caps().get(source, source)) == 1:
        return cap.upper() if len(cap.upper()) == 1 else cap
    return _KEY_LABELS.get(source) or source.title().replace("Left ", "L ").replace("Right ", "R ")


def label(glyphs: Glyphs, action: str) -> str:
    """Return the name of the control for an action. `action` is an Action or its value, such as "jump"."""
    make, layout, action = glyphs.make, glyphs.make.layout, Action(action)
    changes, swap_sticks = (dict(glyphs.changes), glyphs.swap_sticks) if isinstance(glyphs, Rebound) else ({}, False)
    bound = layout.bound(changes)
    if make is GlyphSet.KEYBOARD and layout.meanings(changes).get("mouse 1") is Control.SPRAY:
        bound[Control.SPRAY] = "mouse 1"
    if action is Action.AIM and bound[Control.SPRAY].startswith("mouse"):
        return "Mouse"
    if action in (Action.MOVE, Action.AIM):
        if make.is_pad:
            return "LS" if (action is Action.MOVE) != swap_sticks or make is GlyphSet.JOY_CON else "RS"
        keys = (Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
        return KEY_GAP.join(source_label(make, bound[key]) for key in keys)
    shared = {} if make.is_pad else {Control.PAUSE: "escape", Control.SWAP: LEFT_KEYS.movable[Control.SWAP]}
    notes = [source for source, control in layout.meanings(changes).items() if control is Control.NOTE]
    fixed = {control: source for source, control in layout.fixed.items()} | {Control.NOTE: notes[0]}
    sources = shared | fixed | bound
    return source_label(make, sources[Control(action)])
