"""The real app with people in front of it, stepped one frame at a time."""

import time

import pygame

from game.app.loop import App
from game.app.navigation.states import AppState
from game.app.play.single_level_mode import SingleLevelMode
from game.core.command import TICK, Player
from game.core.events import SprayChanged, StateChanged
from game.core.moves import MoveState
from game.sim.world import World
from game.tools.virtual_pad import DOWN, A, VirtualPad, key_event

PATIENCE = 60  # s to wait for the loader, which on a busy machine may get little of a core


class Couch:
    def __init__(self):
        self.app = App()
        self.context = self.app.context
        self.frames = []
        self.app.flow.on_frame = self.frames.append
        self._pads = []
        self._is_on = True

    @property
    def screen(self):
        return self.app.screens.top

    @property
    def state(self):
        return self.app.screens.top.state

    def run(self, frames=1):
        for _ in range(frames):
            self.app.frame(TICK)

    def wait_for(self, state):
        for _ in range(PATIENCE * 100):
            if self.state is state:
                return
            self.app.frame(0.1)
            time.sleep(0.01)  # for the loader
        raise AssertionError(f"still at {self.state}, not {state}")

    def until(self, happened, seconds=10):
        """For what another thread brings about. Loading counts a twentieth, as a slow computer takes long over it."""
        waited = 0
        while waited < seconds:
            if happened():
                return
            self.run()
            time.sleep(0.02)
            waited += 0.001 if self.state is AppState.LOADING else 0.02
        raise AssertionError(f"it did not happen within {seconds} s, at {self.state}")

    def play(self, level, watcher=None, debug=False):
        """As the `play` command starts."""
        self.context.seats.seat_pads_first()
        self.app.flow.start_level(SingleLevelMode(self.app.flow, World(level), watcher, debug=debug), least_seconds=0)
        self.wait_for(AppState.PLAYING)

    def plug(self, **kind):
        self._pads.append(VirtualPad(**kind))
        for event in pygame.event.get((pygame.CONTROLLERDEVICEADDED, pygame.JOYDEVICEADDED)):
            self.app.read(event)
        return self._pads[-1]

    def tap(self, pad, *buttons):
        for button in buttons:
            for down in (True, False):
                pad.button(button, down)
                self.run()

    def key(self, key, down=True, mod=0):
        pygame.event.post(key_event(key, down, mod))
        self.run()

    def type(self, *keys):
        for key in keys:
            self.key(key)
            self.key(key, down=False)

    def mouse(self, position, down=True, button=pygame.BUTTON_LEFT):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        pygame.event.post(pygame.Event(kind, pos=position, button=button))
        self.run()

    def click(self, position):
        self.mouse(position)
        self.mouse(position, down=False)

    def focus(self, has_it):
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED if has_it else pygame.WINDOWFOCUSLOST))
        self.run()

    def duck(self, player):
        return self.frames[-1].duck(player)

    def movers(self, frames=20):
        """The ducks that get somewhere in the next few frames."""
        before = self.frames[-1]
        self.run(frames)
        return {
            p for p in Player if abs(self.duck(p).x - before.duck(p).x) + abs(self.duck(p).y - before.duck(p).y) > 15
        }

    def jumps(self, player):
        return self._count(StateChanged(player, MoveState.JUMPING))

    def sprays(self, player):
        return self._count(SprayChanged(player, True))

    def choose(self, label):
        """A row of the menu on top, by the arrow keys."""
        for _ in range(15):  # results are deaf at first
            self.app.screens.update(0.1)
        menu = self.screen.menu
        self.type(*[pygame.K_DOWN] * (([row.label for row in menu.rows].index(label) - menu.selected) % len(menu.rows)))
        self.type(pygame.K_RETURN)

    def point_out(self, pad, *labels):
        """Rows of menus, by the d-pad. Each but the last is chosen."""
        for place, label in enumerate(labels):
            self.tap(pad, *[A] * bool(place))
            menu = self.screen.menu
            self.tap(pad, *[DOWN] * (([row.label for row in menu.rows].index(label) - menu.selected) % len(menu.rows)))

    def swim(self, until, keys=(pygame.K_d, pygame.K_RIGHT)):
        """Both ducks go east."""
        for key in keys:
            self.key(key)
        for _ in range(200):
            if until():
                break
            self.app.frame(0.1)
        for key in keys:
            self.key(key, down=False)
        assert until()

    def switch_off_and_on(self):
        self.leave()
        self.__init__()
        self.app.flow.title()
        self.run()

    def leave(self):
        for pad in self._pads:
            pad.unplug()
        if self._is_on:
            self.app.close()
        self._is_on = False

    def _count(self, event):
        return sum(frame.events.count(event) for frame in self.frames)
