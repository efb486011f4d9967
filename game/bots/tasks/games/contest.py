"""Bots in a contest. The tactics of the pieces on the map say how to score."""

import math
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.tactics import Tactics, tactics_for
from game.bots.task import TaskAt
from game.core.command import AT_REST, TICK, Button, Command
from game.core.frame import ThingView
from game.kinds.games.contest import CONTEST, IN_PLAY, ContestState, ContestView

_READING = 1.5  # s over the card, and over the result
_DAYDREAM_EVERY = 2.3  # s
_DAYDREAM, _LONGER = 0.35, 0.22  # s, and s more for each helper that the player has
_WAVER = 0.2  # radians


def _play(pilot: Pilot, contest: ContestView) -> Command:
    if contest.state == ContestState.CARD:
        return _press(pilot, contest, Button.JUMP)
    things = pilot.frame.things.values() if contest.state in IN_PLAY else ()
    return next(filter(None, (tactics_for(thing.kind).compete(pilot, thing) for thing in things)), AT_REST)


def _press(pilot: Pilot, contest: ContestView, button: Button) -> Command:
    has_read = (pilot.frame.tick - contest.since) * TICK > _READING
    return Command.of(hold=button) if has_read and pilot.frame.tick % 8 < 4 else AT_REST


class Compete(TaskAt, frozen=True, tag="compete"):
    """Plays so many rounds, and then says that it is done."""

    expects: ClassVar = {"at": ContestView}

    count: int = 1

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (contest := bot.thing(self.at, ContestView)) and not pilot.frame.complete:
            if contest.state == ContestState.CHOOSING:
                is_done = sum(side.wins for side in contest.sides) >= self.count
                yield _press(pilot, contest, Button.INTERACT if is_done else Button.JUMP)
            else:
                yield _play(pilot, contest)


class ContestTactics(Tactics):
    """The partner is a rival that can be beaten: its sticks waver, and it daydreams, the more so when it is ahead.
    It leaves the rematch to the player.
    """

    kind = CONTEST

    def urgent_command(self, pilot: Pilot, thing: ThingView) -> Command:
        assert isinstance(thing, ContestView)
        command, seconds = _play(pilot, thing), pilot.frame.tick * TICK
        if thing.state not in IN_PLAY:
            return command
        daydream = _DAYDREAM + _LONGER * thing.side(pilot.player.partner).helpers
        if seconds % _DAYDREAM_EVERY < daydream and pilot.is_grounded and not thing.side(pilot.player).helpers:
            return AT_REST
        turned = complex(*command.move) * 1j ** (_WAVER * math.sin(seconds * 2.7) / (math.pi / 2))
        aim = command.aim_x, command.aim_y
        return Command.of((turned.real, turned.imag), aim, command.buttons)
