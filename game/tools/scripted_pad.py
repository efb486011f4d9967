"""A virtual pad that is set as a whole, from a script or from a bot's Command."""

import math
from collections.abc import Set

import pygame

from game.core.command import FULL_TILT, Button, Command, Vec
from game.input.bindings import PadSettings
from game.input.pad import AIM_MARGIN, FULL_AT
from game.tools import virtual_pad as keys
from game.tools.virtual_pad import VirtualPad

_FACE = {Button.JUMP: keys.A, Button.CROUCH: keys.X, Button.INTERACT: keys.Y, Button.QUACK: keys.B}
_DEAD_ZONE = PadSettings().dead_zone / 100


class ScriptedPad:
    def __init__(self) -> None:
        self.pad = VirtualPad()
        self._down: set[int] = set()
        self.press()  # a virtual trigger starts half pulled

    def press(
        self, move: Vec = (0, 0), aim: Vec = (0, 0), buttons: Set[int] = frozenset(), triggers: Set[int] = frozenset()
    ) -> None:
        """Set both sticks, and hold those buttons and triggers. All else is let go."""
        self.pad.stick(*move)
        self._aim(aim)
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, keys.RT):
            self.pad.axis(trigger, 1 if trigger in triggers else -1)
        for button in self._down ^ buttons:
            self.hold(button, button in buttons)

    def act_out(self, command: Command) -> None:
        """Press what makes that Command under the default options."""
        self.press(
            _tilted(command.move_x, command.move_y, _DEAD_ZONE),
            _tilted(command.aim_x, command.aim_y, _DEAD_ZONE + AIM_MARGIN),
            {button for meaning, button in _FACE.items() if command.holds(meaning)},
            {keys.RT} if command.holds(Button.SPRAY) else frozenset(),
        )

    def hold(self, button: int, down: bool) -> None:
        (self._down.add if down else self._down.discard)(button)
        self.pad.button(button, down)

    def _aim(self, stick: Vec) -> None:
        self.pad.axis(keys.RIGHT_X, stick[0])
        self.pad.axis(pygame.CONTROLLER_AXIS_RIGHTY, stick[1])


def _tilted(x: int, y: int, dead_zone: float) -> Vec:
    if not (length := math.hypot(x, y)):
        return 0.0, 0.0
    scale = (dead_zone + min(1.0, length / FULL_TILT) * (FULL_AT - dead_zone)) / length
    return x * scale, y * scale
