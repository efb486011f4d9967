"""The sign that points a place out: over the place while that is in view, and otherwise on the edge, toward it."""

import math
from typing import Literal, TypeAlias

import pygame

from game.content.level import Level
from game.core.command import TICK, Player
from game.core.frame import Pointer
from game.gfx.atlas import WIRE_COLOURS
from game.gfx.cache import cached
from game.kinds.switches.door import DoorProperties
from game.ui.hud.half import Half, Placer
from game.ui.hud.markers import POINTER_STEPS, on_edge
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.motion import wave
from game.ui.kit.palette import CREAM, MINT, ORANGE, WHITE, Colour
from game.ui.kit.sketch import Sketch, turned
from game.ui.pictures import star
from game.view.look import USUAL_HEIGHT, drawn_height
from game.view.wiring import NO_WIRE, wire_of

Sign: TypeAlias = Literal["star", "padlock", "exclamation"]

FIGURE = (110, USUAL_HEIGHT)  # map px over a place that its marker keeps off
ABOVE = 64  # units from the top of what is pointed out to the middle of its marker
SIDESTEPS = [0, 80, -80, 160, -160, 260, -260]  # units along the edge
PERCHES = [(0, 0), (0, -80), *((side * x, y) for x, y in ((100, 0), (130, 90), (200, 130)) for side in (1, -1))]


class GoalMarker:
    def __init__(self, level: Level) -> None:
        self._level = level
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
        extra = _extra_height(half, pointer)
        spot = pygame.Vector2(half.project(pointer.x, pointer.y, pointer.z + USUAL_HEIGHT + extra)) - (0, kit.px(ABOVE))
        if not half.inner.collidepoint(spot):
            spot = pygame.Vector2(on_edge(half.inner, spot - half.inner.center))
        if is_in_view:
            offsets = [(kit.px(x), kit.px(y)) for x, y in PERCHES]
        else:
            offsets = [(0, kit.px(y)) for y in SIDESTEPS] + [(kit.px(x), 0) for x in SIDESTEPS[1:]]
        figure = pygame.Rect(0, 0, FIGURE[0] * half.scale, (FIGURE[1] + extra) * half.scale).move_to(midbottom=place)
        sign, colour = self._look(pointer)
        self.rect = self._perch.place(half, _marker(kit, sign, colour, 0), (spot.x, spot.y), offsets, [figure])
        away = pygame.Vector2(figure.center) - (self.rect.center if is_in_view else half.inner.center)
        step = round(math.atan2(away.y, away.x) / math.tau * POINTER_STEPS) % POINTER_STEPS
        marker = _marker(kit, sign, colour, step)
        nudge = pygame.Vector2(kit.px(6 * wave(half.frame.tick * TICK, 0.8)), 0).rotate(step * 360 / POINTER_STEPS)
        marker.draw(half.surface, zoom=self._size, center=tuple(self.rect.center + nudge))

    def _look(self, pointer: Pointer) -> tuple[Sign, Colour]:
        """A goal has the quest's star. What has opened or appeared is marked in the colour of its wire."""
        if pointer.reason != "opened":
            return "star", ORANGE
        placed, wire = self._level.objects.get(pointer.id), wire_of(self._level, pointer.id)
        paint = pygame.Color(MINT if wire == NO_WIRE else WIRE_COLOURS[wire])
        has_appeared = placed and not isinstance(placed.properties, DoorProperties)
        return "exclamation" if has_appeared else "padlock", (paint.r, paint.g, paint.b)


def _extra_height(half: Half, pointer: Pointer) -> float:
    """Return the map px by which the thing that is pointed out is taller than most."""
    thing = half.frame.things.get(pointer.id)
    return max(0.0, thing.z + drawn_height(thing) - pointer.z - USUAL_HEIGHT) if thing else 0.0


def _is_said_already(half: Half, pointer: Pointer) -> bool:
    """One view needs only one marker for a place."""
    other = half.frame.duck(Player.DUSTIN).pointer
    is_second = half.renderer.is_merged and half.player is Player.DARLENE
    return is_second and other is not None and (other.x, other.y) == (pointer.x, pointer.y)


@cached
def _marker(kit: Kit, sign: Sign, colour: Colour, step: int) -> Piece:
    sketch = Sketch(kit.px(120), WHITE)
    tip = turned([(0.42, -0.36), (0.88, 0), (0.42, 0.36)], step * math.tau / POINTER_STEPS)
    for paint, grown in ((WHITE, 0.06), (colour, 0.0)):
        sketch.blob(paint, tip, 0.05 + grown)
        sketch.disc(paint, (0, 0), 0.58 + grown)
    if sign == "star":
        sketch.disc(CREAM, (0, 0), 0.48)
    elif sign == "padlock":  # its shackle is swung wide open
        bow = [(0.2 + 0.15 * math.cos(math.pi * i / 8), -0.2 - 0.15 * math.sin(math.pi * i / 8)) for i in range(9)]
        sketch.line(WHITE, [(0.35, -0.12), *bow, (0.05, 0.0)], 0.05)
        sketch.box(WHITE, (-0.38, -0.05), (0.18, 0.37), 0.08)
        sketch.disc(colour, (-0.1, 0.11), 0.07)
        sketch.line(colour, [(-0.1, 0.11), (-0.1, 0.25)], 0.035)
    else:
        sketch.line(WHITE, [(0, -0.3), (0, 0.06)], 0.09)
        sketch.disc(WHITE, (0, 0.31), 0.1)
    whole = centred(sketch.finish(), star(kit, 46)) if sign == "star" else sketch.finish()
    return Piece(whole.image, whole.body.inflate(-kit.px(14), -kit.px(14)))
