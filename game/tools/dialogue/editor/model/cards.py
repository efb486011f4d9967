"""A Card is a dialogue node as it is written, mistakes and all."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from game.content.rules import folded
from game.content.staging import STAGING_FIELDS

Spot: TypeAlias = tuple[float, float]

FIELDS = ("kind", "speaker", "text", "voice", "animation", "duration", "about", "when", *STAGING_FIELDS)
FIELDS += ("do", "next", "quest", "at")
_FARTHEST = 10_000_000  # px


@dataclass(frozen=True)
class Card:
    fields: Mapping[str, object]  # by their folded names
    origin: str | None = None  # its name in the file as that was opened

    @classmethod
    def written(cls, name: str, fields: object) -> Self:
        return cls(_folded(fields), name)

    @property
    def kind(self) -> str:
        return folded(self.text("kind"))

    @property
    def quest(self) -> "Card":
        return Card(_folded(self.fields.get("quest")))

    @property
    def spot(self) -> Spot | None:
        """The place where the writer has put the card, if any."""
        match self.fields.get("at"):
            case [int() | float() as x, int() | float() as y] if abs(x) < _FARTHEST and abs(y) < _FARTHEST:
                return x, y
        return None

    def text(self, field: str) -> str:
        return str(self.fields.get(field, ""))

    def items(self, field: str) -> list[str]:
        value = self.fields.get(field, [])
        return [str(item) for item in (value if isinstance(value, list) else [value])]

    def having(self, field: str, value: object) -> Self:
        """Return the card with a field set. An empty value removes the field."""
        fields = {**self.fields, field: value}
        if value in ("", [], {}, None):
            del fields[field]
        return self if fields == self.fields else replace(self, fields=fields)


Cards: TypeAlias = Mapping[str, Card]  # by their names as written, in the file's order


def links_of(cards: Cards) -> dict[str, list[str]]:
    """Return the cards that each card leads to, leaving out any that is missing."""
    names = {folded(name): name for name in reversed(list(cards))}
    return {
        name: list(dict.fromkeys(names[key] for link in card.items("next") if (key := folded(link)) in names))
        for name, card in cards.items()
    }


def _folded(fields: object) -> dict[str, object]:
    return {folded(key): value for key, value in fields.items()} if isinstance(fields, dict) else {}
