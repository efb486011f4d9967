"""Declares what all switches have in common."""

from enum import auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.content.rules import Effects
from game.core.frame import State, ThingView

PAD_RADIUS = 56.0  # px


class SwitchProperties(Properties, frozen=True, kw_only=True):
    opens: Annotated[int, RefersTo(("door",))] = 0
    do: Effects = Effects()  # on turning on
    undo: Effects = Effects()  # on turning off


class SwitchState(State):
    OFF = auto()
    ON = auto()


class WiredView(ThingView, frozen=True):
    wire: int = 0  # switches and the door that they work share a number above 0, which is shown as a colour


class SwitchView(WiredView, frozen=True):
    state: SwitchState
