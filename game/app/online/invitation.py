"""Shows the host's invite code until a friend comes."""

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.online import clipboard
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.app.widgets.heroes import draw_afloat
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.i18n import phrase, tr
from game.net.transport.listener import Listener
from game.ui.kit.motion import wave
from game.ui.kit.palette import CREAM, INK, SOFT_INK, SUN, WHITE


class Invitation(MenuScreen):
    state = AppState.HOSTING

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, listener: Listener, leave: Act) -> None:
        choices: dict[str, Act] = {phrase("Copy the code"): self._copy}
        if len(listener.invites) > 1:
            choices[phrase("Use another network")] = self._next_network
        super().__init__(context, choices, 520)
        self._backdrop, self._listener, self._leave = backdrop, listener, leave
        self._news = phrase("Waiting for your friend…")

    def close(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)

    def draw_covered(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        draw_afloat(canvas, "dustin", -560, 900, 320, self.age)
        draw_afloat(canvas, "duckling", 560, 890, 150, self.age, 30 * max(0.0, wave(self.age, 1.1)))

    def draw(self, canvas: Canvas) -> None:
        kit, invite = canvas.kit, self._listener.invites[0]
        self.draw_covered(canvas)
        self.draw_heading(canvas, phrase("Invite a friend"))
        groups = invite.code.split("-")
        listed = tr(
            "At home, they can pick {name} ({badge}) from their list.", name=self._listener.name, badge=invite.badge
        )
        over_internet = tr(
            "Across the internet you need a VPN, or a forwarded UDP port: {address}", address=invite.address
        )
        card = kit.column(
            kit.text(phrase("Send them this code, to put into Join"), 38, SOFT_INK, 1200),
            kit.panel(
                kit.text(f"{'  '.join(groups[:4])}\n{'  '.join(groups[4:])}", 54, INK, 1300), WHITE, SUN, (44, 18)
            ),
            kit.column(kit.text(listed, 30, INK, 1300), kit.text(over_internet, 30, SOFT_INK, 1300), gap=6),
            gap=22,
        )
        canvas.bring(kit.panel(card, CREAM, WHITE, (60, 36), 52), 0, 410, self.age)
        self.draw_menu(canvas, 680)
        canvas.put(kit.display(self._news, 40, width=800), 0, 930)
        self.draw_back(canvas)
        self.draw_select(canvas)

    def _copy(self) -> None:
        is_copied = clipboard.copy(self._listener.invites[0].code)
        self._news = phrase("Copied! Waiting for your friend…") if is_copied else phrase("There is no clipboard here")

    def _next_network(self) -> None:
        self._listener.invites.append(self._listener.invites.pop(0))
        self._news = phrase("Waiting for your friend…")
