"""Keeps presses that were meant for play out of a menu or dialog that has just opened over it."""

from game.app.context import AppContext
from game.app.navigation.states import RULES, AppState, Layer
from game.input.bindings import Control
from game.input.device import Device, Press

REACTION = 0.5  # seconds that a player needs to see that play has stopped
TAPPING_GAP = 0.35  # seconds between presses that still count as hammering a button
LONGEST = 1.5  # seconds after which every press counts, however fast they come


class MenuGuard:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._age = 0.0  # seconds since play was interrupted
        self._deaf_until: dict[Device, float] = {}
        self._pauser: Device | None = None
        context.states.listen(self._follow)

    def update(self, dt: float) -> None:
        self._age += dt

    def is_deaf_to(self, device: Device) -> bool:
        return self._age < self._deaf_until.get(device, 0.0)

    def admits(self, press: Press) -> bool:
        """Whoever paused expects the menu, and may close it or move through it at once."""
        device = press.device
        if self._context.states.is_live:
            self._pauser = device if press.control is Control.PAUSE else None
        if not self.is_deaf_to(device) or (press.control is Control.PAUSE and device is self._pauser):
            return True
        if press.step[1] and self._has_paused(device):
            del self._deaf_until[device]
            return True
        if press.step == (0, 0):
            self._deaf_until[device] = min(LONGEST, max(self._deaf_until[device], self._age + TAPPING_GAP))
        self._context.devices.stop_repeating()
        return False

    def _has_paused(self, device: Device) -> bool:
        """Two players on one keyboard share Esc, so neither is known to have pressed it."""
        if self._pauser and not self._pauser.glyphs.is_pad:
            return [each for each in self._deaf_until if not each.glyphs.is_pad] == [device]
        return device is self._pauser

    def _is_picked_from_pause(self, state: AppState) -> bool:
        is_paused = state is not AppState.PAUSED and AppState.PAUSED in self._context.states
        return is_paused and RULES[state].layer is Layer.GAME_MENU

    def _follow(self, state: AppState, came: bool) -> None:
        context = self._context
        if context.states.is_live or AppState.PLAYING not in context.states:
            self._deaf_until = {}
        elif came and RULES[state].interrupts and not self._is_picked_from_pause(state):
            self._age = 0.0
            self._deaf_until = {device: REACTION for device in context.devices if context.seats.player_of(device)}
            if state is not AppState.PAUSED:
                self._pauser = None
