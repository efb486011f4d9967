"""Asks on the title whether to host or to join."""

from collections.abc import Callable

from game.app.navigation.navigator import Navigator
from game.app.navigation.states import AppState
from game.app.online.hosting import Hosting
from game.app.online.joining import Joining
from game.app.online.online_game import OnlineGame
from game.app.screens.dialogs import Question
from game.app.screens.screen import Act
from game.core.i18n import phrase
from game.net.errors import OnlineError
from game.net.host import Host
from game.net.transport.addresses import usual_address


def ask_host_or_join(
    flow: Navigator, on_game: Callable[[OnlineGame], None], start: Act, *, as_host: bool = False
) -> None:
    """Hands the new online game to `on_game`. A host calls `start` once each player has a duck."""

    def host() -> None:
        try:
            listening = Host(usual_address())
        except OnlineError as error:
            flow.context.states.leave(AppState.CONFIRMING)
            flow.context.notices.append((phrase("A game cannot be hosted"), str(error)))
        else:
            on_game(Hosting(flow, listening, start, flow.title))

    def join() -> None:
        on_game(joining := Joining(flow, flow.title))
        joining.look_for_games()

    if as_host:
        host()
        return
    text = phrase("Two computers, a duck each. The host's saved game is the one you play.")
    flow.open(Question(flow.context, phrase("Play online"), text, {phrase("Host"): host, phrase("Join"): join}))
