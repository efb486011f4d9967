"""Provides cards that must be answered before anything else."""

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.core.i18n import phrase
from game.ui.kit.menu import ROW_PITCH
from game.ui.kit.palette import INK, WATER, WHITE, mix

MARGIN = 52
STAY = phrase("Stay")
PALE = mix(WATER, WHITE, 0.8)  # so that cream buttons stand out on it


class Dialog(MenuScreen):
    def __init__(self, context: AppContext, heading: str, text: str, choices: dict[str, Act]) -> None:
        super().__init__(context, choices, 440)
        self._heading = heading
        self._text = text

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        words = kit.column(
            kit.text(self._heading, 60, width=1100), kit.text(self._text, 34, mix(INK, PALE, 0.15), 1000, 480), gap=18
        )
        words_height = words.height / kit.scale
        height = words_height + len(self.menu.rows) * ROW_PITCH + 3 * MARGIN - 20
        top = 540 - height / 2 + MARGIN
        card = kit.card(max(760, words.width / kit.scale + 3 * MARGIN), height, PALE, WHITE, 52)
        canvas.bring(card, 0, 540, self.age)
        canvas.bring(words, 0, top + words_height / 2, self.age)
        self.draw_menu(canvas, top + words_height + MARGIN, 0)
        self.draw_select(canvas)


class Question(Dialog):
    state = AppState.CONFIRMING

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_back(canvas)


class Confirmation(Question):
    """The harmless answer comes first, for a player who is pressing A in a hurry."""

    def __init__(self, context: AppContext, question: str, text: str, yes: str, act: Act, no: str = STAY) -> None:
        super().__init__(context, question, text, {no: self.close, yes: act})


class Notice(Dialog):
    state = AppState.NOTICE

    def __init__(self, context: AppContext, heading: str, text: str) -> None:
        super().__init__(context, heading, text, {phrase("OK"): self.close})
