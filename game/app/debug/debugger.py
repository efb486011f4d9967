"""Runs `play --debug`: which of its layers show, how fast time goes, and the keys for both."""

from enum import Enum

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.debug.debug_draw import DebugDraw
from game.app.debug.jumps import Jumps
from game.app.debug.outlines import draw_shapes, draw_zones
from game.app.debug.readouts import StoryPanel, draw_duck, draw_frame_times, draw_legend
from game.app.play.session import Session
from game.core.command import Player

SPEEDS = (1.0, 0.5, 0.25, 0.1)


class DebugLayer(Enum):
    SHAPES = pygame.K_F2
    ZONES = pygame.K_F3
    JUMPS = pygame.K_F4


class Debugger:
    def __init__(self, context: AppContext) -> None:
        self.is_showing = True
        self.layers = set(DebugLayer)
        self._context = context
        self._is_paused = False
        self._slowness = 0
        self._steps = 0
        self._jumps = Jumps()
        self._story = StoryPanel()
        self._panels: list[pygame.Rect] = []  # as last drawn; labels keep clear of them

    @property
    def speed(self) -> float:
        return 0.0 if self._is_paused else SPEEDS[self._slowness]

    def key(self, key: int) -> None:
        if key == pygame.K_F1:
            self.is_showing = not self.is_showing
        elif key in (layer.value for layer in DebugLayer):
            self.layers ^= {DebugLayer(key)}
        elif key == pygame.K_F5:
            self._is_paused = not self._is_paused
        elif key == pygame.K_F6:
            self._steps, self._is_paused = self._steps + self._is_paused, True
        elif key == pygame.K_F7:
            self._slowness = (self._slowness + 1) % len(SPEEDS)

    def step_if_paused(self) -> None:
        self._steps = max(self._steps, self._is_paused)

    def take_steps(self) -> int:
        steps, self._steps = self._steps, 0
        return steps

    def draw_on_the_tub(self, canvas: Canvas, session: Session) -> None:
        if self.is_showing:
            if DebugLayer.JUMPS in self.layers:
                self._jumps.update(session.world)
            for player in Player:
                with DebugDraw(canvas, session.view.renderer, player, self._panels) as pen:
                    self._draw_half(pen, session)

    def draw_panels(self, canvas: Canvas, session: Session) -> None:
        if self.is_showing:
            world = session.world
            times = draw_frame_times(canvas, self._context.frame_times, world.frame.tick)
            self._panels = [self._story.draw(canvas, world), times]
        draw_legend(canvas, self._legend())

    def _draw_half(self, pen: DebugDraw, session: Session) -> None:
        draw_duck(pen, session.world)
        if DebugLayer.JUMPS in self.layers:
            self._jumps.draw(pen)
        if DebugLayer.SHAPES in self.layers:
            draw_shapes(pen, session.world)
        if DebugLayer.ZONES in self.layers:
            draw_zones(pen, session.world)

    def _legend(self) -> tuple[tuple[str, str, bool], ...]:
        """Returns each key, what it does, and whether that is on."""
        slow = f"slow \N{MULTIPLICATION SIGN}{SPEEDS[self._slowness]:g}" if self._slowness else "slow"
        time = ("F5", "pause", self._is_paused), ("F6", "step", False), ("F7", slow, bool(self._slowness))
        if not self.is_showing:
            return ("F1", "debug", False), *(entry for entry in time if entry[2])
        layers = (
            (pygame.key.name(layer.value).upper(), layer.name.lower(), layer in self.layers) for layer in DebugLayer
        )
        mouse = ("Click", "teleport", False), ("Right click", "both", False)
        return ("F1", "hide", False), *layers, *time, ("F8", "note", False), ("Tab", "swap", False), *mouse
