"""Brings a save of format 2 up to date. Its chests held nothing, so the pair is given what those chests hold now."""

from collections.abc import Iterator
from typing import Any

# For each chapter as it then was: its chests' prizes by object id, and the gift for finishing it.
_PRIZES = {
    "cove": ({"93": "shower_cap", "99": "snorkel"}, "spare_duck"),
    "foam": ({"158": "bubble_wig"}, "flower_pot"),
    "blocks": ({"63": "hard_hat"}, "propeller_cap"),
    "boat": ({"334": "pirate_hat"}, "viking_helmet"),
    "chase": ({"144": "puppy_ears"}, "tutu"),
    "drain": ({"145": "crown"}, "nightcap"),
}


def with_prizes(save: Any) -> Any:
    """Takes and returns plain JSON. Whatever is damaged is left as it is, for the reader to find."""
    won = {prize for name in _PRIZES for prize in _earned(_at(save, "chapters", name), *_PRIZES[name])}
    return save | {"format": 3, "belongings": {"prizes": sorted(won)}}


def _earned(chapter: Any, chests: dict[str, str], gift: str) -> Iterator[str]:
    """A bookmark says which chests are open. A finished chapter has only a count, which takes them in order."""
    opened = [number for number in chests if _at(chapter, "bookmark", "things", number, "changes", "state") == "open"]
    count = _at(chapter, "finds", "secrets")
    likeliest_first = [*opened, *(number for number in chests if number not in opened)]
    yield from (chests[number] for number in likeliest_first[: max(len(opened), count if type(count) is int else 0)])
    if _at(chapter, "ended_with") is not None:
        yield gift


def _at(part: Any, *keys: str) -> Any:
    for key in keys:
        part = part.get(key) if isinstance(part, dict) else None
    return part
