"""Provides a screen that is only read."""

from game.app.screens.screen import Screen
from game.input.device import Press


class Page(Screen):
    def press(self, press: Press) -> None:
        if press.confirms or press.backs_out:
            self.back()
