"""Shows what the pair has to show for a chapter."""

from collections.abc import Mapping

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.app.widgets.heroes import hero
from game.app.widgets.menu_backdrop import draw_bubbles
from game.app.widgets.menu_icons import clock_time, token
from game.content.level import Level
from game.core.frame import Frame
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.ui.fishing.album import fish_picture
from game.ui.kit import Kit, Piece, centred, layered
from game.ui.kit.menu import ROW_PITCH
from game.ui.kit.motion import cubic_out
from game.ui.kit.palette import CORAL, CREAM, INK, ORANGE, SAND, SOFT_INK, SUN, WATER, WHITE, mix

DEAF_FOR = 1.2  # seconds; whoever was still hammering A as the level ended must not skip this
COUNT_UP = 0.7
WINDOW = (122, 104)  # for each kind of fish
WIDEST = 1800


class Results(MenuScreen):
    state = AppState.RESULTS

    def __init__(
        self,
        context: AppContext,
        level: Level,
        frame: Frame,
        choices: dict[str, Act],
        album_before: Mapping[str, int],
        best_before: int | None = None,
    ) -> None:
        super().__init__(context, choices, 440)
        self._level = level
        self._frame = frame
        self._new = frozenset(frame.tally.album.keys() - album_before.keys())
        self._is_best = best_before is not None and frame.tick < best_before

    def choose(self) -> None:
        if self.age >= DEAF_FOR:
            super().choose()

    def back(self) -> None:
        """There is no way back into a finished level."""

    def draw(self, canvas: Canvas) -> None:
        kit, tally = canvas.kit, self._frame.tally
        draw_bubbles(canvas, self.age)
        canvas.bring(kit.display(phrase("Squeaky clean!"), 96, SUN), 0, 100, self.age)
        canvas.bring(kit.display(self._level.title, 46, width=1200, height=70), 0, 200, self.age - 0.08)
        scores = [
            (phrase("Best time yet!") if self._is_best else phrase("Time"), "time", self._frame.tick, None),
            (phrase("Ducklings"), "duckling", tally.ducklings, tally.ducklings_total),
            (phrase("Secrets"), "star", tally.secrets, tally.secrets_total),
            (phrase("Knock-outs"), "paw", tally.knock_outs, None),
        ]
        scores = [score for score in scores if score[3] != 0]
        for place, (label, icon, count, total) in enumerate(scores):
            seconds = self.age - 0.2 - 0.12 * place
            shown = round(count * cubic_out(seconds / COUNT_UP))
            value = clock_time(shown) if icon == "time" else f"{shown}/{total}" if total else str(shown)
            card = _score(kit, label, icon, value, shown == total or (icon == "time" and self._is_best))
            canvas.bring(card, (place - (len(scores) - 1) / 2) * 346, 350, seconds)
        kinds = tuple(self._level.tables.fish)
        canvas.bring(_catches(kit, kinds, frozenset(tally.album), self._new), 0, 590, self.age - 0.75)
        for name, x in (("dustin", -470), ("darlene", 470)):
            canvas.bring(hero(kit, name, 280, self.age), x, 890, self.age - 0.9)
        self.draw_menu(canvas, 900 - len(self.menu.rows) * ROW_PITCH / 2, DEAF_FOR - 0.15)
        if self.age >= DEAF_FOR:
            self.draw_select(canvas)


@cached
def _score(kit: Kit, label: str, icon: str, value: str, is_full: bool) -> Piece:
    words = kit.column(kit.text(value, 56, INK, 180, 70), kit.text(label, 26, SOFT_INK, 180, 36), gap=0)
    return centred(
        kit.card(322, 160, CREAM, SUN if is_full else WHITE, 40), kit.row(token(kit, icon, 92), words, gap=16)
    )


@cached
def _catches(kit: Kit, kinds: tuple[str, ...], caught: frozenset[str], new: frozenset[str]) -> Piece:
    """Returns the whole album in one row."""
    count = kit.text(f"{len(caught.intersection(kinds))}/{len(kinds)}", 32, ORANGE)
    windows = kit.row(*(_window(kit, kind, kind in caught, kind in new) for kind in kinds), gap=10)
    content = kit.column(kit.row(kit.text(phrase("Fish album"), 38), count, gap=18), windows, gap=20)
    return kit.panel(content, CREAM, WHITE, (32, 24), 40).within(kit.px(WIDEST), kit.px(WIDEST))


def _window(kit: Kit, kind: str, is_caught: bool, is_new: bool) -> Piece:
    backing = kit.flat(*WINDOW, mix(WATER, WHITE, 0.6) if is_caught else mix(SAND, CREAM, 0.3), 24)
    window = centred(backing, fish_picture(kit, kind, WINDOW[0] - 16, WINDOW[1] - 16, is_caught))
    if not is_new:
        return window
    tab = centred(kit.flat(72, 30, CORAL), kit.text(phrase("New!"), 21, WHITE))
    return layered(window.body, [(window, window.body), (tab, tab.rect(center=window.body.midtop))])
