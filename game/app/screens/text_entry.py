"""Asks for a few words, from the keyboard or from keys on the screen that a pad or the mouse picks."""

from collections.abc import Callable
from functools import partial

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.screen import Act, Screen
from game.core.i18n import phrase
from game.input.bindings import Control
from game.input.device import Press
from game.ui.kit import centred
from game.ui.kit.palette import CREAM, INK, SUN, WHITE

KEYS = ("abcdefghij", "klmnopqrst", "uvwxyz.,!?", "1234567890", "éèàçñüöäß'")
PITCH = 100


class TextEntry(Screen):
    state = AppState.TYPING

    def __init__(self, context: AppContext, heading: str, text: str, then: Callable[[str], None], longest: int) -> None:
        super().__init__(context)
        self.text, self._heading, self._then, self._longest = text, heading, then, longest
        self._row = self._column = 0
        self._is_shifted = not text

    def key(self, key: int) -> None:
        if key == pygame.K_BACKSPACE:
            self._rub_out()
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._finish()
        elif key == pygame.K_ESCAPE:
            self.back()

    def typed(self, text: str) -> None:
        self.text, self._is_shifted = (self.text + "".join(filter(str.isprintable, text)))[: self._longest], False

    def press(self, press: Press) -> None:
        if not press.device.glyphs.is_pad:  # its keys are letters here
            return
        across, down = press.step
        self._column, self._row = (self._column + across) % len(KEYS[0]), (self._row + down) % len(KEYS)
        if across or down:
            self.context.sound.menu("move")
        elif act := self._buttons().get(press.control):
            act()
        else:
            super().press(press)

    def close(self) -> None:
        pygame.key.stop_text_input()
        super().close()

    def update(self, dt: float) -> None:
        if not self.age:  # only now, or the key that opened this would be typed
            pygame.key.start_text_input()
        super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self.draw_heading(canvas, self._heading)
        words = kit.text(f"{self.text.replace('{', '(')}_", 44, INK, 1320, 110)
        canvas.put(centred(kit.card(1400, 140, WHITE, SUN, 40), words), 0, 280)
        for row, keys in enumerate(KEYS):
            for column, letter in enumerate(map(self._cased, keys)):
                fill = SUN if (row, column) == (self._row, self._column) and kit.glyphs.is_pad else CREAM
                key = centred(kit.card(PITCH - 12, PITCH - 14, fill, None, 22), kit.text(letter, 42))
                rect = canvas.put(key, (column - (len(keys) - 1) / 2) * PITCH, 440 + row * PITCH)
                self.hotspots.append((rect, partial(self.typed, letter)))
        buttons = self._buttons()
        offers: dict[str, Act] = {phrase("Enter: Done"): self._finish, phrase("Esc: Cancel"): self.back}
        if kit.glyphs.is_pad:
            offers = {
                phrase("{jump} Type"): buttons[Control.JUMP],
                phrase("{interact} Space"): buttons[Control.INTERACT],
                phrase("{crouch} Rub out"): self._rub_out,
                phrase("{spray} Capitals"): self._shift,
                phrase("{pause} Done"): self._finish,
                phrase("{quack} Cancel"): self.back,
            }
        for place, (text, act) in enumerate(offers.items()):
            pill = kit.panel(kit.text(text, 28, width=230, height=50), pad=(22, 10))
            self.hotspots.append((canvas.put(pill, (place - (len(offers) - 1) / 2) * 290, 990), act))

    def _buttons(self) -> dict[Control, Act]:
        return {
            Control.JUMP: lambda: self.typed(self._cased(KEYS[self._row][self._column])),
            Control.INTERACT: lambda: self.typed(" "),
            Control.CROUCH: self._rub_out,
            Control.SPRAY: self._shift,
            Control.PAUSE: self._finish,
        }

    def _cased(self, letter: str) -> str:
        return letter.upper() if self._is_shifted and len(letter.upper()) == 1 else letter

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _rub_out(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        self.context.sound.menu("confirm")
        self.close()
        self._then(self.text.strip())
