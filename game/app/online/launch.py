"""Going online, from the title or from the command line."""

from collections.abc import Callable
from functools import partial

from game.app.crash import guarded_app
from game.app.loop import Driver
from game.app.navigation.flow import Flow
from game.app.navigation.states import AppState
from game.app.online.hosting import Hosting
from game.app.online.joining import Joining
from game.app.play.single_level_mode import SingleLevelMode
from game.app.screens.dialogs import Question
from game.app.screens.screen import Act
from game.core.frame import Frame
from game.core.i18n import phrase
from game.net.errors import OnlineError, Trouble
from game.net.host import Host
from game.net.transport.addresses import usual_address
from game.net.transport.invite import Invite
from game.sim.world import World


def ask(flow: Flow) -> None:
    text = phrase("Two computers, a duck each. The host's saved game is the one you play.")
    choices: dict[str, Act] = {phrase("Host"): partial(_host, flow), phrase("Join"): partial(_join, flow)}
    flow.open(Question(flow.context, phrase("Play online"), text, choices))


def run_host(host: Host, world: World | None, on_frame: Callable[[Frame], None], driver: Driver | None = None) -> int:
    """With no world, the host's saved games are played."""
    with guarded_app(driver) as app:
        flow = app.flow
        flow.on_frame, mode = on_frame, world and SingleLevelMode(flow, world)
        flow.online = Hosting(flow, host, partial(flow.start_level, mode) if mode else flow.front_end.onward, flow.quit)
        app.run()
    if mode and mode.error:
        raise mode.error
    return 0


def run_guest(invite: Invite, on_frame: Callable[[Frame], None], driver: Driver | None = None) -> int:
    refusals: list[Trouble] = []

    def refused(trouble: Trouble) -> None:
        refusals.append(trouble)
        app.flow.quit()

    with guarded_app(driver) as app:
        app.flow.on_frame = on_frame
        app.flow.online = joining = Joining(app.flow, app.flow.quit, refused)
        joining.dial(invite)
        app.run()
    if refusals:
        raise OnlineError(refusals[0].text)
    return 0


def _host(flow: Flow) -> None:
    try:
        host = Host(usual_address())
    except OnlineError as error:
        flow.context.states.leave(AppState.CONFIRMING)
        flow.context.notices.append((phrase("A game cannot be hosted"), str(error)))
    else:
        flow.online = Hosting(flow, host, flow.front_end.onward, flow.title)


def _join(flow: Flow) -> None:
    flow.online = joining = Joining(flow, flow.title)
    joining.look_for_games()
