"""Opens the places that random input would seldom find: the games, a pack, the studio and the ending."""

from functools import partial

from game.app.loop import App
from game.app.navigation.states import AppState
from game.app.packs.library import install
from game.app.packs.screen import Packs
from game.app.play.game_mode import GameMode
from game.app.saves.chapters import chapter_list
from game.app.saves.slots import Slot
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.content.tables import load_tables
from game.core.paths import EXAMPLES

_SELECTED = ""  # stands for whichever row is selected
_TO_A_CLIP = "Photos and clips", "Keep the last 30 s", _SELECTED
_FROM_THE_PAUSE_MENU = {
    "studio": (*_TO_A_CLIP, "Make a film"),
    "photo mode": ("Photos and clips", "Photo mode"),
    "dressing up": ("Dressing up",),
    "watching a clip": (*_TO_A_CLIP, "Watch"),
    "album": ("Fish album",),
}


class SideTrips:
    def __init__(self, app: App, step: Act) -> None:
        """`step` runs one frame, and any loading before it."""
        self._app, self._flow, self._step = app, app.flow, step

    def from_the_title(self, slot: Slot) -> dict[str, Act]:
        flow = self._flow
        return {
            "pack": self._play_the_pack,
            **{key: partial(flow.start_level, GameMode(flow, key, flow.title), 0) for key in load_tables().games},
            "pack's menus": self._open_the_pack,
            "ending": partial(flow.front_end.credits, slot.saved_game),
        }

    def from_the_pause_menu(self) -> dict[str, Act]:
        return {name: partial(self._choose, *rows) for name, rows in _FROM_THE_PAUSE_MENU.items()}

    def _choose(self, *labels: str) -> None:
        """Choose each row in turn. It stops at a screen that lacks one, such as a chapter's results."""
        for label in labels:
            if not isinstance(screen := self._app.screens.top, MenuScreen):
                return
            rows = [row.label for row in screen.menu.rows]
            if label in rows:
                screen.select(rows.index(label))
            elif label != _SELECTED:
                return
            screen.choose()
            self._step()

    def _open_the_pack(self) -> None:
        self._flow.front_end.packs(install(EXAMPLES / "regatta"))
        if isinstance(screen := self._app.screens.screen_of(AppState.PACKS), Packs):
            screen.choose()
        self._step()

    def _play_the_pack(self) -> None:
        self._open_the_pack()
        front_end = self._flow.front_end
        front_end.start_chapter(front_end.slots[0], next(iter(chapter_list())))
