"""Notices when nothing is happening: a pair that gets nowhere, and a player with nothing to do."""

from collections import Counter
from collections.abc import Hashable, Iterator

from game.core.command import AT_REST, TICK, Command, Player, ticks
from game.core.events import BossHealth, ThingChanged
from game.core.frame import DuckView, Frame
from game.core.moves import FISHING, MoveState
from game.tools.report.attempt import Attempt, Incident, RecordedPlace

STUCK_AFTER = 20.0  # s
IDLE_AFTER = 3.0
LONG_WAIT = 12.0
WAIT_COST = 0.5  # of each second: only one of the two is bored
GROUND_CELL = 512  # px: coarse, so that milling about in one room is no headway
HAUNT_CELL = 160

_OCCUPIED = FISHING | {MoveState.TALKING, MoveState.KNOCKED_OUT}


class StuckDetector:
    """Finds where a pair is stuck, which it is while nothing new happens: no new ground, story, switch or blow to
    Dozer.
    """

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._seen: set[Hashable] = set()
        self._haunts: Counter[tuple[int, int]] = Counter()
        self._first_in: dict[tuple[int, int], RecordedPlace] = {}
        self._ticks = 0
        self._quest = ""

    def watch(self, frame: Frame, position: int) -> None:
        count = len(self._seen)
        self._seen.update(_signs_of_headway(frame))
        if len(self._seen) > count:
            self.finish()
        elif not any(duck.state in FISHING or duck.state is MoveState.TALKING for duck in frame.ducks):
            self._ticks += 1
            self._quest = frame.quest or ""
            for duck in frame.ducks:
                self._haunts[cell := _cell(duck, HAUNT_CELL)] += 1
                if cell not in self._first_in:
                    self._first_in[cell] = RecordedPlace(self._attempt.file, position, duck.player, duck.x, duck.y)

    def finish(self) -> None:
        if self._ticks >= ticks(STUCK_AFTER):
            [(haunt, _)] = self._haunts.most_common(1)
            self._attempt.incidents.append(Incident("stuck", self._first_in[haunt], self._ticks * TICK, self._quest))
        self._ticks = 0
        self._haunts.clear()
        self._first_in.clear()


def _signs_of_headway(frame: Frame) -> Iterator[Hashable]:
    yield from (_cell(duck, GROUND_CELL) for duck in frame.ducks)
    yield from frame.variables.items()
    yield frame.quest
    for event in frame.events:
        if isinstance(event, ThingChanged) and event.id > 0:
            yield "thing", event.id, event.state
        elif isinstance(event, BossHealth):
            yield event


def _cell(duck: DuckView, side: int) -> tuple[int, int]:
    return int(duck.x // side), int(duck.y // side)


class IdleDetector:
    """Times a player's idleness: touching nothing for a while, when not listening, fishing or knocked out."""

    def __init__(self, attempt: Attempt, player: Player) -> None:
        self._attempt, self._player = attempt, player
        self._began: RecordedPlace | None = None
        self._ticks = self._partner_busy = 0

    def watch(self, frame: Frame, commands: tuple[Command, Command], position: int) -> None:
        duck = frame.duck(self._player)
        is_listening = frame.talk and frame.duck(frame.talk.player).state is MoveState.TALKING
        if commands[self._player - 1] != AT_REST or duck.state in _OCCUPIED or is_listening:
            self.finish()
        else:
            self._began = self._began or RecordedPlace(self._attempt.file, position, self._player, duck.x, duck.y)
            self._ticks += 1
            self._partner_busy += commands[self._player.partner - 1] != AT_REST

    def finish(self) -> None:
        attempt, seconds = self._attempt, self._ticks * TICK
        if self._began and seconds >= IDLE_AFTER:
            attempt.idle[self._player] += seconds
            attempt.longest_idle[self._player] = max(seconds, attempt.longest_idle[self._player])
            if seconds >= LONG_WAIT and self._partner_busy > self._ticks / 2:
                attempt.incidents.append(Incident("wait", self._began, seconds * WAIT_COST, self._player.name.title()))
        self._began, self._ticks, self._partner_busy = None, 0, 0
