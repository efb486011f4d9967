"""Plays one of the games of duck against duck, and then goes back to where it was chosen."""

from collections.abc import Mapping
from functools import partial

from game.app.navigation.navigator import Navigator
from game.app.play.playtest_recorder import PlaytestRecorder
from game.app.play.session import Session
from game.app.screens.level.loading import LoadRequest
from game.app.screens.level.play import Play
from game.app.screens.screen import Act, Screen
from game.content.files import ContentError
from game.content.tables import load_tables
from game.core.frame import Belongings
from game.core.i18n import phrase
from game.sim.registry import open_level
from game.sim.world import World


class GameMode:
    """Rematches are played inside the level, so one Session lasts until a player is done."""

    leave_label = phrase("Leave the game")
    leave_warning = phrase("You can play it again whenever you like.")

    def __init__(
        self,
        flow: Navigator,
        key: str,
        back: Act,
        variables: Mapping[str, int] | None = None,
        belongings: Belongings | None = None,
    ) -> None:
        """`key` is a row of the games table. `back` is called once the level has ended."""
        self._flow, self._game, self._back, self._variables = flow, load_tables().games[key], back, variables
        self._belongings = belongings

    def prepare(self, progress: LoadRequest) -> Session:
        progress.title = self._game.title
        level = open_level(str(self._game.path))
        return Session(World(level, variables=self._variables, belongings=self._belongings), progress)

    def fail(self, error: ContentError) -> None:
        self.home()
        self._flow.context.notices.append((phrase("This game cannot be played"), str(error)))

    def begin(self, session: Session, playtest: PlaytestRecorder, pause: Act) -> Screen:
        return Play(self._flow.context, session, playtest, pause, partial(self._flow.leave, self.home))

    def end(self) -> None:
        """Saves nothing."""

    def home(self) -> None:
        self._back()
