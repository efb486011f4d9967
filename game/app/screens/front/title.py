"""Shows the title screen."""

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.app.widgets.heroes import draw_afloat
from game.app.widgets.logo import draw_logo
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.command import Vec
from game.core.release import VERSION
from game.input.device import Press
from game.ui.kit.menu import ROW_PITCH
from game.ui.kit.palette import SOFT_INK

IDLE_AFTER = 20.0  # seconds
MENU_ROOM = 580  # between the logo and the foot of the window
# From the back to the front: who, x, y and height.
CAST = (
    ("grandma", -740, 620, 290),
    ("dozer", 680, 640, 380),
    ("duckling", -830, 770, 120),
    ("dustin", -440, 890, 385),
    ("darlene", 440, 940, 390),
    ("duckling", -680, 940, 135),
    ("duckling", 740, 850, 125),
)


class Title(MenuScreen):
    state = AppState.TITLE

    def __init__(
        self, context: AppContext, backdrop: MenuBackdrop, choices: dict[str, Act], idle: Act, selected: str
    ) -> None:
        """`idle` is called on every frame once nobody has touched anything for a while."""
        super().__init__(context, choices, 440)
        self.menu.selected = list(choices).index(selected) if selected in choices else 0
        self.menu.pitch = min(ROW_PITCH, MENU_ROOM / len(choices))
        self._backdrop = backdrop
        self._idle = idle
        self._touched_at = 0.0

    def press(self, press: Press) -> None:
        self._touched_at = self.age
        super().press(press)

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        self._touched_at = self.age
        super().point(pointer, dragging=dragging)

    def back(self) -> None:
        """Points at Quit, so that one press too many never closes the game."""
        self.select(len(self.menu.rows) - 1)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)
        if self.age - self._touched_at > IDLE_AFTER and self.context.window.has_focus:
            self._idle()

    def draw_covered(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        for place, (name, x, y, height) in enumerate(CAST):
            draw_afloat(canvas, name, x, y, height, self.age - 0.06 * place)

    def draw(self, canvas: Canvas) -> None:
        self.draw_covered(canvas)
        draw_logo(canvas, self.age)
        self.draw_menu(canvas, 780 - len(self.menu.rows) * self.menu.pitch / 2, 0.15)
        self.draw_select(canvas)
        kit = canvas.kit
        kit.text(VERSION, 24, SOFT_INK).draw(canvas.surface, topright=(canvas.surface.width - kit.px(24), kit.px(16)))
