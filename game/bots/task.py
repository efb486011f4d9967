"""One step of a route: how a bot plays it, and what the partner bot needs to know to share it with a player."""

import functools
from collections.abc import Iterable, Iterator, Mapping
from types import UnionType
from typing import ClassVar

from msgspec import Struct

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.core.command import Vec
from game.core.frame import ThingView
from game.core.geometry import apart
from game.core.registry import subclasses_in
from game.kinds.registry import KINDS
from game.kinds.switches.plate import PlateView


class Task(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """A subclass with a `tag` can be named in a route, and its fields are those of the route file.

    A field named `until` or `when` holds conditions. Any other text is the name of an object.
    """

    # By field, the view that the named object must have. A route that names another kind is refused.
    expects: ClassVar[Mapping[str, type[ThingView] | UnionType]] = {}
    needs_a_taker: ClassVar[bool] = False  # it is help that a player may not begin until the other duck is in place
    begins_at_once: ClassVar[bool] = False  # the partner does not wait for the player to come to its post
    hands_over_the_load: ClassVar[bool] = False  # afterwards the other duck has the tool
    is_approach: ClassVar[bool] = False  # it leads to the place from which the help after it is given
    is_interaction: ClassVar[bool] = False  # it is one press of Interact, which either duck could make
    is_collecting: ClassVar[bool] = False  # it gathers something that lies about
    springs_back: ClassVar[bool] = False  # in a leg with an `until`, it is done again until that holds

    def play(self, bot: Bot) -> Play:
        """Yields a Command a tick. It takes the work up from wherever that stands, and yields none if it is over."""
        raise NotImplementedError

    @property
    def is_help(self) -> bool:
        """Whether it lasts until the other duck has finished the leg."""
        return False

    @property
    def destination(self) -> str:
        """The name of the place to get to, if that is all that the task is for."""
        return ""

    @property
    def seat(self) -> str:
        """The name of the thing that the duck rides while it does the task, if there is one."""
        return ""

    @property
    def rescues(self) -> str:
        """The name of a find that the partner fetches only when the player has no way to it, if there is one."""
        return ""

    @property
    def onward(self) -> tuple[str, ...]:
        """The names of the places to which the task leads from its post."""
        return ()

    def is_incidental(self, bot: Bot) -> bool:
        """Tells whether it is the player's to do or to leave undone, as getting about, finding and talking are."""
        return False

    def load(self, bot: Bot) -> str:
        """Returns the name of the tool or cargo that it picks up, if it does."""
        return ""

    def find_post(self, observer: Observer) -> Vec | None:
        """Returns the place at which it is begun, if there is one now."""
        return None

    def is_done(self, observer: Observer) -> bool:
        """Tells whether the observed duck has it behind it."""
        return not self.is_help and observer.pilot.is_grounded and next(self.play(observer), None) is None

    def is_being_given(self, observer: Observer) -> bool:
        """Tells whether the observed duck is giving this help now."""
        return False

    def may_begin(self, player: Observer, players_tasks: Iterable["Task"]) -> bool:
        """Tells whether the partner may begin it, given what the player has still to do in the leg."""
        return True

    def keep_time(self, bot: Bot, players_tasks: Iterable["Task"]) -> Play:
        """Holds the partner back before it plays the task, if it has to act together with the player."""
        yield from ()

    def places(self, observer: Observer) -> Iterator[Vec]:
        """Yields its post, and then the places to which it leads."""
        if post := self.find_post(observer):
            yield post
        yield from map(observer.place, self.onward)

    def is_in_place(self, observer: Observer) -> bool:
        return (post := self.find_post(observer)) is not None and observer.gap_to(post) < NEAR


class TaskAt(Task, frozen=True):
    """A task that is done at one object, which is also its post."""

    at: str

    def find_post(self, observer: Observer) -> Vec | None:
        return None if self.load(observer) and not observer.is_lying(self.at) else observer.place(self.at)

    def is_being_given(self, observer: Observer) -> bool:
        duck, thing = observer.duck, observer.thing(self.at)
        if not thing:
            return False
        if isinstance(thing, PlateView):
            return apart(duck, thing) < thing.radius
        return duck.riding == thing.id or (duck.stream is not None and apart(duck.stream, thing) < thing.radius + NEAR)


class HelpTask(TaskAt, frozen=True):
    """A task that lasts until the other duck has finished the leg."""

    @property
    def is_help(self) -> bool:
        return True


def leave_seat(bot: Bot, tasks: Iterable[Task]) -> Play:
    """Leaves the seat, unless one of these tasks is done from it."""
    pilot = bot.pilot
    needed = {bot.placed(task.seat).id for task in tasks if task.seat}
    while (seat := pilot.frame.things.get(pilot.me.riding or 0)) and seat.id not in needed:
        if not (button := KINDS[seat.kind].left_by):
            return
        yield from pilot.tap(button)
        yield from pilot.rest(0.1)


@functools.cache
def task_classes() -> dict[str, type[Task]]:
    """Returns every task that a route can name, by its tag."""
    found: dict[str, type[Task]] = {}
    for each in subclasses_in("game.bots.tasks", Task):
        tag = str(each.__struct_config__.tag)
        is_a_base = tag == each.__name__  # msgspec tags a class that has no tag with its name
        if not is_a_base and found.setdefault(tag, each) is not each:
            raise KeyError(f'{each.__module__} brings a second task "{tag}"')
    return found
