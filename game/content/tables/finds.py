"""The rows of prizes.toml and awards.toml, and the rules by which prizes are worn."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.core.command import Outfit
from game.core.deeds import Deed

Slot: TypeAlias = Literal["body", "neck", "face", "head"]  # in the order in which they are drawn


class PrizeRow(Struct, frozen=True, forbid_unknown_fields=True):
    """Something to wear. Its sprite is wear/KEY, and its picture is prize/KEY."""

    name: str
    blurb: str = ""
    slot: Slot = "head"
    chapter: str = ""  # where it is found; with none, the pair has it from the start
    for_finishing: bool = False  # the chapter's end gives it, and no chest


class AwardRow(Struct, frozen=True, forbid_unknown_fields=True):
    """A title that the results may give to a player."""

    name: str
    text: str  # {count} is how often the deed was done
    deed: Deed | None = None  # with none, it is for a player who has earned no other
    notable: Annotated[int, Meta(ge=1)] = 1  # a count that is worth a mention in one chapter
    least: Annotated[int, Meta(ge=1)] = 2  # a lower count never earns it


def wearable(keys: Iterable[str], rows: Mapping[str, PrizeRow]) -> Outfit:
    """Return the keys that are in the table, with only the last of each slot."""
    return tuple(sorted({rows[key].slot: key for key in keys if key in rows}.values()))


def owned(won: Iterable[str], rows: Mapping[str, PrizeRow]) -> set[str]:
    """Return all that a pair who have won these prizes may wear."""
    return rows.keys() & won | {key for key, row in rows.items() if not row.chapter}
