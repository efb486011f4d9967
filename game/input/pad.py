"""Reads gamepads, through SDL's controller layer or through a mapping that a player made."""

import math
from abc import abstractmethod
from collections.abc import Collection

import pygame
from pygame._sdl2.controller import Controller
from pygame.joystick import JoystickType

from game.core.command import Vec
from game.core.i18n import tr
from game.input.bindings import DIRECTIONS, PAD_AXES, PAD_BUTTONS, STICKS, TRIGGERS, Changes, Control, fitted
from game.input.device import CENTRE, Device, Press
from game.input.glyphs import GlyphSet
from game.input.sdl_mapping import Wire

AIM_MARGIN = 0.1  # more dead zone for aiming, as a drifting aim would turn the aim assist off
FULL_AT = 0.95  # worn sticks never reach their rim
# Each pair is where something goes down and where it comes up again, apart so that a trembling finger does not chatter.
TRIGGER_DOWN, TRIGGER_UP = 0.3, 0.15
FLICK_DOWN, FLICK_UP = 0.6, 0.35

_AXIS_MAX = 32767
_AXIS_NAMED = {name: axis for axis, name in PAD_AXES.items()}
_BUTTON_NAMED = {name: button for button, name in PAD_BUTTONS.items()}
_FLICKS = {f"flick {direction}": direction for direction in DIRECTIONS}
_VENDORS = {"4c05": GlyphSet.PLAYSTATION, "7e05": GlyphSet.NINTENDO}  # USB ids, as a GUID spells them
_NAMES = {
    GlyphSet.JOY_CON: ("joy-con (l)", "joy-con (r)"),
    GlyphSet.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    GlyphSet.NINTENDO: ("nintendo", "switch", "joy-con"),
}


def glyphs_of(name: str, guid: str) -> GlyphSet:
    for glyphs, words in _NAMES.items():
        if any(word in name.lower() for word in words):
            return glyphs
    return _VENDORS.get(guid[8:12], GlyphSet.XBOX)


def past_dead_zone(stick: Vec, dead_zone: float) -> Vec:
    """Apply the dead zone: keep the direction, and stretch what is left of the tilt back over 0 to 1."""
    tilt = math.hypot(*stick)
    if tilt <= dead_zone:
        return CENTRE
    scale = min(1.0, (tilt - dead_zone) / (FULL_AT - dead_zone)) / tilt
    return stick[0] * scale, stick[1] * scale


class Pad(Device):
    """A gamepad, whose parts have their names in SDL. A stick's axes run from -1 to 1, and all else from 0 to 1."""

    def __init__(self, joystick: JoystickType, number: int, make: str, parts: Collection[str]) -> None:
        self.joystick = joystick
        self.id = joystick.get_instance_id()
        self.model = joystick.get_guid()  # two pads of one model cannot be told apart
        self.parts = frozenset(parts)
        self.number = number
        self.glyphs = glyphs_of(make, self.model)
        self._pulled: set[str] = set()
        self._flick: Control | None = None
        super().__init__()

    @property
    def name(self) -> str:
        return tr("Pad {number}", number=self.number)

    @abstractmethod
    def read(self, event: pygame.Event) -> list[str]:
        """Take an event, and return the sources that have gone down."""

    @abstractmethod
    def _reading(self, source: str) -> float: ...

    def rebind(self, changes: Changes) -> None:
        super().rebind(fitted(changes, self.parts))

    def press(self, source: str, *, in_play: bool) -> Press | None:
        return Press(self, _FLICKS[source]) if source in _FLICKS else super().press(source, in_play=in_play)

    def is_down(self, source: str) -> bool:
        """Say whether the source is physically down, even if the game has dropped its press."""
        return _FLICKS[source] is self._flick if source in _FLICKS else self._reading(source) > TRIGGER_UP

    def holds(self, control: Control) -> bool:
        return control is self._flick or super().holds(control)

    def drop_everything(self) -> None:
        super().drop_everything()
        self._flick = None
        self._pulled = {source for source in self._pulled if self._reading(source) > TRIGGER_UP}

    def rumble(self, low: float, high: float, milliseconds: int, strength: int | None = None) -> None:
        """Run the motors. `strength` is in percent, and by default comes from the holder's settings."""
        if share := (self.settings.rumble if strength is None else strength) / 100:
            self.joystick.rumble(low * share, high * share, milliseconds)

    def close(self) -> None:
        self.joystick.quit()

    def _pull(self, source: str, how_far: float) -> list[str]:
        if how_far < TRIGGER_UP:
            self._pulled.discard(source)
            self.release(source)
        elif how_far > TRIGGER_DOWN and source not in self._pulled:
            self._pulled.add(source)
            return [source]
        return []

    def _read_flick(self) -> list[str]:
        """Read the left stick as a d-pad, for menus only."""
        x, y = self._position(STICKS[0])
        lean = {control: x * dx + y * dy for control, (dx, dy) in DIRECTIONS.items()}
        if self._flick and lean[self._flick] > FLICK_UP:
            return []
        furthest = max(lean, key=lean.__getitem__)
        self._flick = furthest if lean[furthest] > FLICK_DOWN else None
        return [f"flick {self._flick}"] if self._flick else []

    def _position(self, stick: tuple[str, str]) -> Vec:
        return self._reading(stick[0]), self._reading(stick[1])

    def _stick(self) -> Vec:
        return past_dead_zone(self._position(STICKS[self.settings.swap_sticks]), self.settings.dead_zone / 100)

    def _aim(self, duck_on_screen: Vec) -> Vec:
        dead_zone = self.settings.dead_zone / 100 + AIM_MARGIN
        return past_dead_zone(self._position(STICKS[not self.settings.swap_sticks]), dead_zone)


class KnownPad(Pad):
    """A pad that is read through SDL's controller layer, so that every make has the same layout."""

    def __init__(self, device_index: int, number: int) -> None:
        self._controller = Controller(device_index)
        parts = [part.lstrip("+-") for part, wire in self._controller.get_mapping().items() if wire]
        super().__init__(pygame.joystick.Joystick(device_index), number, self._controller.name or "", parts)

    def read(self, event: pygame.Event) -> list[str]:
        if event.type == pygame.CONTROLLERAXISMOTION:
            source = PAD_AXES.get(event.axis, "")
            return self._pull(source, event.value / _AXIS_MAX) if source in TRIGGERS else self._read_flick()
        if event.type == pygame.CONTROLLERBUTTONUP:
            self.release(PAD_BUTTONS.get(event.button, ""))
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in PAD_BUTTONS:
            return [PAD_BUTTONS[event.button]]
        return []

    def close(self) -> None:
        self._controller.quit()
        super().close()

    def _reading(self, source: str) -> float:
        if source in _BUTTON_NAMED:
            return float(self._controller.get_button(_BUTTON_NAMED[source]))
        return self._controller.get_axis(_AXIS_NAMED[source]) / _AXIS_MAX


class TaughtPad(Pad):
    """A pad that SDL has no mapping for, and that a player has mapped with the wizard."""

    def __init__(self, joystick: JoystickType, number: int, wiring: dict[str, Wire]) -> None:
        self._wiring = wiring
        self._switches = [source for source in wiring if source not in (*STICKS[0], *STICKS[1])]
        super().__init__(joystick, number, joystick.get_name(), wiring)
        self._pulled = {source for source in self._switches if self._reading(source) > TRIGGER_UP}

    def read(self, event: pygame.Event) -> list[str]:
        down = self._read_flick()
        for source in self._switches:
            wire = self._wiring[source]
            if wire.kind != "b":
                down += self._pull(source, self._reading(source))
            elif getattr(event, "button", None) == wire.number:  # by the event, or a quick tap would be missed
                down += self._pull(source, event.type == pygame.JOYBUTTONDOWN)
        return down

    def _reading(self, source: str) -> float:
        return self._wiring[source].reading(self.joystick, source) if source in self._wiring else 0.0
