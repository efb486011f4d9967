"""The sign that points a place out: over the place while that is in view, and otherwise on the edge, toward it."""

import math

import pygame

from game.core.command import TICK, Player
from game.core.frame import Pointer
from game.gfx.cache import cached
from game.ui.hud.half import Half, Placer
from game.ui.hud.markers import POINTER_STEPS, on_edge
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.motion import wave
from game.ui.kit.palette import CREAM, MINT, ORANGE, WHITE
from game.ui.kit.sketch import Sketch, turned
from game.ui.pictures import star

ABOVE = 150  # map px from a place to the middle of its marker
SIDESTEPS = [0, 80, -80, 160, -160, 260, -260]  # units along the edge


class GoalMarker:
    def __init__(self) -> None:
        self.rect: pygame.Rect | None = None
        self._pointer: Pointer | None = None  # kept while the marker shrinks away
        self._size = 0.0
        self._perch = Placer()

    def draw(self, half: Half) -> None:
        pointer = self._pointer = half.duck.pointer or self._pointer
        self.rect = None
        if not pointer:
            return
        kit, place = half.kit, half.project(pointer.x, pointer.y, pointer.z)
        is_in_view = half.inner.collidepoint(place)
        is_wanted = half.duck.pointer is not None and not (half.renderer.is_merging or _is_said_already(half, pointer))
        self._size = half.toward(self._size, is_wanted)
        if self._size == 0:
            self._pointer = None
            self._perch.forget()
            return
        # The place is drawn in to the edge along the line from the middle, so the marker never jumps as it comes in.
        spot = pygame.Vector2(half.project(pointer.x, pointer.y, pointer.z + ABOVE))
        if not half.inner.collidepoint(spot):
            spot = pygame.Vector2(on_edge(half.inner, spot - half.inner.center))
        away = pygame.Vector2(place) - (spot if is_in_view else half.inner.center)
        step = round(math.atan2(away.y, away.x) / math.tau * POINTER_STEPS) % POINTER_STEPS
        marker = _marker(kit, pointer.reason == "opened", step)
        offsets = [(0, kit.px(y)) for y in SIDESTEPS] + [(kit.px(x), 0) for x in SIDESTEPS[1:]]
        self.rect = self._perch.place(half, marker, (spot.x, spot.y), offsets)
        nudge = pygame.Vector2(kit.px(6 * wave(half.frame.tick * TICK, 0.8)), 0).rotate(step * 360 / POINTER_STEPS)
        marker.draw(half.surface, zoom=self._size, center=tuple(self.rect.center + nudge))


def _is_said_already(half: Half, pointer: Pointer) -> bool:
    """One view needs only one marker for a place."""
    other = half.frame.duck(Player.DUSTIN).pointer
    is_second = half.renderer.is_merged and half.player is Player.DARLENE
    return is_second and other is not None and (other.x, other.y) == (pointer.x, pointer.y)


@cached
def _marker(kit: Kit, is_opening: bool, step: int) -> Piece:
    """A goal has the star of the quest line, and what has opened has an open gateway."""
    sketch, colour = Sketch(kit.px(120), WHITE), MINT if is_opening else ORANGE
    tip = turned([(0.42, -0.36), (0.88, 0), (0.42, 0.36)], step * math.tau / POINTER_STEPS)
    for paint, grown in ((WHITE, 0.06), (colour, 0.0)):
        sketch.blob(paint, tip, 0.05 + grown)
        sketch.disc(paint, (0, 0), 0.58 + grown)
    sketch.disc(CREAM, (0, 0), 0.48)
    if is_opening:
        arch = [(0.22 * math.cos(math.pi * i / 8), -0.04 - 0.22 * math.sin(math.pi * i / 8)) for i in range(9)]
        sketch.line(colour, [(0.22, 0.25), *arch, (-0.22, 0.25)], 0.07)
    whole = sketch.finish() if is_opening else centred(sketch.finish(), star(kit, 46))
    return Piece(whole.image, whole.body.inflate(-kit.px(14), -kit.px(14)))
