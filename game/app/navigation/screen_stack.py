"""Holds the open screens, one for each app state that has one, and how they are drawn over each other."""

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.menu_guard import MenuGuard
from game.app.navigation.states import RULES, AppState, Layer
from game.app.screens.screen import Screen
from game.core.maths import smoothstep
from game.gfx.cache import next_frame
from game.ui.kit import Kit
from game.ui.kit.blur import blurred

FADE = {Layer.FRONT_END: 0.35, Layer.HUD: 0.35, Layer.GAME_MENU: 0.14, Layer.MODAL: 0.14}  # seconds


class ScreenStack:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._screens: dict[AppState, Screen] = {}
        self._frost: pygame.Surface | None = None  # all that lies under the top screen
        self._drawn_size = (0, 0)
        self._changed, self._viewing = False, context.settings.viewing
        self._last_look: pygame.Surface | None = None  # the window before the change, fading out
        self._fade_seconds = self._fade_left = 0.0
        self.guard = MenuGuard(context)
        context.states.listen(self._follow)

    @property
    def top(self) -> Screen:
        return self._stack()[-1]

    def screen_of(self, state: AppState) -> Screen | None:
        """Returns the screen that is open for a state, even if it is covered."""
        return self._screens.get(state)

    def open(self, screen: Screen) -> None:
        """Opens a screen, unless the rules of its state forbid it."""
        if self._context.states.allows(screen.state):
            self._screens[screen.state] = screen
            self._context.states.enter(screen.state)

    def update(self, dt: float) -> None:
        self._fade_left -= dt
        self.guard.update(dt)
        self.top.update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        if surface.size != self._drawn_size:
            self._drawn_size, self._frost, self._last_look = surface.size, None, None
        elif self._changed:
            self._last_look, self._fade_left = surface.copy(), self._fade_seconds
        self._changed = False
        if self._viewing is not self._context.settings.viewing:  # the level behind the options shows each change
            self._viewing, self._frost = self._context.settings.viewing, None

        glyphs = self._context.devices.last_used.glyphs
        canvas = Canvas(surface, Kit.for_window(surface.size, glyphs, self._viewing.text_size / 100))
        next_frame(canvas.kit.scale)
        *under, top = self._showing()
        if self._frost:
            surface.blit(self._frost)
        else:
            for screen in under:
                screen.draw_covered(canvas)
                self._frost = blurred(surface)
                surface.blit(self._frost)
        top.hotspots.clear()
        top.draw(canvas)
        self._draw_fade(surface)

    def _draw_fade(self, surface: pygame.Surface) -> None:
        if self._fade_left <= 0:
            self._last_look = None
        elif self._last_look:
            # Never opaque, so that the press which changed the screen shows at once.
            self._last_look.set_alpha(round(230 * smoothstep(self._fade_left / self._fade_seconds)))
            surface.blit(self._last_look)

    def _stack(self) -> list[Screen]:
        return [self._screens[state] for state in self._context.states if state in self._screens]

    def _showing(self) -> list[Screen]:
        """Returns the top screen of each layer."""
        return list({RULES[screen.state].layer: screen for screen in self._stack()}.values())

    def _follow(self, state: AppState, came: bool) -> None:
        if state in self._screens:
            self._frost, self._changed, self._fade_seconds = None, True, FADE[RULES[state].layer]
            if not came:
                del self._screens[state]
