"""Lets one person play both ducks in turn."""

from game.core.command import AT_REST, Button, Command, Player, ticks
from game.input.seats import Seats

ALONE_AFTER = ticks(10)  # with the other device untouched; sooner, a swap would snatch somebody's duck
_KEPT = Button.SPRAY | Button.CROUCH


class Swapping:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._untouched = dict.fromkeys(Player, ALONE_AFTER)  # ticks
        self._last = dict.fromkeys(Player, AT_REST)
        self._left_with = dict.fromkeys(Player, AT_REST)

    def swap(self, player: Player) -> bool:
        """Swap ducks if that is allowed. The duck that is left goes on spraying or crouching, as many puzzles need."""
        is_alone = self._seats.bots_duck is not None
        if self._untouched[player.partner] < ALONE_AFTER and not is_alone:
            return False
        last = AT_REST if is_alone else self._last[player]  # the bot takes over the duck that is left
        self._left_with = {player: Command(0, 0, last.aim_x, last.aim_y, last.buttons & _KEPT), player.partner: AT_REST}
        self._untouched = {player: ALONE_AFTER, player.partner: 0}
        self._seats[player].drop_buttons()
        self._seats.swap()
        return True

    def passed_on(self, player: Player, command: Command) -> Command:
        """Return the duck's Command: its device's, or what it was left holding at a swap. Call it once a tick."""
        self._last[player] = command
        if command == AT_REST:
            self._untouched[player] += 1
            return self._left_with[player]
        self._untouched[player], self._left_with[player] = 0, AT_REST
        return command
