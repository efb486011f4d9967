"""Reads a script: each line is a turn, and each turn is some steps."""

import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import BinaryIO, TypeAlias

import pygame

from game.content.files import unknown
from game.core.command import Vec, ticks
from game.tools import virtual_pad

PADS = (1, 2)
LONGEST_LINE = 100_000  # characters
LONGEST_STEP = 3600  # seconds

_WAYS = dict(zip(("e", "se", "s", "sw", "w", "nw", "n", "ne"), range(0, 360, 45), strict=True))
_BUTTONS: dict[str, int] = {
    **{name: getattr(virtual_pad, name) for name in ("A", "B", "X", "Y", "LB", "START", "BACK")},
    **{name: getattr(virtual_pad, name) for name in ("UP", "DOWN", "LEFT", "RIGHT")},
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
}
_TRIGGERS = {"LT": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "RT": virtual_pad.RT}
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_COORDINATE = r"(-?[0-9]{1,6}(?:\.[0-9]*)?)"


class StepError(ValueError):
    """A step cannot be played. The error's text tells the script's writer what is wrong."""


@dataclass(frozen=True)
class PadControls:
    """What is done with one pad. `to` and `aim` are pixels of the last picture."""

    stick: Vec = (0, 0)
    to: Vec | None = None
    aim: Vec | None = None
    buttons: frozenset[int] = frozenset()
    triggers: frozenset[int] = frozenset()


@dataclass(frozen=True)
class HoldStep:
    """Time passes while the pads and keys are held so, or while bots have the pads."""

    ticks: int
    pads: dict[int, PadControls] = field(default_factory=dict)
    keys: frozenset[int] = frozenset()
    by_bots: bool = False
    is_strip: bool = False
    around: Vec | None = None  # the pixel that a strip is cut out around


@dataclass(frozen=True)
class LookStep:
    pass


@dataclass(frozen=True)
class PlugStep:
    pad: int
    is_in: bool


Step: TypeAlias = HoldStep | LookStep | PlugStep


def turns_in(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """Yield the number and text of each line that has more than a comment, as soon as it has come."""
    with io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace") as text:
        for number in count(1):
            line = rest = text.readline(LONGEST_LINE + 1)
            if not line:
                return
            while rest and not rest.endswith("\n"):
                rest = text.readline(LONGEST_LINE)
            if len(turn := line.partition("#")[0].rstrip("\n")) > LONGEST_LINE or turn.strip():
                yield number, turn


def parse_turn(text: str) -> list[Step]:
    """Parse a turn, or raise StepError. Names of keys can be read only once pygame's display has started."""
    if len(text) > LONGEST_LINE:
        raise StepError(f"is longer than the limit of {LONGEST_LINE} characters. Split it into several turns.")
    if "\0" in text or "\N{REPLACEMENT CHARACTER}" in text:
        raise StepError("is not UTF-8 text. Save the script as UTF-8.")
    steps = []
    for written in filter(None, (" ".join(part.split()) for part in text.split(";"))):
        try:
            steps.append(_step(re.sub(r" ?([=+*(,]) ?| (?=\))", r"\1", written.lower()).split()))
        except StepError as error:
            raise StepError(f'step "{written}": {error}') from None
    return steps


def _step(words: list[str]) -> Step:
    match words:
        case ["look"]:
            return LookStep()
        case ["look", *_]:
            raise StepError('"look" stands alone. Put ";" before the next step.')
        case ["plug" | "unplug" as verb, "1" | "2" as pad]:
            return PlugStep(int(pad), is_in=verb == "plug")
        case ["plug" | "unplug" as verb, *_]:
            raise StepError(f'write "{verb} 1" or "{verb} 2".')
        case ["strip", around, *rest] if around.startswith("around"):
            return replace(_hold(rest), is_strip=True, around=_pixel("around", around))
        case ["strip", *rest]:
            return replace(_hold(rest), is_strip=True)
        case [first, *_] if first.isalpha() and first != "bots":
            hint = unknown("the word", first, ("bots", "look", "plug", "strip", "unplug"))
            raise StepError(f'{hint} Any other step begins with its seconds, as in "0.1 1=A".')
    return _hold(words)


def _hold(words: list[str]) -> HoldStep:
    match words:
        case [] | ["bots"]:
            raise StepError("the seconds are missing.")
        case ["bots", seconds]:
            return HoldStep(_ticks(seconds), by_bots=True)
        case ["bots", *_]:
            raise StepError('the bots take both pads, so "bots" takes only seconds.')
    length, parts = _ticks(words[0]), dict[str, list[str]]()
    for word in words[1:]:
        device, equals, controls = word.partition("=")
        if not equals or device not in ("1", "2", "keys"):
            raise StepError(f'"{word}" needs "1=", "2=" or "keys=" before it. Join controls by "+", and steps by ";".')
        if device in parts:
            raise StepError(f'"{device}=" is there twice. Join its controls with "+".')
        parts[device] = list(filter(None, controls.split("+")))
    keys = frozenset(map(_key, parts.pop("keys", ())))
    return HoldStep(length, {int(pad): _controls(controls) for pad, controls in parts.items()}, keys)


def _ticks(word: str) -> int:
    if not re.fullmatch(_NUMBER, word) or float(word) > LONGEST_STEP:
        raise StepError(f'"{word}" should be a number of seconds from 0 to {LONGEST_STEP}, such as 0.5.')
    return max(1, ticks(float(word)))


def _controls(words: list[str]) -> PadControls:
    controls, sticks = PadControls(), []
    for word in words:
        way, _, tilt = word.partition("*")
        if (name := word.upper()) in _BUTTONS:
            controls = replace(controls, buttons=controls.buttons | {_BUTTONS[name]})
        elif name in _TRIGGERS:
            controls = replace(controls, triggers=controls.triggers | {_TRIGGERS[name]})
        elif way in _WAYS:
            controls = replace(controls, stick=_stick(way, tilt if "*" in word else "1"))
            sticks.append("left")
        elif re.match(r"to\b", word):
            controls = replace(controls, to=_pixel("to", word))
            sticks.append("left")
        elif re.match(r"aim\b", word):
            controls = replace(controls, aim=_pixel("aim", word))
            sticks.append("right")
        else:
            raise StepError(unknown("control", name, [*_BUTTONS, *_TRIGGERS, *_WAYS, "to(X,Y)", "aim(X,Y)"]))
        if len(set(sticks)) < len(sticks):
            raise StepError(f'the {sticks[-1]} stick is pushed two ways. A diagonal is one word, such as "ne".')
    return controls


def _stick(way: str, tilt: str) -> Vec:
    if not re.fullmatch(_NUMBER, tilt) or float(tilt) > 1:
        raise StepError(f'the tilt should be from 0 to 1, as in "{way}*0.4".')
    angle = math.radians(_WAYS[way])
    return float(tilt) * math.cos(angle), float(tilt) * math.sin(angle)


def _pixel(name: str, word: str) -> Vec:
    if not (match := re.fullmatch(rf"{name}\({_COORDINATE},{_COORDINATE}\)", word)):
        raise StepError(f'"{word}" should name a pixel, as in "{name}(320,400)".')
    return float(match[1]), float(match[2])


def _key(name: str) -> int:
    try:
        return pygame.key.key_code(name.replace("_", " "))
    except ValueError:
        raise StepError(f'key "{name}" is unknown. Keys have names such as w, space, return and left_shift.') from None
