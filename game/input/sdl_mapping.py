"""A pad that SDL does not know, read as a bare joystick through a mapping in SDL's own notation.

pygame can hand SDL no new mapping once it has started, so the notation is followed here.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

from pygame.joystick import JoystickType

from game.input.bindings import PAD_AXES, PAD_BUTTONS, STICKS

_STICK_AXES = {axis for stick in STICKS for axis in stick}
_WIRE = re.compile(r"([+-]?)([abh])(\d{1,3})(?:\.([1248]))?(~?)")
_HAT_BITS = {1: (1, 1), 2: (0, 1), 4: (1, -1), 8: (0, -1)}  # which part of pygame's (x, y), and its sign


class Wire(NamedTuple):
    """One button ("b3"), side of a hat ("h0.4"), axis ("a2", or "a2~" reversed) or half of one ("+a2")."""

    kind: str
    number: int
    bit: int = 0
    half: str = ""
    is_reversed: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := _WIRE.fullmatch(text.strip().lower())) or (parts[2] == "h") != bool(parts[4]):
            raise ValueError(f'"{text}" is no button, hat or axis')
        return cls(parts[2], int(parts[3]), int(parts[4] or 0), parts[1], bool(parts[5]))

    def __str__(self) -> str:
        return f"{self.half}{self.kind}{self.number}{f'.{self.bit}' if self.bit else ''}{'~' * self.is_reversed}"

    def tilt(self, joystick: JoystickType) -> float:
        """Return the raw value: -1 to 1 for a whole axis, and 0 to 1 for the rest. What the pad does not have reads
        0.
        """
        if self.kind == "b":
            return float(self.number < joystick.get_numbuttons() and joystick.get_button(self.number))
        if self.kind == "h":
            part, sign = _HAT_BITS[self.bit]
            return float(self.number < joystick.get_numhats() and joystick.get_hat(self.number)[part] == sign)
        value = joystick.get_axis(self.number) if self.number < joystick.get_numaxes() else 0.0
        value *= -1 if self.is_reversed != (self.half == "-") else 1
        return max(0.0, value) if self.half else value

    def reading(self, joystick: JoystickType, source: str) -> float:
        """Return the value in the range of `source`: -1 to 1 for a stick's axis, and 0 to 1 for anything else."""
        tilt = self.tilt(joystick)
        is_whole_axis = self.kind == "a" and not self.half and self.number < joystick.get_numaxes()
        # Some triggers read exactly 0, which is half a pull, until they first move.
        return (tilt + 1) / 2 if tilt and is_whole_axis and source not in _STICK_AXES else tilt


def parse_wiring(mapping: str) -> dict[str, Wire]:
    """Parse a mapping such as "a:b0,leftx:a0". Raise ValueError if it is malformed."""
    wiring = {}
    for entry in filter(str.strip, mapping.split(",")):
        source, _, wire = (part.strip().lower() for part in entry.partition(":"))
        if source not in (*PAD_BUTTONS.values(), *PAD_AXES.values()):
            raise ValueError(f'"{source}" is no part of a pad')
        wiring[source] = Wire.parse(wire)
    return wiring


def written(wiring: Mapping[str, Wire]) -> str:
    return ",".join(f"{source}:{wire}" for source, wire in wiring.items())


def every_wire(joystick: JoystickType) -> list[Wire]:
    """Return a Wire for each of the joystick's buttons and each side of its hats."""
    buttons = [Wire("b", number) for number in range(joystick.get_numbuttons())]
    return buttons + [Wire("h", number, bit) for number in range(joystick.get_numhats()) for bit in _HAT_BITS]
