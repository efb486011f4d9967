"""The labels of Interact that bots act on. Any other is only shown, and is written where it is used."""

from enum import StrEnum

from game.core.i18n import phrase


class KnownVerb(StrEnum):
    SWAP_TOOLS = phrase("Swap tools")
    THROW_THE_WAND = phrase("Throw the wand")
    LET_GO = phrase("Let go")
