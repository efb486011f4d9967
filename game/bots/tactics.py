"""What bots know about a kind of thing apart from any route: how it is used, and what the partner does unasked."""

import functools
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.grid import NavGrid
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import Task
from game.content.level import MapObject
from game.content.properties import Properties
from game.core.command import Command
from game.core.frame import State, ThingView
from game.core.registry import subclasses_in
from game.kinds.kind import AnyKind

LEFT_BEHIND = 2000.0  # px between the ducks, from which a short cut to the player comes before any work


class Tactics:
    """The defaults suit most kinds. One that differs has a subclass in its file under `game.bots.tasks`."""

    kind: ClassVar[AnyKind]
    is_incidental: ClassVar[bool] = False  # using it is left to the player
    is_load: ClassVar[bool] = False  # using it picks it up
    begins_a_talk: ClassVar[bool] = False  # so the partner never presses Interact at it
    unfound_in: ClassVar[tuple[State, ...]] = ()  # the states in which it is a find that is still to be had

    def use(self, bot: Bot, name: str) -> Play:
        if bot.pilot.me.carrying != bot.placed(name).id:
            yield from bot.use(name)

    def is_used(self, observer: Observer, name: str) -> bool:
        return observer.placed(name).id in (observer.duck.carrying, observer.duck.riding)

    def collect(self, name: str) -> Task:
        """Returns the task that gets it, for a kind with `unfound_in`."""
        raise NotImplementedError

    def needs_both(self, placed: MapObject[Properties]) -> bool:
        """Tells whether it is an area into which the partner must follow the player."""
        return False

    def prepare(self, grid: NavGrid, number: int) -> None:
        """Does slow work for that object while the level loads."""

    def urgent_command(self, pilot: Pilot, thing: ThingView) -> Command | None:
        """Returns this tick's Command, if the thing makes the partner drop everything else."""
        return None

    def compete(self, pilot: Pilot, thing: ThingView) -> Command | None:
        """Returns this tick's Command in a contest, if the thing is a way to score."""
        return None

    def task_aboard(self, thing: ThingView) -> Task | None:
        """Returns what the partner does while either duck rides the thing, whatever the route says."""
        return None

    def short_cut(self, observer: Observer, thing: ThingView) -> Task | None:
        """Returns a task that takes the partner to the player by way of the thing, if that is much shorter."""
        return None


_DEFAULT = Tactics()


@functools.cache
def special_tactics() -> dict[str, Tactics]:
    """Returns the tactics of each kind that has its own, by the kind's name."""
    return {each.kind.name: each() for each in subclasses_in("game.bots.tasks", Tactics) if each is not Tactics}


def tactics_for(kind: str) -> Tactics:
    return special_tactics().get(kind, _DEFAULT)
