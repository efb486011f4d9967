"""Shows the pause menu."""

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.saves.save_game import Finds
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.app.widgets.menu_icons import share
from game.core.frame import Frame
from game.core.i18n import phrase
from game.input.bindings import Control
from game.input.device import Press
from game.ui.kit.palette import CREAM, SOFT_INK, SUN, WHITE

ROOM = 800  # for the rows


class Pause(MenuScreen):
    state = AppState.PAUSED

    def __init__(self, context: AppContext, frame: Frame, choices: dict[str, Act]) -> None:
        super().__init__(context, choices, 560)
        self.menu.pitch = min(self.menu.pitch, ROOM / len(choices))
        self._quest, self._finds = frame.quest, Finds().with_run(frame.tally).shares

    def press(self, press: Press) -> None:
        if press.control is Control.PAUSE:
            self.back()
        else:
            super().press(press)

    def draw_covered(self, canvas: Canvas) -> None:
        """Draws nothing, since blurred rows behind another screen's cards would look like more buttons."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, phrase("Paused"), 95)
        if self._quest:
            canvas.bring(canvas.kit.display(self._quest, 38, SUN, width=1400, height=70), 0, 185, self.age)
        self.draw_menu(canvas, 240)
        if figures := [share(canvas.kit, *each, 44) for each in self._finds]:
            found = canvas.kit.column(canvas.kit.text(phrase("Found so far"), 30, SOFT_INK, 260, 80), *figures, gap=14)
            canvas.bring(canvas.kit.panel(found, CREAM, WHITE, (36, 24), 40), 560, 420, self.age - 0.1)
        self.draw_back(canvas)
        self.draw_select(canvas)
