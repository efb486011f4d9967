"""A column of buttons, sliders and switches. It knows nothing of devices or of what its rows do."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.core.command import Vec
from game.core.maths import clamp
from game.gfx.cache import cached
from game.ui.kit.glyphs import arrow
from game.ui.kit.kit import LEFT, Kit
from game.ui.kit.motion import Spring
from game.ui.kit.palette import BLUE, CREAM, INK, MINT, MIST, SUN, WHITE
from game.ui.kit.piece import Piece, layered

ROW_PITCH = 100
ROW_SHARE = 0.8  # of the pitch
MARGIN = 38
TRACK = 250
CHOICE = 400
SWELL = 0.07


@dataclass(frozen=True)
class Row:
    label: str
    value: float | bool | str | Piece | None = None  # a share makes a slider, a bool a switch and text a choice


class Menu:
    """A menu of rows. Assign to `rows` whenever a value changes."""

    def __init__(self, rows: Sequence[Row], width: float = 520, pitch: float = ROW_PITCH) -> None:
        self.rows, self.pitch = rows, pitch
        self.selected = 0
        self.rects: list[pygame.Rect] = []  # of the rows as last drawn
        self._width = width
        self._swells: dict[int, Spring] = {}

    def move(self, step: int) -> None:
        self.selected = (self.selected + step) % len(self.rows)

    def row_at(self, point: Vec) -> int | None:
        return next((index for index, rect in enumerate(self.rects) if rect.collidepoint(point)), None)

    def share_at(self, x: float) -> float:
        """Return where a pointer lies along the sliders, from 0 to 1."""
        scale = self.rects[0].width / self._width
        return clamp(1 - ((self.rects[0].right - x) / scale - MARGIN) / TRACK)

    def side_at(self, x: float) -> int:
        """Return -1 if a pointer is on the left arrow of the choices, and else 1."""
        scale = self.rects[0].width / self._width
        return -1 if abs((self.rects[0].right - x) / scale - MARGIN - CHOICE) < CHOICE / 4 else 1

    def update(self, dt: float) -> None:
        for index in range(len(self.rows)):
            swell = self._swells.setdefault(index, Spring())
            swell.target = float(index == self.selected)
            swell.update(dt)

    def draw(self, surface: pygame.Surface, kit: Kit, midtop: Vec, alpha: float = 1.0) -> None:
        self.rects, size = [], (self._width, self.pitch * ROW_SHARE)
        for index, row in enumerate(self.rows):
            piece = _row(kit, row.label, row.value, isinstance(row.value, bool), size, index == self.selected)
            centre = midtop[0], midtop[1] + kit.px((index + ROW_SHARE / 2) * self.pitch)
            # Sliders stay their size, so that the knob stays under a pointer.
            swell = self._swells[index].value if index in self._swells and row.value is None else 0.0
            _swollen(piece, round(1 + SWELL * swell, 2)).draw(surface, alpha, center=centre)
            self.rects.append(piece.rect(center=centre))


@cached
def _swollen(piece: Piece, zoom: float) -> Piece:
    return piece.zoomed(zoom)


@cached
def _row(kit: Kit, label: str, value: float | str | Piece | None, is_switch: bool, size: Vec, selected: bool) -> Piece:
    width, height = size
    pill = kit.pill(width, height, SUN, WHITE) if selected else kit.pill(width, height, CREAM)
    inner = pill.body.inflate(-2 * kit.px(MARGIN), 0)
    if value is None:
        text = kit.text(label, 38, INK, width - 2 * MARGIN, height - 12)
        return layered(pill.body, [(pill, pill.body), (text, text.rect(center=inner.center))])
    if isinstance(value, Piece):
        control = value
    elif isinstance(value, str):
        control = _choice(kit, value, height - 12, selected)
    else:
        control = _switch(kit, bool(value)) if is_switch else _slider(kit, value, selected)
    room = width - 2 * MARGIN - control.width / kit.scale - 24
    text = kit.text(label, 36, INK, room, height - 12, LEFT)
    parts = [(text, text.rect(midleft=inner.midleft)), (control, control.rect(midright=inner.midright))]
    return layered(pill.body, [(pill, pill.body), *parts])


def _choice(kit: Kit, name: str, height: float, selected: bool) -> Piece:
    body, text = pygame.Rect(0, 0, kit.px(CHOICE), kit.px(height)), kit.text(name, 34, INK, CHOICE - 80, height)
    left, right = (arrow(kit.thick(30), turns, BLUE if selected else MIST) for turns in (3, 1))
    parts = [(left, left.rect(midleft=body.midleft)), (right, right.rect(midright=body.midright))]
    return layered(body, [*parts, (text, text.rect(center=body.center))])


def _slider(kit: Kit, share: float, selected: bool) -> Piece:
    track, knob = kit.flat(TRACK, 18, WHITE if selected else MIST), kit.pill(36, 36, WHITE, BLUE)
    filled = kit.flat(max(18, TRACK * share), 18, BLUE)
    at = knob.rect(center=(track.width * share, track.height / 2 - kit.px(2)))
    return layered(track.body, [(track, track.body), (filled, filled.body), (knob, at)])


def _switch(kit: Kit, on: bool) -> Piece:
    track, knob = kit.flat(92, 48, MINT if on else MIST), kit.flat(38, 38, WHITE)
    at = knob.rect(center=(kit.px(68 if on else 24), track.height / 2))
    return layered(track.body, [(track, track.body), (knob, at)])
