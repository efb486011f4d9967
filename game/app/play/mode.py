"""What surrounds the playing of one level: where it comes from, and where leaving or finishing it leads."""

from typing import TYPE_CHECKING, Protocol

from game.app.screens.level.loading import LoadingBar
from game.app.screens.screen import Act, Screen
from game.content.files import ContentError

if TYPE_CHECKING:
    from game.app.play.playtest_recorder import PlaytestRecorder
    from game.app.play.session import Session


class PlayMode(Protocol):
    leave_label: str  # the pause menu's last row
    leave_warning: str  # what leaving will mean

    def prepare(self, progress: LoadingBar) -> "Session":
        """Runs in the loader."""

    def fail(self, error: ContentError) -> None:
        """The level could not be loaded."""

    def begin(self, session: "Session", playtest: "PlaytestRecorder", pause: Act) -> Screen:
        """The screen that plays it."""

    def end(self) -> None:
        """Play is over, in whatever way: the window may be closing."""

    def home(self) -> None:
        """Go wherever leaving leads."""
