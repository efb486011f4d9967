"""Starts the window for the `host` and `join` commands."""

from collections.abc import Callable
from functools import partial

from game.app.crash import guarded_app
from game.app.loop import Driver
from game.app.online.hosting import Hosting
from game.app.online.joining import Joining
from game.app.play.single_level_mode import SingleLevelMode
from game.core.frame import Frame
from game.net.errors import OnlineError, Trouble
from game.net.host import Host
from game.net.transport.invite import Invite
from game.sim.world import World


def run_host(host: Host, world: World | None, on_frame: Callable[[Frame], None], driver: Driver | None = None) -> int:
    """Hosts in a window. With no world, the host's saved games are played."""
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
