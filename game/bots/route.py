"""A level's route: what each bot does, leg by leg. It sits beside the map, as NAME.route.toml."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from game.bots.bot import object_ids
from game.bots.task import Task, task_classes
from game.bots.tasks.dog.dozer import Fight
from game.bots.tasks.games.contest import Compete
from game.bots.tasks.story.duckling import Fetch
from game.bots.tasks.travel import Go
from game.bots.tasks.use import Use
from game.content.files import ContentError, read_table, unknown
from game.content.level import ROUTE_SUFFIX, Level
from game.content.properties import NamesDialogue, marked
from game.content.rules import Conditions, folded
from game.core.command import Player
from game.core.frame import Frame, ThingView
from game.core.geometry import apart
from game.kinds.dog.dozer import DOZER
from game.kinds.games.contest import CONTEST
from game.kinds.kind import AnyKind
from game.kinds.registry import CLASSES, KINDS
from game.kinds.story.duckling import DUCKLING
from game.kinds.story.goal import GOAL
from game.kinds.story.npc import NPC

FORMAT = 1
_CONDITIONS = ("until", "when")
_NEVER = Conditions.from_property("fish < 0")
_AT_THE_FLAG = 200.0  # px


class Leg(NamedTuple):
    """Both bots finish a leg before either begins the next."""

    both: tuple[Task, ...] = ()
    dustin: tuple[Task, ...] = ()
    darlene: tuple[Task, ...] = ()
    until: Conditions = Conditions()  # the leg is skipped once they hold, and played again until they do
    when: Conditions = Conditions()  # the leg is only played if they hold
    again_from: tuple[int, ...] = ()  # checkpoints from which it must be played again, though the story is past it

    def tasks(self, player: Player) -> tuple[Task, ...]:
        return (self.dustin if player is Player.DUSTIN else self.darlene) + self.both

    def swapped(self) -> "Leg":
        """Returns the leg with each duck given the other's half."""
        return self._replace(dustin=self.darlene, darlene=self.dustin)


class WrittenLeg(Struct, frozen=True, forbid_unknown_fields=True):
    both: tuple[dict[str, Any], ...] = ()
    dustin: tuple[dict[str, Any], ...] = ()
    darlene: tuple[dict[str, Any], ...] = ()
    until: str = ""
    when: str = ""
    again_from: tuple[str, ...] = ()


class _RouteFile(Struct, frozen=True, forbid_unknown_fields=True):
    leg: tuple[WrittenLeg, ...]
    format: int = FORMAT


def has_route(level: Level) -> bool:
    return level.path.with_suffix(ROUTE_SUFFIX).exists()


def load_route(level: Level) -> tuple[Leg, ...]:
    if not has_route(level):
        return _obvious_route(level)
    path = level.path.with_suffix(ROUTE_SUFFIX)
    route = read_table(path, _RouteFile)
    check_format(path, route.format)
    return legs_of(route.leg, level, path)


def check_format(path: Path, number: int) -> None:
    if number != FORMAT:
        raise ContentError(path, "format", f"is {number}, and this version of the game reads format {FORMAT}.")


def legs_of(written: Iterable[WrittenLeg], level: Level, path: Path, within: str = "") -> tuple[Leg, ...]:
    """Returns the legs with their tasks checked against the level. `within` begins the place of any error."""
    legs, names = [], object_ids(level)
    for number, leg in enumerate(written, 1):
        try:
            both, dustin, darlene = (
                tuple(_task(fields, level, names) for fields in tasks) for tasks in (leg.both, leg.dustin, leg.darlene)
            )
            until, when = map(Conditions.from_property, (leg.until, leg.when))
            again_from = tuple(id_of(name, names) for name in leg.again_from)
            legs.append(Leg(both, dustin, darlene, until, when, again_from))
        except ValueError as error:
            raise ContentError(path, f"{within}leg {number}", str(error)) from None
    return tuple(legs)


def first_unmet(route: tuple[Leg, ...], frame: Frame) -> int:
    """Returns the number of the leg after the last one whose aim is met."""
    return max((n + 1 for n, leg in enumerate(route) if leg.until and leg.until.hold(frame.variables)), default=0)


def route_from(route: tuple[Leg, ...], level: Level, frame: Frame) -> tuple[Leg, ...]:
    """Returns the route for a pair that has just been put at a checkpoint, with the crossings to be made again."""
    flags = (level.objects[number] for leg in route for number in leg.again_from)
    here = {flag.id for flag in flags if all(apart(duck, flag) < _AT_THE_FLAG for duck in frame.ducks)}
    return with_crossings(route, frame, here)


def with_crossings(route: tuple[Leg, ...], frame: Frame, flags: set[int]) -> tuple[Leg, ...]:
    """Returns the route with the crossings from those checkpoints to be made again, though the story is past them.

    Those lose their `until`, and the other legs that the story is past are left empty. Every leg keeps its number.
    """
    past = route[: first_unmet(route, frame)]
    if not any(flags.intersection(leg.again_from) for leg in past):
        return route
    again = (leg._replace(until=Conditions()) if flags & set(leg.again_from) else Leg(when=_NEVER) for leg in past)
    return *again, *route[len(past) :]


def _task(fields: dict[str, Any], level: Level, names: dict[str, int]) -> Task:
    kinds = task_classes()
    if (do := folded(str(fields.get("do", "")))) not in kinds:
        raise ValueError(unknown("task", do, kinds))
    task: Task = msgspec.convert(fields | {"do": do}, kinds[do])
    for field, value in msgspec.structs.asdict(task).items():
        if field in _CONDITIONS:
            Conditions.from_property(value)
        elif field in fields:
            for name in value if isinstance(value, tuple) else (value,):
                if isinstance(name, str):
                    kind = level.objects[id_of(name, names)].kind
                    _check_class(task, field, name, kind)
    return task


def _check_class(task: Task, field: str, name: str, kind: str) -> None:
    view = task.expects.get(field, ThingView)
    if not issubclass(KINDS[kind].view, view):
        fitting = " or ".join(f'"{each}"' for each in CLASSES if issubclass(KINDS[each].view, view))
        do = task.__struct_config__.tag
        raise ValueError(f'task "{do}" needs `{field}` to be of class {fitting}, but "{name}" is of class "{kind}".')


def id_of(name: str, names: dict[str, int]) -> int:
    if folded(name) not in names:
        raise ValueError(unknown("object", name, (known for known in names if known[0] != "#")))
    return names[folded(name)]


def _obvious_route(level: Level) -> tuple[Leg, ...]:
    """Returns the route of a level that has none: talk to everyone, fetch each duckling, wash Dozer, reach the goal.

    In a game it is one round.
    """

    def every(kind: AnyKind) -> list[str]:
        return [f"#{placed.id}" for placed in level.objects.values() if placed.kind == kind.name]

    if contests := every(CONTEST):
        return (Leg(both=(Compete(contests[0]),)),)
    talkers = [o for o in level.objects.values() if o.kind == NPC.name and marked(o.properties, NamesDialogue)]
    return (
        *(Leg(dustin=(Use(f"#{npc.id}"),)) for npc in talkers),
        *(Leg(both=(Fetch(duckling),)) for duckling in every(DUCKLING)),
        *(Leg(both=(Fight(dozer),)) for dozer in every(DOZER)),
        *(Leg(both=(Go(goal),)) for goal in every(GOAL)[:1]),
    )
