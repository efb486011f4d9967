"""The ducks' names, for sentences that have one in them."""

from game.core.command import Player
from game.core.i18n import phrase, tr

_NAMES = {Player.DUSTIN: phrase("Dustin"), Player.DARLENE: phrase("Darlene")}


def name_of(player: Player) -> str:
    return tr(_NAMES[player])
