"""Holds the pauses that nobody asked for. Each lifts by itself when its cause has gone."""

from collections.abc import Callable
from functools import partial

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.menu_guard import REACTION
from game.app.navigation.states import AppState
from game.app.screens.screen import Act, Screen
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.input.bindings import Control
from game.input.device import Device, Press
from game.ui.kit import LEFT
from game.ui.kit.glyphs import arrow
from game.ui.kit.palette import CREAM, DUCK, SOFT_INK
from game.ui.names import name_of
from game.ui.pictures import art


class Away(Screen):
    """Veils play with no menu, so that the first A after coming back is a jump."""

    state = AppState.AWAY

    def back(self) -> None:
        """Only the window's focus lifts it."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, phrase("Paused"), 490)
        canvas.bring(canvas.kit.display(phrase("Click the window to carry on"), 40), 0, 600, self.age - 0.05)


class Unplugged(Screen):
    state = AppState.UNPLUGGED

    def __init__(self, context: AppContext, leave: Act) -> None:
        super().__init__(context)
        self._leave = leave
        self._asked_for = 0.0  # seconds; a stick that is already tilted as its pad comes back is no answer

    def press(self, press: Press) -> None:
        seats = self.context.seats
        if self._is_asking and press.step[0] and not press.repeated and self._asked_for >= REACTION:
            seats.fill(press.device, Player.DUSTIN if press.step[0] < 0 else Player.DARLENE)
        elif press.confirms:
            if (self._is_asking and press.device.glyphs.is_pad) or not seats.fill(press.device):
                self.context.sound.menu("deny")
        elif press.control is Control.INTERACT and self._may_go_on_alone:
            seats.drop_out(seats.empty[0])
        else:
            super().press(press)

    def back(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._asked_for = self._asked_for + dt if self._is_asking else 0.0

    @property
    def _is_asking(self) -> bool:
        """Tells whether both seats are empty, and there is a pad that could be either player's."""
        return len(self.context.seats.empty) > 1 and bool(self.context.devices.pads)

    @property
    def _may_go_on_alone(self) -> bool:
        """Tells whether the other duck's player is on this couch."""
        seats = self.context.seats
        return len(seats.empty) == 1 and seats.is_here(seats.empty[0].partner)

    def draw(self, canvas: Canvas) -> None:
        if self._is_asking:
            self._draw_question(canvas)
        else:
            self._draw_offers(canvas)
        self.draw_back(canvas, phrase("Leave"))

    def _draw_question(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self.draw_heading(canvas, phrase("Which duck is yours?"), 290)
        for player, side, push in ((Player.DUSTIN, -1, phrase("Push left")), (Player.DARLENE, 1, phrase("Push right"))):
            how = kit.row(arrow(kit.thick(40), 2 - side, DUCK[player]), kit.text(push, 40, SOFT_INK, 320), gap=12)
            words = kit.column(art(kit, f"portrait/{player.tag}", 220), kit.text(name_of(player), 58), how, gap=14)
            canvas.bring(kit.panel(words, CREAM, DUCK[player], (56, 40)), side * 280, 620, self.age)

    def _draw_offers(self, canvas: Canvas) -> None:
        kit, seats = canvas.kit, self.context.seats
        player = seats.empty[0]
        words = kit.column(
            kit.text(tr("{duck}'s pad is unplugged", duck=name_of(player)), 58, width=1400),
            kit.text(phrase("Plug in a pad to carry on."), 36, SOFT_INK),
            gap=14,
            align=LEFT,
        )
        card = kit.panel(kit.row(art(kit, f"portrait/{player.tag}", 190), words, gap=36), CREAM, DUCK[player], (56, 40))
        canvas.bring(card, 0, 380, self.age)
        spares = [device for device in self.context.devices if not seats.player_of(device)]
        offers: list[tuple[Device, str, Callable[[], object]]] = [
            (device, tr("{jump}  Play on with {device}", device=device.name), partial(seats.fill, device))
            for device in spares[:3]
        ]
        if self._may_go_on_alone:
            text = tr("{interact}  Let the bot play {duck}", duck=name_of(player))
            offers.append((seats[player.partner], text, partial(seats.drop_out, player)))
        for row, (device, text, accept) in enumerate(offers):
            offer = kit.using(device.glyphs).text(text, 32, height=56)
            rect = canvas.bring(kit.panel(offer), 0, 600 + 96 * row, self.age - 0.05 * (row + 1))
            self.hotspots.append((rect, accept))
