"""The detours from a level's route to its finds. They sit beside the map, as NAME.finds.toml."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.bots.bot import object_ids
from game.bots.route import FORMAT, Leg, WrittenLeg, check_format, id_of, legs_of
from game.content.files import ContentError, read_table
from game.content.level import FINDS_SUFFIX, Level
from game.content.rules import Conditions
from game.core.frame import Frame
from game.core.geometry import Located, apart

_NEAR = 400.0  # px


class Detour(NamedTuple):
    """Legs that are played once, between two of the route's. It names none of those, so that the route may change."""

    name: str
    legs: tuple[Leg, ...]
    when: Conditions = Conditions()
    near: Located | None = None

    def is_due(self, frame: Frame) -> bool:
        is_near = self.near is None or any(apart(duck, self.near) < _NEAR for duck in frame.ducks)
        return is_near and self.when.hold(frame.variables)


class _WrittenDetour(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    leg: Annotated[tuple[WrittenLeg, ...], Meta(min_length=1)]
    when: str = ""
    near: str = ""


class _FindsFile(Struct, frozen=True, forbid_unknown_fields=True):
    detour: tuple[_WrittenDetour, ...]
    format: int = FORMAT


def load_detours(level: Level) -> tuple[Detour, ...]:
    if not (path := level.path.with_suffix(FINDS_SUFFIX)).exists():
        return ()
    file, names, detours = read_table(path, _FindsFile), object_ids(level), []
    check_format(path, file.format)
    for written in file.detour:
        where = f'detour "{written.name}"'
        try:
            when = Conditions.from_property(written.when)
            near = level.objects[id_of(written.near, names)] if written.near else None
        except ValueError as error:
            raise ContentError(path, where, str(error)) from None
        detours.append(Detour(written.name, legs_of(written.leg, level, path, f"{where}, "), when, near))
    return tuple(detours)
