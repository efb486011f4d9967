"""A pair of bots on two computers. The host's follows the route and calls each turn, and the guest's plays its part."""

from typing import Any

import msgspec
from msgspec import Struct

from game.bots.bot import Bot, object_ids
from game.bots.nav.grid import NavGrid
from game.bots.nav.pilot import Pilot
from game.bots.pair import GRID_EVERY, BotPair, Seat
from game.bots.route import Leg
from game.bots.task import task_classes
from game.content.level import Level
from game.core.command import AT_REST, Command, Player
from game.core.frame import Frame


class Cue(Struct, frozen=True):
    turn: int  # one for each leg begun, so a leg that is played again has another
    tasks: bytes  # JSON
    caller_is_done: bool


class _RemoteSeat(Seat):
    def __init__(self, player: Player) -> None:
        self.player = player
        self.turn = self.turn_done = 0
        self.tasks = b"[]"

    @property
    def is_done(self) -> bool:
        return self.turn_done == self.turn

    def begin(self, leg: Leg, *, afresh: bool = False) -> None:
        self.turn, self.tasks = self.turn + 1, msgspec.json.encode(leg.tasks(self.player))

    def command(self, frame: Frame) -> Command:
        return AT_REST


class HostBot(BotPair):
    def __init__(self, level: Level, player: Player, seed: int = 0) -> None:
        super().__init__(level, seed)
        self._player, self._remote = player, _RemoteSeat(player.partner)

    def play(self, frame: Frame, turn_done: int) -> tuple[Command, Cue]:
        """Returns its Command and the cue for the guest. `turn_done` is the last turn that the guest's bot finished."""
        self._remote.turn_done = turn_done
        command = self.commands(frame)[self._player - 1]
        return command, Cue(self._remote.turn, self._remote.tasks, self._seats[self._player].is_done)

    def _seat(self, player: Player, frame: Frame) -> Seat:
        return super()._seat(player, frame) if player is self._player else self._remote


class GuestBot:
    def __init__(self, level: Level, player: Player, frame: Frame, seed: int = 0) -> None:
        self.turn_done = 0
        self._grid, self._looked_at = NavGrid(level), frame.tick
        self._grid.look(frame)
        self._cue = Cue(0, b"[]", caller_is_done=False)
        pilot = Pilot(player, level, self._grid, frame, seed)
        self._seat = Seat(Bot(pilot, object_ids(level), lambda: self._cue.caller_is_done), None)

    def play(self, frame: Frame, cue: Cue) -> Command:
        if frame.tick >= self._looked_at + GRID_EVERY:
            self._grid.look(frame)
            self._looked_at = frame.tick
        is_new, self._cue = cue.turn != self._cue.turn, cue
        if is_new:
            kinds, tasks = task_classes(), msgspec.json.decode(cue.tasks, type=list[Any])
            self._seat.begin(Leg(both=tuple(msgspec.convert(fields, kinds[fields["do"]]) for fields in tasks)))
        command = self._seat.command(frame)
        if self._seat.is_done:
            self.turn_done = cue.turn
        return command
