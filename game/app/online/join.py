"""Lets the guest enter a code, or pick a game on the home network."""

from collections.abc import Callable
from functools import partial

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.online import clipboard
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.app.widgets.heroes import draw_afloat
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.i18n import phrase, tr
from game.input.device import Press
from game.net.errors import OnlineError
from game.net.transport.discovery import FoundGame
from game.net.transport.invite import LONGEST, Invite, read_invite
from game.ui.kit import centred
from game.ui.kit.menu import ROW_PITCH, Row
from game.ui.kit.palette import CORAL, CREAM, INK, SOFT_INK, SUN, WHITE

_MOST_LISTED = 3
_MENU_TOP = 400


class Join(MenuScreen):
    state = AppState.JOINING

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, dial: Callable[[Invite], None], leave: Act) -> None:
        super().__init__(context, {}, 760)
        self.code = ""
        self._backdrop, self._dial, self._leave = backdrop, dial, leave
        self._news, self._is_bad_news = "", False
        self._is_typing = False  # the key that has just gone down is a letter, and no button
        self._games: list[FoundGame] = []
        self.list_games([])

    def list_games(self, games: list[FoundGame]) -> None:
        self._games = games[:_MOST_LISTED]
        first = phrase("Join with this code") if self.code else phrase("Paste the code and join")
        self.menu.rows = [Row(first), *(Row(_label(game)) for game in self._games)]
        self._acts = [self._use_code, *(partial(self._dial, game.invite) for game in self._games)]
        self.menu.selected = min(self.menu.selected, len(self._games))

    def say(self, news: str, *, is_bad: bool = False) -> None:
        if is_bad:
            self.context.sound.menu("deny")
        self._news, self._is_bad_news = news, is_bad

    def key(self, key: int) -> None:
        self._is_typing = pygame.K_SPACE <= key < pygame.K_DELETE or pygame.K_DELETE < key < pygame.K_CAPSLOCK
        if key == pygame.K_v and pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._write(clipboard.paste())
        elif key == pygame.K_BACKSPACE:
            self._write(self.code[:-1])
        elif key == pygame.K_DELETE:
            self._write("")

    def typed(self, text: str) -> None:
        self._write(self.code + text)

    def press(self, press: Press) -> None:
        if press.device.glyphs.is_pad or not self._is_typing:
            super().press(press)

    def close(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self._backdrop.draw(canvas)
        draw_afloat(canvas, "darlene", 680, 860, 320, self.age)
        self.draw_heading(canvas, phrase("Join a friend"))
        groups = self.code.replace("-", " ").replace("@", " @")  # as the host shows it, and so that it wraps
        text, colour = (groups, INK) if self.code else (phrase("Type or paste their invite code"), SOFT_INK)
        field = centred(kit.card(1500, 130, WHITE, SUN, 40), kit.text(text, 36, colour, 1420, 100))
        canvas.bring(field, 0, 285, self.age)
        self.draw_menu(canvas, _MENU_TOP)
        if not self._games:
            looking = kit.display(phrase("Games on your home network will show up here"), 34)
            canvas.bring(looking, 0, _MENU_TOP + ROW_PITCH + 50, self.age - 0.1)
        if self._news:
            news = kit.text(self._news, 34, INK, 900)
            canvas.put(kit.panel(news, CREAM, CORAL if self._is_bad_news else SUN, (40, 20)), 0, 900)
        self._draw_keys(canvas)

    def _draw_keys(self, canvas: Canvas) -> None:
        """Draws the key hints. The keyboard's usual two buttons are letters here."""
        kit = canvas.kit
        if kit.glyphs.is_pad:
            self.draw_back(canvas)
            self.draw_select(canvas)
            return
        back, select = (
            kit.panel(kit.row(kit.key(key, 40), kit.text(label, 30), gap=10), pad=(24, 10))
            for key, label in (("Esc", phrase("Back")), ("Enter", phrase("Select")))
        )
        self.hotspots.append((back.draw(canvas.surface, midleft=canvas.corner(-1)), self.back))
        select.draw(canvas.surface, midright=canvas.corner(1))

    def _write(self, code: str) -> None:
        self.code = "".join(c for c in code[:LONGEST].upper() if c.isascii() and (c.isalnum() or c in "-@.:"))
        self.menu.selected = 0
        self.list_games(self._games)

    def _use_code(self) -> None:
        """Dials the typed code. A bad one gives way to the clipboard's, because a pad cannot delete it."""
        for code in (self.code, clipboard.paste()):
            try:
                invite = read_invite(code)
            except OnlineError as error:
                complaint = str(error)
            else:
                self._write(code)
                self._dial(invite)
                return
        self.say(complaint if self.code else phrase("Copy your friend's code first, or type it in."), is_bad=True)


def _label(game: FoundGame) -> str:
    if game.is_full:
        return tr("{name} ({badge}) is full", name=game.name, badge=game.invite.badge)
    return tr("Ask to join {name} ({badge})", name=game.name, badge=game.invite.badge)
