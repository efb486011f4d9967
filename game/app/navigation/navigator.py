"""Declares what menus, play modes and online games may ask of `Flow`, which none of them imports."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from game.app.context import AppContext
from game.app.play.mode import PlayMode
from game.app.screens.level.loading import LoadRequest
from game.app.screens.screen import Act, Screen
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.content.files import ContentError
from game.content.journey import Crossing

if TYPE_CHECKING:
    from game.app.play.session import Session
    from game.app.studio.navigation import StudioFlow

Loaded = TypeVar("Loaded")


class Navigator(Protocol):
    context: AppContext
    backdrop: MenuBackdrop

    @property
    def is_online(self) -> bool:
        """Tells whether a game is being hosted or joined."""

    @property
    def studio(self) -> "StudioFlow":
        """Leads to the clips and the studio."""

    def open(self, screen: Screen) -> None:
        """Opens a screen, unless the rules of its state forbid it."""

    def load(
        self,
        prepare: Callable[[LoadRequest], Loaded],
        then: Callable[[Loaded], None],
        fail: Callable[[ContentError], None],
        least_seconds: float = ...,
    ) -> None:
        """Runs `prepare` in the loader thread, behind a title card."""

    def start_level(self, mode: PlayMode, least_seconds: float = ...) -> None:
        """Ends the level in play, and loads the mode's behind a title card that stays for at least that long."""

    def show_map(self, crossing: Crossing, done: Act) -> None:
        """Shows the map of the tub, to an online guest too. `done` is called when it is over or is skipped."""

    def dress_up(self, session: "Session") -> None:
        """Opens the dressing-up screen over the level in play. What is chosen goes to the session as orders."""

    def leave(self, onward: Act) -> None:
        """Ends the level in play, and then calls `onward`."""

    def title(self) -> None:
        """Goes offline and opens the title."""

    def credits(self) -> None:
        """Rolls the credits."""

    def options(self) -> None:
        """Opens the options."""

    def go_online(self, *, as_host: bool = False) -> None:
        """Asks whether to host or to join, unless that is settled."""

    def go_offline(self, *, at_the_end: bool = False) -> None:
        """Closes the online game. At the end of the story, the credits roll on the other computer too."""

    def quit(self) -> None:
        """Closes the program after this frame."""
