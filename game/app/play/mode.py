"""Declares a play mode, which says where a level comes from and where leaving or finishing it leads."""

from typing import TYPE_CHECKING, Protocol

from game.app.screens.level.loading import LoadRequest
from game.app.screens.screen import Act, Screen
from game.content.files import ContentError

if TYPE_CHECKING:
    from game.app.play.playtest_recorder import PlaytestRecorder
    from game.app.play.session import Session


class PlayMode(Protocol):
    leave_label: str  # the pause menu's last row
    leave_warning: str  # what leaving will mean

    def prepare(self, progress: LoadRequest) -> "Session":
        """Loads the level. It runs in the loader thread."""

    def fail(self, error: ContentError) -> None:
        """Deals with a level that could not be loaded."""

    def begin(self, session: "Session", playtest: "PlaytestRecorder", pause: Act) -> Screen:
        """Returns the screen that plays it."""

    def end(self) -> None:
        """Keeps whatever must be kept when play ends in any way. The window may be closing."""

    def home(self) -> None:
        """Goes wherever leaving the level leads."""
