"""A route as a companion reads it: each leg is two halves that either duck may take."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from game.bots.route import Leg
from game.bots.task import Bot, Task
from game.bots.tasks.angling import Help
from game.bots.tasks.basics import Fetch, Go, Use, Wait, Wield
from game.bots.tasks.boating import Cover, Sail
from game.bots.tasks.bubbles import Blow, Toss
from game.bots.tasks.fighting import Fight
from game.bots.tasks.hauling import Soak
from game.bots.tasks.heights import Boost, Drive, Snatch, Tip
from game.bots.tasks.rim import Flee, Sneak
from game.bots.tasks.tides import Haul, Tide
from game.bots.tasks.together import Hold, Launch, Push, Spray
from game.core.command import Player

Role: TypeAlias = Player  # the duck that the route gives a half to, whoever plays it

TRAVEL = (Go, Flee, Sneak)
_HELP = (Hold, Spray, Push, Launch, Help, Haul, Cover, Blow, Soak, Tip, Boost, Drive)
_INCIDENTAL = (*TRAVEL, Tide, Wait, Fetch, Snatch, Fight, Sail)


class Load(NamedTuple):
    """A tool or cargo, which settles who takes which half."""

    name: str
    holder: Role
    taken_on: int  # the leg


class RoleSplit(NamedTuple):
    leg: Leg
    renderer: int  # the first leg after the last one with an `until`
    work: dict[Role, tuple[Task, ...]]  # each half without its incidental errands
    helper: Role | None  # the half that lasts until the other is over
    load: Load | None

    @property
    def has_work(self) -> bool:
        return any(self.work.values())


def is_help(task: Task) -> bool:
    if isinstance(task, Sneak):
        return task.stay
    return isinstance(task, _HELP) and not getattr(task, "until", "")


def is_seat(task: Task) -> bool:
    return isinstance(task, Haul | Cover | Drive)


def is_incidental(task: Task, bot: Bot) -> bool:
    """Getting about, finding, talking and setting out are for the player to do, or to leave undone."""
    if isinstance(task, Use):
        return bot.placed(task.at).kind in ("npc", "chest", "pipe")
    return isinstance(task, _INCIDENTAL) and not is_help(task)


def takes_up(task: Task, bot: Bot) -> str | None:
    """The name of the tool or cargo, if that is what the errand is for."""
    if isinstance(task, Wield) or (isinstance(task, Use) and bot.placed(task.at).kind == "cargo"):
        return task.at
    return None


def halves_of(route: tuple[Leg, ...], bot: Bot) -> Iterator[RoleSplit]:
    renderer, load = 0, None
    for number, leg in enumerate(route):
        work = {role: tuple(e for e in leg.tasks(role) if not is_incidental(e, bot)) for role in Role}
        tasks = [(role, task) for role in Role for task in work[role]]
        load = next((Load(name, role, number) for role, e in tasks if (name := takes_up(e, bot))), load)
        yield RoleSplit(leg, renderer, work, next((role for role, task in tasks if is_help(task)), None), load)
        if leg.until:
            renderer, load = number + 1, None
        elif load and any(isinstance(task, Toss) for _, task in tasks):
            load = load._replace(holder=load.holder.partner)
