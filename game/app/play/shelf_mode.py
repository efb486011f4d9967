"""Plays the Shelf of a saved game: furnishes it from the save, keeps what changes, and leads where its portals do."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from game.app.context import AppContext
from game.app.navigation.navigator import Navigator
from game.app.play.game_mode import GameMode
from game.app.play.playtest_recorder import PlaytestRecorder
from game.app.play.session import Session
from game.app.saves.chapters import chapter_list
from game.app.saves.save_game import SaveGame
from game.app.saves.slots import Slot
from game.app.screens.level.loading import LoadRequest
from game.app.screens.level.play import Play
from game.app.screens.screen import Act, Screen
from game.content.files import ContentError
from game.content.maps.loading import SHELF
from game.content.tables import load_tables
from game.core.events import Opened
from game.core.frame import Frame
from game.core.i18n import phrase
from game.sim.registry import open_level
from game.sim.world import World

KEPT = "shelf_"  # how the names begin of the variables that last from one visit to the next


class ShelfMenus(Protocol):
    """Names the places that the Shelf can lead to."""

    def start_chapter(self, slot: Slot, chapter: str) -> None: ...

    def shelf(self, slot: Slot, at: str | None = None) -> None: ...


def shelf_variables(saved_game: SaveGame) -> dict[str, int]:
    """Returns what the save holds as variables, with a 0 for all that it lacks."""
    order, tables = list(chapter_list()), load_tables()
    reached, next_up = saved_game.reached(order), saved_game.next_up(order)
    return {
        **saved_game.shelf,
        **{f"reached_{name}": int(name in reached) for name in order},
        **{f"finished_{name}": int(name in reached and reached[name].is_finished) for name in order},
        **{game.variable: int(key in saved_game.games) for key, game in tables.games.items()},
        **{f"caught_{kind}": saved_game.album.get(kind, 0) for kind in tables.fish},
        "next_chapter": order.index(next_up) + 1 if next_up else 0,
        "rescued": sum(chapter.finds.ducklings for chapter in reached.values()),
    }


class _ShelfPlay(Play):
    """Leaves through a portal only between two updates, as a level must take no tick after its end."""

    def __init__(
        self,
        context: AppContext,
        session: Session,
        playtest: PlaytestRecorder,
        pause: Act,
        finish: Act,
        go: Callable[[Opened], None],
    ) -> None:
        super().__init__(context, session, playtest, pause, finish)
        self._go = go
        self._asked: list[Opened] = []
        session.watch(lambda frame: self._asked.extend(event for event in frame.events if isinstance(event, Opened)))

    def update(self, dt: float) -> None:
        super().update(dt)
        way_out = next((event for event in self._asked if event.what in ("chapter", "game")), None)
        self._asked.clear()
        if way_out:
            self._go(way_out)


class ShelfMode:
    leave_label = phrase("Save and leave")
    leave_warning = phrase("Everybody will be here when you come back.")

    def __init__(self, flow: Navigator, menus: ShelfMenus, slot: Slot, at: str | None) -> None:
        """`at` names the object beside which the ducks begin, if the map has it."""
        self._flow, self._menus, self._slot, self._at = flow, menus, slot, at
        self._saved_game = slot.saved_game or SaveGame()

    def prepare(self, progress: LoadRequest) -> Session:
        progress.title = phrase("The Shelf")
        level, saved_game = open_level(str(SHELF)), self._saved_game
        world = World(
            level,
            at=self._at if self._at in level.named else None,
            variables=shelf_variables(saved_game),
            album=saved_game.album,
            belongings=saved_game.belongings,
        )
        return Session(world, progress)

    def fail(self, error: ContentError) -> None:
        self.home()
        self._flow.context.notices.append((phrase("The Shelf"), str(error)))

    def begin(self, session: Session, playtest: PlaytestRecorder, pause: Act) -> Screen:
        session.watch(self._save_changes)
        flow = self._flow
        return _ShelfPlay(flow.context, session, playtest, pause, partial(flow.leave, self.home), self._go)

    def end(self) -> None:
        """Saves nothing more, as each change was saved when it happened."""

    def home(self) -> None:
        self._flow.title()

    def _save_changes(self, frame: Frame) -> None:
        before = self._saved_game
        kept = {name: number for name, number in frame.variables.items() if name.startswith(KEPT) and number}
        after = replace(before, album=before.album | frame.tally.album, belongings=frame.belongings, shelf=kept)
        if after != before:
            self._saved_game = after
            self._slot.save(after)

    def _go(self, opened: Opened) -> None:
        flow, saved_game = self._flow, self._saved_game
        if opened.what == "chapter" and opened.which in saved_game.reached(list(chapter_list())):
            self._menus.start_chapter(self._slot, opened.which)
        elif opened.what == "game":
            back = partial(self._menus.shelf, self._slot, f"after_{opened.which}")
            flow.start_level(GameMode(flow, opened.which, back, belongings=saved_game.belongings))
