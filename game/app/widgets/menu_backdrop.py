"""Draws the corner of the tub that the front end stands in, and the bubbles that drift over it."""

import math
import random

import pygame

from game.app.canvas import Canvas
from game.gfx.cache import cached
from game.ui.kit import Piece
from game.ui.kit.palette import WATER, WHITE, mix
from game.ui.kit.sketch import Sketch
from game.view.backdrop import Backdrop

_CHANCE = random.Random(4)
# Each is a place across the window, a place in its climb, and a diameter.
_BUBBLES = [
    ((index + _CHANCE.random()) / 16, _CHANCE.random(), _CHANCE.choice((26, 38, 54, 76))) for index in range(16)
]


class MenuBackdrop:
    """Lies behind all the front end's screens, so that the water carries on from one to the next."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._size = (0, 0)
        self._backdrop: Backdrop | None = None

    def prepare(self, size: tuple[int, int]) -> None:
        """Paints the backdrop. That is slow for a new size, so the splash has the loader do it."""
        if size != self._size:
            self._backdrop, self._size = Backdrop(size), size

    def update(self, dt: float) -> None:
        self.seconds += dt

    def draw(self, canvas: Canvas) -> None:
        self.prepare(canvas.surface.size)
        self.draw_unprepared(canvas)

    def draw_unprepared(self, canvas: Canvas) -> None:
        """Draws without painting a backdrop of a new size, which would hold up a busy loader."""
        if self._backdrop and self._size == canvas.surface.size:
            self._backdrop.draw(canvas.surface, self.seconds)
            draw_bubbles(canvas, self.seconds)
        else:
            draw_rays(canvas, self.seconds)


def draw_rays(canvas: Canvas, seconds: float) -> None:
    """Draws a background that needs nothing loaded."""
    canvas.surface.fill(WATER)
    centre, reach = pygame.Vector2(canvas.at(0, 420)), pygame.Vector2(sum(canvas.surface.size), 0)
    for ray in range(0, 360, 30):
        tips = [centre + reach.rotate(ray + side + seconds * 7) for side in (0, 15)]
        pygame.draw.polygon(canvas.surface, mix(WATER, WHITE, 0.13), [centre, *tips])
    draw_bubbles(canvas, seconds * 3)


def draw_bubbles(canvas: Canvas, seconds: float) -> None:
    width, height = canvas.surface.size
    for across, phase, diameter in _BUBBLES:
        climb = (phase + seconds * (0.02 + diameter / 2600)) % 1
        sway = canvas.kit.px(26) * math.sin(seconds * 0.9 + phase * 40)
        _bubble(canvas.kit.thick(diameter)).draw(
            canvas.surface, center=(across * width + sway, height * (1.06 - 1.12 * climb))
        )


@cached
def _bubble(diameter: int) -> Piece:
    sketch = Sketch(diameter, WHITE)
    sketch.disc(WHITE, (0, 0), 0.98, 0.07)
    sketch.disc(WHITE, (-0.38, -0.4), 0.16)
    sketch.line(WHITE, [(0.7 * math.cos(step / 6), 0.7 * math.sin(step / 6)) for step in range(1, 8)], 0.04)
    image = pygame.Surface((diameter, diameter), pygame.SRCALPHA)
    image.fill((*WHITE, 0))
    pygame.draw.aacircle(image, (*WHITE, 44), (diameter / 2, diameter / 2), diameter / 2 - 1)
    sketch.finish().draw(image, 0.75, topleft=(0, 0))
    return Piece.of(image)
