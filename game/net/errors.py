"""Declares why online play could not begin or go on, and the words for each reason."""

from enum import IntEnum

from game.core.i18n import phrase


class Trouble(IntEnum):
    """Says why a connection ended.

    Its number is the QUIC error code with which a connection is closed, and so is the same in every version.
    """

    LEFT = 100
    THE_END = 101
    WRONG_CODE = 102
    OTHER_VERSION = 103
    OTHER_LEVELS = 104
    FULL = 105
    TURNED_AWAY = 106
    NONSENSE = 107
    SILENCE = 108

    @property
    def text(self) -> str:
        return _TEXTS[self]


_TEXTS = {
    Trouble.LEFT: phrase("The other player has left the game."),
    Trouble.THE_END: phrase("The story is over."),
    Trouble.WRONG_CODE: phrase("That code is not for this game. Ask the host for the one on their screen now."),
    Trouble.OTHER_VERSION: phrase("The host has another version of the game. You both need the same one."),
    Trouble.OTHER_LEVELS: phrase("The host's levels, dialogue or tables differ from yours. You both need the same."),
    Trouble.FULL: phrase("That game is full: it already has two players."),
    Trouble.TURNED_AWAY: phrase("The host did not let you in."),
    Trouble.NONSENSE: phrase("The connection was closed, as something came over it that made no sense."),
    Trouble.SILENCE: phrase(
        "The host does not answer. Is the game still open? Across the internet, it needs a forwarded port or a VPN."
    ),
}


class OnlineError(Exception):
    """Stops online play, with a text that is meant for the player."""
