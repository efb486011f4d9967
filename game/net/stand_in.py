"""The bot that plays one duck beside a person."""

from collections.abc import Callable
from typing import TypeAlias

from game.bots.partner.bot import Partner
from game.content.level import Level
from game.core.command import Command, Player
from game.core.frame import Frame

StandIn: TypeAlias = Callable[[Frame], Command]


def stand_in(level: Level, player: Player, *, answers: bool = True) -> StandIn:
    """It `answers` a question put to its duck, unless the person's pad can be passed on to do that."""
    return Partner(level, player, answers=answers).command
