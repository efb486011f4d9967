"""Splits each leg of a route into two halves, either of which the partner may take."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from game.bots.bot import Bot
from game.bots.route import Leg
from game.bots.task import Task
from game.core.command import Player

Role: TypeAlias = Player  # the duck that the route gives a half to, whoever plays it


class Load(NamedTuple):
    """A tool or cargo, which settles who takes which half."""

    name: str
    holder: Role
    taken_on: int  # the leg


class RoleSplit(NamedTuple):
    leg: Leg
    stage_start: int  # the first leg after the last one with an `until`
    work: dict[Role, tuple[Task, ...]]  # each half without its incidental tasks
    helper: Role | None  # the half that lasts until the other is over
    load: Load | None

    @property
    def has_work(self) -> bool:
        return any(self.work.values())


def split_route(route: tuple[Leg, ...], bot: Bot) -> Iterator[RoleSplit]:
    stage_start, load = 0, None
    for number, leg in enumerate(route):
        work = {role: tuple(task for task in leg.tasks(role) if not task.is_incidental(bot)) for role in Role}
        tasks = [(role, task) for role in Role for task in work[role]]
        load = next((Load(name, role, number) for role, task in tasks if (name := task.load(bot))), load)
        yield RoleSplit(leg, stage_start, work, next((role for role, task in tasks if task.is_help), None), load)
        if leg.until:
            stage_start, load = number + 1, None
        elif load and any(task.hands_over_the_load for _, task in tasks):
            load = load._replace(holder=load.holder.partner)
