"""Shows the pause menu."""

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.core.i18n import phrase
from game.input.bindings import Control
from game.input.device import Press
from game.ui.kit.palette import SUN

ROOM = 800  # for the rows


class Pause(MenuScreen):
    state = AppState.PAUSED

    def __init__(self, context: AppContext, quest: str | None, choices: dict[str, Act]) -> None:
        super().__init__(context, choices, 560)
        self.menu.pitch = min(self.menu.pitch, ROOM / len(choices))
        self._quest = quest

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
        self.draw_back(canvas)
        self.draw_select(canvas)
