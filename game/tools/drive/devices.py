"""The two virtual pads and the keyboard that a script plays on."""

from collections.abc import Iterator, Mapping

import pygame

from game.app.loop import App
from game.core.command import AT_REST, Command, Player, Vec
from game.core.frame import Frame
from game.tools.drive.steering import StickTarget
from game.tools.drive.steps import PADS, HoldStep, PadControls
from game.tools.scripted_pad import ScriptedPad
from game.tools.virtual_pad import key_event


class VirtualDevices:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pads: dict[int, ScriptedPad] = {}
        self._keys = frozenset[int]()
        for number in PADS:
            self.plug(number)

    def plug(self, number: int) -> None:
        if number not in self._pads:
            self._pads[number] = ScriptedPad()

    def unplug(self, number: int) -> None:
        if pad := self._pads.pop(number, None):
            pad.pad.unplug()

    def hold(self, step: HoldStep, frame: Frame | None, targets: Mapping[Vec, StickTarget]) -> None:
        """Set everything for one tick. A stick rests if its pad has no duck, or its pixel showed no level."""
        self._hold_keys(step.keys)
        for number, pad, player in self._seated():
            controls = step.pads.get(number, PadControls())
            duck = frame.duck(player) if frame and player else None
            goal, mark = (targets.get(pixel) if pixel else None for pixel in (controls.to, controls.aim))
            move = goal.move_stick(duck) if duck and goal else controls.stick
            aim = mark.aim_stick(duck) if duck and mark else (0, 0)
            pad.press(move, aim, controls.buttons, controls.triggers)

    def act_out(self, commands: tuple[Command, Command]) -> None:
        """Have each pad make the Command of its duck."""
        self._hold_keys(frozenset())
        for _, pad, player in self._seated():
            pad.act_out(commands[player - 1] if player else AT_REST)

    def _seated(self) -> Iterator[tuple[int, ScriptedPad, Player | None]]:
        context = self._app.context
        players = {pad.id: context.seats.player_of(pad) for pad in context.devices.pads}
        return ((number, pad, players.get(pad.pad.id)) for number, pad in self._pads.items())

    def _hold_keys(self, keys: frozenset[int]) -> None:
        for key in [*sorted(self._keys - keys), *sorted(keys - self._keys)]:
            pygame.event.post(key_event(key, down=key in keys))
        self._keys = keys
