"""Declares what all screens can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, TypeAlias

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.core.command import Vec
from game.core.i18n import phrase, tr
from game.input.device import Press, RawPress

Act: TypeAlias = Callable[[], object]

BACK = phrase("Back")


class Screen(ABC):
    """Only the top screen hears input and is updated."""

    state: ClassVar[AppState]

    def __init__(self, context: AppContext) -> None:
        self.context = context
        self.age = 0.0  # seconds on top
        self.hotspots: list[tuple[pygame.Rect, Act]] = []  # what a click does where; filled anew by each draw

    def press(self, press: Press) -> None:
        if press.backs_out:
            self.back()

    def key(self, key: int) -> None:  # noqa: B027 - most screens know only Presses
        """Hears a key go down, whether or not it is a player's."""

    def touch(self, touch: RawPress) -> None:  # noqa: B027 - only rebinding hears them
        """Hears any key or button go down while a control is being rebound."""

    def typed(self, text: str) -> None:  # noqa: B027 - only the screen that takes an invite code turns typing on
        """Hears letters, as the keyboard's layout makes them."""

    def point(self, pointer: Vec, *, dragging: bool) -> None:  # noqa: B027 - most screens ignore it
        """Hears the mouse move."""

    def click(self, pointer: Vec) -> None:
        for rect, act in self.hotspots:
            if rect.collidepoint(pointer):
                act()
                return

    def right_click(self, pointer: Vec) -> None:
        self.back()

    def back(self) -> None:
        self.context.sound.menu("back")
        self.close()

    def close(self) -> None:
        self.context.states.leave(self.state)

    def update(self, dt: float) -> None:
        self.age += dt

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_covered(self, canvas: Canvas) -> None:
        """Draws what shows through the blur while another screen lies over this one."""
        self.draw(canvas)

    def draw_heading(self, canvas: Canvas, text: str, y: float = 110) -> None:
        canvas.bring(canvas.kit.display(text, 88, height=130), 0, y, self.age)

    def draw_back(self, canvas: Canvas, label: str = BACK) -> None:
        """Draws the way out, in the bottom left corner. It can be clicked."""
        kit = canvas.kit
        hint = kit.panel(kit.text("{quack} " + tr(label), 30, width=300, height=50), pad=(24, 10))
        self.hotspots.append((hint.draw(canvas.surface, midleft=canvas.corner(-1)), self.back))
