"""Holds the screens on which one player waits for the other."""

from collections.abc import Callable

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.dialogs import Dialog
from game.app.screens.screen import Act, Screen
from game.app.widgets.heroes import draw_afloat
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.ui.kit.motion import wave
from game.ui.kit.palette import CREAM, DUCK
from game.ui.pictures import art


class Held(Screen):
    """Play stands still on both computers while either has a menu up."""

    state = AppState.HELD

    def __init__(self, context: AppContext, friend: Player, why: Callable[[], str], leave: Act) -> None:
        super().__init__(context)
        self._friend, self._why, self._leave = friend, why, leave

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        news = kit.row(art(kit, f"portrait/{self._friend.tag}", 170), kit.text(self._why(), 54, width=1100), gap=36)
        canvas.bring(kit.panel(news, CREAM, DUCK[self._friend], (56, 32)), 0, 520, self.age)
        self.draw_back(canvas, phrase("Leave"))


class CutOff(Dialog):
    state = AppState.CUT_OFF

    def back(self) -> None:
        """Does nothing, as the screen closes when the link is back."""


class Knocking(Dialog):
    state = AppState.KNOCKING

    def __init__(self, context: AppContext, name: str, address: str, refuse: Act, admit: Act) -> None:
        text = tr("{name}, at {address} on your network, would like to play.", name=name, address=address)
        super().__init__(
            context, phrase("Knock, knock!"), text, {phrase("Not now"): refuse, phrase("Let them in"): admit}
        )
        self._refuse = refuse

    def close(self) -> None:
        self._refuse()


class Lobby(Screen):
    """Keeps the guest waiting while the host picks a saved game and a chapter."""

    state = AppState.LOBBY

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, host: str, leave: Act) -> None:
        super().__init__(context)
        self._backdrop, self._host, self._leave = backdrop, host, leave

    def close(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        self.draw_heading(canvas, tr("{name} is picking a chapter…", name=self._host), 300)
        for side, player in zip((-1, 1), Player, strict=True):
            draw_afloat(canvas, player.tag, side * 240, 820, 340, self.age, 20 * max(0.0, side * wave(self.age, 1.4)))
        self.draw_back(canvas, phrase("Leave"))
