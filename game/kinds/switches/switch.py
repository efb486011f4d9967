"""Declares what all switches have in common."""

from enum import auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.content.rules import Effects
from game.core.frame import State, ThingView

PAD_RADIUS = 56.0  # px


class SwitchProperties(Properties, frozen=True, kw_only=True):
    opens: Annotated[int, RefersTo(("door",))] = 0  # the door that it holds open while it is on
    do: Effects = Effects()  # runs when it turns on
    undo: Effects = Effects()  # runs when it turns off


class SwitchState(State):
    OFF = auto()
    ON = auto()


class SwitchView(ThingView, frozen=True):
    state: SwitchState
