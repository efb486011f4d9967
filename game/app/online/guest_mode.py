"""Plays a level of the host's game. It runs as any other does, but its Frames come from the host."""

import traceback
from collections.abc import Callable
from functools import partial

from game.app.context import AppContext
from game.app.navigation.navigator import Navigator
from game.app.play.playtest_recorder import PlaytestRecorder
from game.app.play.session import Session
from game.app.screens.level.loading import LoadRequest
from game.app.screens.level.play import Play
from game.app.screens.level.results import Results
from game.app.screens.screen import Act, Screen
from game.app.screens.tub_map.screen import load_map_soon
from game.content.files import ContentError
from game.core.command import Assist, Command, Order, PreviousCheckpoint, RestartCheckpoint, Wear
from game.core.frame import Frame
from game.core.i18n import phrase, tr
from game.input.bindings import Control
from game.input.device import Press
from game.net.errors import Trouble
from game.net.guest import Guest
from game.net.sync.replica import Replica
from game.recording.plain_data import MISFITS
from game.sim.world import World


class RemoteSession(Session):
    """Shows the predicted Frames. Watchers, such as the log, get the host's own."""

    def __init__(self, guest: Guest, replica: Replica, world: World, progress: LoadRequest) -> None:
        self.guest, self._replica = guest, replica
        super().__init__(world, progress)
        self.world.duck(replica.start.duck).assists = guest.wish.assists

    @property
    def frame(self) -> Frame:
        return self._replica.frame

    def record_on(self, playtest: PlaytestRecorder) -> None:
        """Records nothing, because only the host has the Commands of both ducks."""

    def order(self, order: Order) -> None:
        match order:
            case RestartCheckpoint() | PreviousCheckpoint():
                self.guest.ask(order)
            case Wear(player) if player is self._replica.start.duck:
                self.guest.ask(order)
            case Assist(player, assists) if player is self._replica.start.duck:
                self.world.duck(player).assists = assists
                self.guest.say(assists=assists)

    def step(self, commands: tuple[Command, Command]) -> Frame:
        self._receive(partial(self._replica.step, commands[self._replica.start.duck - 1]))
        self.guest.send()
        self.view.feed(self.frame)
        return self.frame

    def catch_up(self) -> None:
        self._receive(self._replica.catch_up)

    def _receive(self, read: Callable[[], list[Frame]]) -> None:
        """Hangs up if the host's ticks do not fit. A fault in drawing or logging them is this game's own."""
        try:
            frames = read()
        except MISFITS:
            traceback.print_exc()
            self.guest.hang_up(Trouble.NONSENSE)
            return
        for frame in frames:
            for on_frame in self._watchers:
                on_frame(frame)


class _GuestPlay(Play):
    sets_speed = False

    def __init__(
        self, context: AppContext, session: RemoteSession, playtest: PlaytestRecorder, pause: Act, finish: Act
    ) -> None:
        super().__init__(context, session, playtest, pause, finish)
        self._guest = session.guest

    @property
    def _speed(self) -> int:
        return self._guest.status.speed

    def press(self, press: Press) -> None:
        if press.control is Control.NOTE:
            self._playtest.banners.show(
                self.context.seats.nearest(press.device), phrase("Only the host can save clips")
            )
        else:
            super().press(press)


class GuestMode:
    leave_label = phrase("Leave")
    leave_warning = phrase("The host keeps the saved game, and you can join again with the same code.")

    def __init__(self, flow: Navigator, guest: Guest, replica: Replica, leave: Act) -> None:
        self._flow, self._guest, self._replica, self._leave = flow, guest, replica, leave

    def prepare(self, progress: LoadRequest) -> Session:
        try:
            world = self._replica.load()
        except MISFITS as error:
            raise ContentError("The host's level", "", f"makes no sense ({error!r}).") from None
        return RemoteSession(self._guest, self._replica, world, progress)

    def fail(self, error: ContentError) -> None:
        self._flow.title()
        self._flow.context.notices.append((phrase("This chapter cannot be played"), str(error)))

    def begin(self, session: Session, playtest: PlaytestRecorder, pause: Act) -> Screen:
        assert isinstance(session, RemoteSession)
        return _GuestPlay(self._flow.context, session, playtest, pause, partial(self._finish, session, session.frame))

    def end(self) -> None:
        """Saves nothing, because the host has the save."""

    def home(self) -> None:
        self._leave()

    def _finish(self, session: Session, first: Frame) -> None:
        flow = self._flow
        load_map_soon(flow.context)
        choices: dict[str, Act] = {
            tr("Wait for {name}", name=self._guest.host_name): lambda: None,
            self.leave_label: partial(flow.leave, self.home),
        }
        flow.open(Results(flow.context, session.level, session.frame, choices, first.tally.album, first.belongings))
