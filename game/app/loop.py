"""Runs the program. Each frame reads the events, steps the top screen, draws and flips."""

import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Protocol

import pygame

from game.app.context import AppContext
from game.app.navigation.flow import Flow
from game.app.navigation.listeners import switch_input, switch_music
from game.app.navigation.screen_stack import ScreenStack
from game.app.navigation.states import AppState
from game.app.options.pad_guide import PadGuide
from game.app.pacer import Pacer
from game.core.command import Vec
from game.core.i18n import phrase
from game.gfx.cache import clear_cache
from game.gfx.loader_throttle import a_frame_of_play
from game.input.device import Press, RawPress
from game.input.devices import Mode, PadPlugged, PadUnplugged, UnmappedPadPress

LONGEST_FRAME = 0.1  # seconds; after a stall or a sleep, motion goes on from where it was
IDLE_RATE = 20  # frames a second while play waits for the window to get its focus back
POINTER_STAYS = 2.5  # seconds after the mouse last moved


class Driver(Protocol):
    """Stands in for the players and the clock, so that a script can play the real program."""

    size: tuple[int, int]  # of the picture

    def attach(self, app: "App") -> None:
        """Plugs in the pads. It is called before any screen opens or any seat is taken."""

    def run(self, app: "App") -> None:
        """Steps the app until the script or the game ends."""


class App:
    def __init__(self, driver: Driver | None = None) -> None:
        self.context = context = AppContext(driven_at=driver.size if driver else None)
        self.screens = ScreenStack(context)
        self.flow = Flow(context, self.screens)
        context.states.listen(partial(switch_input, context))
        context.states.listen(partial(switch_music, context))
        self._pointer_left = 0.0
        self._driver, self._pacer = driver, Pacer()
        if driver:
            driver.attach(self)

    def run(self) -> None:
        if self._driver:
            self._driver.run(self)
        else:
            self._run_in_real_time()

    def _run_in_real_time(self) -> None:
        window, dt = self.context.window, 0.0
        while self.flow.running:
            self.frame(dt)
            if AppState.AWAY in self.context.states:
                dt = self._pacer.next_frame(IDLE_RATE)
            else:
                dt = self._pacer.next_frame(window.refresh_rate, vsync=window.has_vsync)

    def close(self) -> None:
        try:
            self.flow.close()
        finally:
            self.context.close()

    def frame(self, dt: float) -> None:
        began = time.perf_counter()
        with a_frame_of_play() if AppState.PLAYING in self.context.states else nullcontext():
            self.update(dt)
            if not self.flow.running:
                return
            self.draw()
        self.context.frame_times.append(time.perf_counter() - began)
        self.context.window.flip()  # it may wait for vsync, which is when the loader threads work

    def draw(self) -> None:
        self.screens.draw(self.context.window.surface)

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        context = self.context
        self.read_events()
        if not self.flow.running:
            return
        context.window.follow_size(dt)
        for news in context.devices.update(dt):
            context.reseat(news)
        if press := context.devices.repeat(dt):
            self.screens.top.press(press)
        if self.flow.online:
            self.flow.online.update()
        self.screens.update(dt)
        self.flow.interrupt()  # a level may have just begun with a seat empty
        context.sound.update(dt)
        self._show_pointer(dt)

    def read_events(self) -> None:
        for event in pygame.event.get():
            self.read(event)
            self.flow.interrupt()  # at once, so that the next event goes to the right screen

    def read(self, event: pygame.Event) -> None:
        context = self.context
        match event.type:
            case pygame.QUIT:
                self.flow.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                context.window.has_focus = event.type == pygame.WINDOWFOCUSGAINED
                context.devices.drop_everything()
                self._pacer.retry_vsync()
            case pygame.WINDOWDISPLAYCHANGED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                context.window.follow_display()
                self._pacer.retry_vsync()
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:  # 0 is one that was not in use
                if not context.sound.reopen():
                    text = phrase("The game goes on without it. Plug it back in, then pause and resume.")
                    context.notices.append((phrase("The sound device has gone"), text))
            case pygame.AUDIODEVICEADDED if not event.iscapture:
                context.sound.look_for_device()
            case pygame.KEYDOWN if _toggles_full_screen(event):
                context.change(full_screen=not context.settings.full_screen)
                context.settings_file.save()
            case pygame.MOUSEMOTION if not context.window.is_moving:
                pointer = self._follow_mouse(event)
                if self._hears_the_mouse:
                    self.screens.top.point(pointer, dragging=bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN:
                is_caught = context.devices.mode is Mode.CATCH
                self._read_device(event)  # first, so that a click which closes a menu is dropped with it
                if not is_caught and self._hears_the_mouse:
                    self._click(event.button, self._follow_mouse(event))
            case pygame.KEYDOWN:
                (top := self.screens.top).key(event.key)
                if self.screens.top is top:  # or the Enter that ends some typing would choose a row behind it
                    self._read_device(event)
            case pygame.KEYMAPCHANGED:
                self._read_device(event)
                clear_cache(keep_long=True)  # its pictures of keys have the old layout's letters
            case pygame.DROPFILE:
                self.flow.install(Path(event.file))
            case pygame.TEXTINPUT:
                self.screens.top.typed(event.text)
            case _:
                self._read_device(event)

    def _read_device(self, event: pygame.Event) -> None:
        match self.context.devices.read(event):
            case Press() as press if self.screens.guard.admits(press):
                self.screens.top.press(press)
            case RawPress() as touch:
                self.screens.top.touch(touch)
            case PadPlugged() | PadUnplugged() as news:
                self.context.reseat(news)
            case UnmappedPadPress(joystick):
                self.screens.open(PadGuide(self.context, joystick))

    @property
    def _hears_the_mouse(self) -> bool:
        """Tells whether the menus heed the mouse, which also aims and sprays for a player at the keyboard."""
        return not self.screens.guard.is_deaf_to(self.context.devices.left)

    def _click(self, button: int, pointer: Vec) -> None:
        if button == pygame.BUTTON_LEFT:
            self.screens.top.click(pointer)
        elif button == pygame.BUTTON_RIGHT:
            self.screens.top.right_click(pointer)

    def _follow_mouse(self, event: pygame.Event) -> Vec:
        pointer = self.context.window.to_pixels(event.pos)
        self.context.devices.point_at(pointer)
        self._pointer_left = POINTER_STAYS
        return pointer

    def _show_pointer(self, dt: float) -> None:
        is_aiming = self.context.devices.left.aims_by_mouse or self.context.devices.right.aims_by_mouse
        self._pointer_left = POINTER_STAYS if is_aiming else self._pointer_left - dt
        if pygame.mouse.get_visible() != (self._pointer_left > 0):
            pygame.mouse.set_visible(self._pointer_left > 0)


def _toggles_full_screen(event: pygame.Event) -> bool:
    with_alt = getattr(event, "mod", 0) & pygame.KMOD_ALT
    return bool(event.key == pygame.K_F11 or (with_alt and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)))
