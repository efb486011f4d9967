"""Leads from screen to screen: to the title, into a level and round the pause menu."""

import importlib
import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.app.context import AppContext
from game.app.navigation.screen_stack import ScreenStack
from game.app.navigation.states import AppState
from game.app.options.screen import Options
from game.app.play.drop_in import drop_in_row
from game.app.play.mode import PlayMode
from game.app.screens.dialogs import Confirmation, Notice
from game.app.screens.finds.album import Album
from game.app.screens.front.splash import SplashScreen
from game.app.screens.level.controls import Controls
from game.app.screens.level.interruptions import Away, Unplugged
from game.app.screens.level.loading import Loading, LoadRequest
from game.app.screens.level.pause import Pause
from game.app.screens.screen import Act, Screen
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.content.files import ContentError
from game.core.command import Order, PreviousCheckpoint, RestartCheckpoint, Wear
from game.core.events import Opened
from game.core.frame import Frame
from game.core.i18n import phrase
from game.core.optional_features import ONLINE_PLAY, MissingLibraryError

if TYPE_CHECKING:
    from game.app.navigation.front_end import FrontEnd
    from game.app.online.online_game import OnlineGame
    from game.app.play.playtest_recorder import PlaytestRecorder
    from game.app.play.session import Session
    from game.app.studio.navigation import StudioFlow
    from game.content.journey import Crossing

Loaded = TypeVar("Loaded")

TITLE_CARD = 1.3  # seconds that a chapter's name stays up, however fast it loads


class Flow:
    """Implements `Navigator`. It imports the menus and online play late, so that the splash comes up quickly."""

    def __init__(self, context: AppContext, screens: ScreenStack) -> None:
        self.running = True
        self.on_frame: Callable[[Frame], None] | None = None
        self.pauses_when_away = True
        self.may_go_online = True
        self.context = context
        self._screens = screens
        self.backdrop = MenuBackdrop()
        self.playtest: PlaytestRecorder | None = None
        self.online: OnlineGame | None = None  # while online
        self._mode: PlayMode | None = None
        self._installs: list[Future[Path]] = []

    @cached_property
    def front_end(self) -> "FrontEnd":
        """Makes the front end when it is first needed, so that going straight into a level never opens the saves."""
        from game.app.navigation.front_end import FrontEnd

        return FrontEnd(self)

    @cached_property
    def studio(self) -> "StudioFlow":
        from game.app.studio.navigation import StudioFlow

        return StudioFlow(self.context, self.open)

    @property
    def is_online(self) -> bool:
        return self.online is not None

    def open(self, screen: Screen) -> None:
        self._screens.open(screen)

    def splash(self, pack: Path | None = None) -> None:
        """Leads on to the title or, given an installed pack, to that pack in the list."""
        onward = (lambda: self.front_end.packs(pack)) if pack else self.title
        self.open(SplashScreen(self.context, self.backdrop, onward, _warm_up))

    def install(self, path: Path) -> None:
        """Installs what was dropped on the window, while the game goes on."""
        from game.app.packs.library import install

        self._installs.append(self.context.loader.submit(install, path))

    def title(self) -> None:
        self.front_end.title()

    def credits(self) -> None:
        self.front_end.credits()

    def go_online(self, *, as_host: bool = False) -> None:
        try:
            ONLINE_PLAY.require()
        except MissingLibraryError as error:
            self.context.notices.append((phrase("Play online"), str(error)))
            return
        from game.app.online.menu import ask_host_or_join

        def keep(game: "OnlineGame") -> None:
            self.online = game

        if self.may_go_online:
            ask_host_or_join(self, keep, self.front_end.onward, as_host=as_host)
        else:
            self.context.notices.append(
                (phrase("Play online"), phrase("The network is off while a script is playing."))
            )

    def go_offline(self, *, at_the_end: bool = False) -> None:
        if self.online:
            self.online.close(at_the_end=at_the_end)
        self.online = None

    def options(self) -> None:
        self.open(Options(self.context, self.open))

    def load(
        self,
        prepare: Callable[[LoadRequest], Loaded],
        then: Callable[[Loaded], None],
        fail: Callable[[ContentError], None],
        least_seconds: float = TITLE_CARD,
    ) -> None:
        self.open(Loading(self.context, self.backdrop, prepare, least_seconds, then, fail))

    def start_level(self, mode: PlayMode, least_seconds: float = TITLE_CARD) -> None:
        online = self.online

        def prepare(progress: LoadRequest) -> "Session":
            progress.framing = online.framing if online else progress.framing
            return mode.prepare(progress)

        self._end_level()
        self.load(prepare, partial(self._play, mode), mode.fail, least_seconds)

    def show_map(self, crossing: "Crossing", done: Act) -> None:
        from game.app.screens.tub_map.screen import TubMap

        self.open(TubMap(self.context, crossing, done))
        if self.online:
            self.online.cross(crossing, done)

    def dress_up(self, session: "Session") -> None:
        from game.app.screens.finds.dressing_up import DressingUp

        def wear(orders: list[Wear]) -> None:
            for order in orders:
                session.order(order)
            if orders:  # an order waits for the next tick, and leaving from the pause menu would lose it
                self.context.states.leave(AppState.PAUSED)

        self.open(DressingUp(self.context, session.level.tables, session.frame.belongings, wear))

    def quit(self) -> None:
        self.running = False

    def abandon(self) -> None:
        """Forgets the level in play, so that it is not saved on the way out."""
        self._mode = None

    def close(self) -> None:
        self._end_level()
        if "front_end" in vars(self):  # or asking for it would open the saves
            self.front_end.close()
        self.go_offline()
        self._close_recorder()

    def interrupt(self) -> None:
        """Opens or closes the screens that come up unasked."""
        context, states = self.context, self.context.states
        if not context.seats.empty:
            states.leave(AppState.UNPLUGGED)
        elif states.allows(AppState.UNPLUGGED):
            self.open(Unplugged(context, self._confirm_leaving))
        if self._installs and self._installs[0].done() and states.allows(AppState.NOTICE):
            self._announce(self._installs.pop(0))
        if context.settings_file.complaints and states.allows(AppState.NOTICE):
            self._notice(phrase("Options are not being saved"), context.settings_file.complaints.pop(0))
        if context.notices and states.allows(AppState.NOTICE):
            self._notice(*context.notices.pop(0))
        if context.window.has_focus:
            states.leave(AppState.AWAY)
        elif self.pauses_when_away and not self.online and states.allows(AppState.AWAY):
            self.open(Away(context))

    def _announce(self, install: Future[Path]) -> None:
        try:
            pack = install.result()
        except ContentError as error:
            self._notice(phrase("This pack cannot be installed"), str(error))
            return
        if self._screens.top.state in (AppState.TITLE, AppState.DEMO, AppState.PACKS):
            self.context.states.leave(AppState.PACKS)
            self.front_end.packs(pack)
        else:
            self._notice(phrase("The pack is installed"), phrase("It is under Packs, on the title screen."))

    def _notice(self, heading: str, text: str) -> None:
        print(text, file=sys.stderr)  # where it can be copied from
        self.open(Notice(self.context, heading, text))

    def _play(self, mode: PlayMode, session: "Session") -> None:
        from game.app.play.playtest_recorder import PlaytestRecorder

        if "front_end" in vars(self) and (recorder := self.front_end.recorder_for(mode)):
            self._close_recorder()
            self.playtest = PlaytestRecorder(self.context, recorder)
        self._mode, self.playtest = mode, self.playtest or PlaytestRecorder(self.context)
        session.record_on(self.playtest)
        if self.on_frame:
            session.watch(self.on_frame)
        session.watch(partial(self._open_what_is_asked_for, session))
        if self.online:
            self.online.begin(session, self._confirm_leaving)
        self.open(mode.begin(session, self.playtest, partial(self._pause, mode, session)))

    def _open_what_is_asked_for(self, session: "Session", frame: Frame) -> None:
        """Opens a portal's screen, on the computer of the player who used it."""
        for event in frame.events:
            if isinstance(event, Opened) and self.context.seats.is_here(event.player):
                if event.what == "dressing_up":
                    self.dress_up(session)
                elif event.what == "album":
                    self._album(session)

    def _album(self, session: "Session") -> None:
        frame = session.frame
        self.open(Album(self.context, session.level.tables, frame.tally.album, frame.belongings.sizes))

    def _end_level(self) -> None:
        if self._mode:
            self._mode.end()
        if self.online:
            self.online.end_level()
        if self.playtest:
            self.playtest.keep_notes()
            if self.playtest.recorder.tester:  # each of a tester's runs is a file
                self._close_recorder()
        self._mode = None

    def _close_recorder(self) -> None:
        if self.playtest:
            self.playtest.close()
        self.playtest = None

    def _playtest_row(self) -> dict[str, Act]:
        if not (self.playtest and (recorder := self.playtest.recorder).tester):
            return {}
        from game.app.playtests.menu import ask_in_play

        return {phrase("Playtest"): partial(ask_in_play, self, recorder)}

    def _pause(self, mode: PlayMode, session: "Session") -> None:
        context, frame = self.context, session.frame
        resume = partial(context.states.leave, AppState.PAUSED)

        def give(order: Order) -> None:
            session.order(order)
            resume()

        def confirm(order: Order, question: str, text: str, answer: str) -> Act:
            return lambda: self.open(Confirmation(context, question, text, answer, partial(give, order)))

        choices: dict[str, Act] = {
            phrase("Resume"): resume,
            phrase("Restart checkpoint"): confirm(
                RestartCheckpoint(),
                phrase("Restart?"),
                phrase("Both ducks go back to the last flag. You keep what you have found."),
                phrase("Restart"),
            ),
            phrase("Previous checkpoint"): confirm(
                PreviousCheckpoint(),
                phrase("Go back further?"),
                phrase("Stuck? The whole bath goes back to how it was one flag earlier. You keep your fish and hats."),
                phrase("Go back"),
            ),
            phrase("Dressing up"): partial(self.dress_up, session),
            phrase("Fish album"): partial(self._album, session),
            **({} if self.online else {phrase("Photos and clips"): partial(self._photos_and_clips, session)}),
            phrase("Controls"): lambda: self.open(Controls(context)),
            phrase("Options"): self.options,
            **({} if self.online else drop_in_row(context, self.open)),
            **self._playtest_row(),
            mode.leave_label: self._confirm_leaving,
        }
        self.open(Pause(context, frame, choices))

    def _photos_and_clips(self, session: "Session") -> None:
        assert self.playtest
        self.studio.from_the_pause_menu(session.level, session.frame, self.playtest.recorder.clip)

    def _confirm_leaving(self) -> None:
        if mode := self._mode:
            self.open(
                Confirmation(
                    self.context,
                    phrase("Leave the bath?"),
                    mode.leave_warning,
                    phrase("Leave"),
                    partial(self.leave, mode.home),
                )
            )

    def leave(self, onward: Act) -> None:
        """Ends the level in play, and then calls `onward`."""
        self._end_level()
        onward()


def _warm_up() -> None:
    """Loads, behind the splash, all that the title needs."""
    importlib.import_module("game.app.navigation.front_end")
    from game.app.saves.chapters import chapter_list

    chapter_list()
