"""Shows the fish caught so far."""

import functools

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.page import Page
from game.content.tables import Tables
from game.ui.fishing.album import album
from game.ui.kit import Kit

ENLARGED = 1.7  # at most
ROOM = 940  # from top to bottom


class Album(Page):
    state = AppState.ALBUM

    def __init__(self, context: AppContext, tables: Tables, caught: dict[str, int]) -> None:
        super().__init__(context)
        enlarged = min(ENLARGED, ROOM / album(Kit(1), tables, caught).height)
        # Kept here, because at 4K its parts do not all fit in the kit's cache.
        self._page = functools.lru_cache(1)(lambda scale: album(Kit(scale * enlarged), tables, caught))

    def draw(self, canvas: Canvas) -> None:
        canvas.bring(self._page(canvas.kit.scale), 0, 510, self.age)
        self.draw_back(canvas)
