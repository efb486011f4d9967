"""Seats the partner bot at whichever duck has no player on this computer."""

from game.app.context import AppContext
from game.app.play.session import Session
from game.bots.partner.bot import Partner
from game.core.command import AT_REST, Command, Player
from game.core.i18n import phrase


class CouchBot:
    def __init__(self, context: AppContext, session: Session) -> None:
        self._context, self._session = context, session
        self._partner: Partner | None = None
        self._last = AT_REST  # from the player
        if duck := context.seats.bots_duck:
            self._playing(duck)

    def swap(self) -> None:
        if self._partner:
            self._partner.change_ducks(self._last)

    def joined_to(self, pads: tuple[Command, Command]) -> tuple[Command, Command]:
        """Returns both ducks' Commands, with the bot's in its place. Call it once a tick, even with no bot seated."""
        if not (duck := self._context.seats.bots_duck):
            self._partner = None
            return pads
        self._last = pads[duck.partner - 1]
        command = self._playing(duck).command(self._session.frame)
        return (command, self._last) if duck is Player.DUSTIN else (self._last, command)

    def _playing(self, duck: Player) -> Partner:
        level = self._session.level
        if not (self._partner and self._partner.duck is duck and self._partner.level is level):
            self._partner = Partner(level, duck)
            if error := self._partner.route_error:
                self._context.notices.append((phrase("The bot can only follow you here"), str(error)))
        return self._partner
