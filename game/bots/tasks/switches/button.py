"""How a bot pounds a button, alone or in time with the player."""

import math
from collections.abc import Iterable

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, Task, TaskAt
from game.core.command import AT_REST, Vec
from game.core.moves import MoveState
from game.kinds.switches.switch import SwitchState

_POUNDING = (MoveState.POUND_FLIPPING, MoveState.POUNDING)
_SEEING_TIME = 0.3  # s, which is longer than a sloppy bot takes to see the button go down


class Pound(TaskAt, frozen=True, tag="pound"):
    """Pounds there once."""

    springs_back = True

    def play(self, bot: Bot) -> Play:
        yield from bot.pilot.settle_at(bot.place(self.at), 40)
        yield from bot.pilot.pound()

    def is_done(self, observer: Observer) -> bool:
        return observer.is_in_state(self.at, SwitchState.ON) or is_pounding_near(
            observer, observer.place(self.at), NEAR
        )

    def keep_time(self, bot: Bot, players_tasks: Iterable[Task]) -> Play:
        """Waits on its own button until the player jumps over the other one."""
        pilot = bot.pilot
        for theirs in players_tasks:
            while isinstance(theirs, Pound) and not bot.is_in_state(theirs.at, SwitchState.ON):
                yield from pilot.settle_at(bot.place(self.at), 40)
                player = pilot.partner
                if player.z > player.floor and math.dist((player.x, player.y), bot.place(theirs.at)) < 2 * NEAR:
                    return
                yield AT_REST


class Prime(HelpTask, frozen=True, tag="prime"):
    """Pounds a timed button again whenever it has sprung back."""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._prime(bot))

    def _prime(self, bot: Bot) -> Play:
        while True:
            if not bot.is_in_state(self.at, SwitchState.ON):
                yield from bot.pilot.settle_at(bot.place(self.at), 40)
                yield from bot.pilot.pound()
                yield from bot.pilot.rest(_SEEING_TIME)
            yield AT_REST

    def is_being_given(self, observer: Observer) -> bool:
        return is_pounding_near(observer, observer.place(self.at), NEAR)


def is_pounding_near(observer: Observer, place: Vec | None, within: float) -> bool:
    return place is not None and observer.duck.state in _POUNDING and observer.gap_to(place) < within
