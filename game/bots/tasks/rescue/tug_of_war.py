"""How a bot heaves on the chain."""

import math
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.tactics import Tactics
from game.bots.task import Task, TaskAt
from game.core.command import AT_REST, Button, Command
from game.core.frame import ThingView
from game.kinds.rescue.tug_of_war import TUG_OF_WAR, TugOfWarState, TugOfWarView


class Heave(TaskAt, frozen=True, tag="heave"):
    """Takes hold of the chain, swings it to each mark and pulls on the count, until the ball is free."""

    expects: ClassVar = {"at": TugOfWarView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (tug := bot.thing(self.at, TugOfWarView)) and tug.state != TugOfWarState.WON:
            if pilot.me.riding != tug.id:
                yield from bot.use(self.at)
            elif tug.state == TugOfWarState.SWINGING:
                way = math.copysign(1, tug.mark - tug.angle)
                yield Command.of((-math.sin(tug.angle) * way, math.cos(tug.angle) * way))
            elif tug.state == TugOfWarState.HEAVING:
                yield from pilot.tap(Button.JUMP)
            else:
                yield AT_REST

    @property
    def seat(self) -> str:
        return self.at

    def is_incidental(self, bot: Bot) -> bool:
        return True


class TugOfWarTactics(Tactics):
    kind = TUG_OF_WAR

    def task_aboard(self, thing: ThingView) -> Task | None:
        return Heave(f"#{thing.id}")
