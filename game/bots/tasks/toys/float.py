"""How one bot rides a float while the other sprays it across."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import WALL, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Command, Vec
from game.core.geometry import apart
from game.core.moves import MoveState
from game.kinds.toys.adrift import AdriftView


class Push(HelpTask, frozen=True, tag="push"):
    """Sprays the float whenever the partner is on it."""

    expects: ClassVar = {"at": AdriftView}
    needs_a_taker = True

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._push(bot))

    def _push(self, bot: Bot) -> Play:
        pilot = bot.pilot
        post = pilot.me.x, pilot.me.y
        while raft := bot.thing(self.at, AdriftView):
            yield from pilot.go(post, NEAR)
            is_aboard = pilot.partner.ground == raft.look and pilot.partner.state is MoveState.IDLE
            yield pilot.spray_at(raft) if is_aboard else Command.of(pilot.stick_to_stop_at(post))


class RideFloat(TaskAt, frozen=True, tag="ride"):
    """Boards the float, and gets off at `to`."""

    to: str

    expects: ClassVar = {"at": AdriftView}

    def play(self, bot: Bot) -> Play:
        pilot, shore, home = bot.pilot, bot.place(self.to), bot.placed(self.at)
        jump = pilot.tuning.paddle.run_speed * 0.75
        while (raft := bot.thing(self.at, AdriftView)) and (
            math.dist((pilot.me.x, pilot.me.y), shore) > jump or not _is_ashore(pilot, raft)
        ):
            if pilot.me.ground == raft.look and pilot.is_grounded:
                landing = _landing_near(pilot, shore)
                if math.dist((pilot.me.x, pilot.me.y), landing) < jump:
                    yield from pilot.leap_to(landing, flutter=True)
                    if _is_ashore(pilot, raft):
                        yield from pilot.go(shore, NEAR)
                else:
                    is_steady = apart(pilot.me, raft) < raft.radius * 0.6
                    yield AT_REST if is_steady else Command.of(pilot.stick_to_stop_at((raft.x, raft.y)))
            elif pilot.is_grounded and apart(raft, home) < NEAR:
                yield from pilot.go((raft.x, raft.y), jump)
                yield from pilot.leap_to((raft.x, raft.y))
            else:
                yield AT_REST

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


def _is_ashore(pilot: Pilot, raft: AdriftView) -> bool:
    return pilot.is_grounded and pilot.me.ground not in (raft.look, "hot")


def _landing_near(pilot: Pilot, shore: Vec) -> Vec:
    """Returns the nearest firm ground that is about as far on as the shore is."""
    me = pilot.me
    across = abs(shore[0] - me.x) > abs(shore[1] - me.y)
    straight_on = (shore[0], me.y) if across else (me.x, shore[1])
    ground = pilot.grid[cell_at(*straight_on)]
    return straight_on if ground.firm and not ground.hot and ground is not WALL else shore
