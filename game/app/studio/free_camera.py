"""A camera that a player flies, with a pad, the keys or the mouse."""

import pygame

from game.app.context import AppContext
from game.core.command import Vec
from game.core.maths import clamp
from game.input.bindings import DIRECTIONS, Control

PAN_SPEED = 620  # map px/s at zoom 1
ZOOM_SPEED = 0.7  # doublings a second
FURTHEST = 3000  # map px
CLOSEST = 2.0


class FreeCamera:
    def __init__(self, zoom: float, pan: Vec, widest: float) -> None:
        self.zoom, self.pan, self._widest = clamp(zoom, widest, CLOSEST), pan, widest
        self._grip: Vec | None = None

    def fly(self, context: AppContext, dt: float) -> None:
        """Move pans, Spray zooms in and Crouch zooms out."""
        held = {control for control in Control if any(device.holds(control) for device in context.devices)}
        across, down = (sum(DIRECTIONS[it][axis] for it in held & DIRECTIONS.keys()) for axis in (0, 1))
        self._shift(across * PAN_SPEED * dt / self.zoom, down * PAN_SPEED * dt / self.zoom)
        if not pygame.mouse.get_pressed()[0]:  # which drags, though it is also Spray
            closing = (Control.SPRAY in held) - (Control.CROUCH in held)
            self.zoom = clamp(self.zoom * 2 ** (closing * ZOOM_SPEED * dt), self._widest, CLOSEST)

    def drag(self, pointer: Vec, scale: float, *, dragging: bool) -> None:
        """`scale` is in screen px per map px."""
        if dragging and self._grip:
            self._shift((self._grip[0] - pointer[0]) / scale, (self._grip[1] - pointer[1]) / scale)
        self._grip = pointer if dragging else None

    def _shift(self, across: float, down: float) -> None:
        self.pan = clamp(self.pan[0] + across, -FURTHEST, FURTHEST), clamp(self.pan[1] + down, -FURTHEST, FURTHEST)
