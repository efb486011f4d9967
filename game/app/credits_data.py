"""Reads how the menus and the credits present the cast."""

import functools

from msgspec import Struct

from game.content.files import read_table
from game.core.paths import ASSETS


class CreditsData(Struct, frozen=True, forbid_unknown_fields=True):
    hosts: dict[str, str]  # by chapter, a speaker's tag
    parts: dict[str, str]  # by tag, a line for the credits
    thanks: dict[str, str]


@functools.cache
def credits_data() -> CreditsData:
    return read_table(ASSETS / "tables" / "billing.toml", CreditsData)
