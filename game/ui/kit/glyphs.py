"""Pictures of buttons, sticks and keys. Each is as wide as it needs to be."""

import math

import pygame

from game.core.i18n import tr
from game.gfx.cache import cached
from game.input.glyphs import KEY_GAP, Action, Glyphs, GlyphSet, label
from game.ui.kit.letters import letters
from game.ui.kit.palette import BLUE, CORAL, INK, MINT, MIST, ORANGE, SOFT_INK, WHITE, Colour, mix, shaded
from game.ui.kit.piece import Piece, centred, layered, row
from game.ui.kit.shapes import flat
from game.ui.kit.sketch import Sketch, turned

ACTIONS = tuple(action.value for action in Action)

PLASTIC: Colour = (56, 72, 116)
_XBOX: dict[str, Colour] = {"A": mix(MINT, INK, 0.1), "B": CORAL, "X": BLUE, "Y": (244, 172, 20)}
_TRIGGERS = ("LT", "RT", "L2", "R2", "ZL", "ZR", "LB", "RB", "L1", "R1", "LSB", "RSB", "L3", "R3", "Back", "Share")
_SIDEWAYS = ("SL", "SR", "+/-")  # on a single Joy-Con
_FACES = {"North": (0, -1), "East": (1, 0), "South": (0, 1), "West": (-1, 0)}  # whose letters lie on their side
_ARROWS = ("Up", "Right", "Down", "Left")  # clockwise
_CLICKS = {"Mouse": 0, "Click": -1, "Mouse 3": 1}  # which side is lit
_UP = ((0.0, -0.4), (0.42, 0.28), (-0.42, 0.28))


@cached
def glyph(glyphs: Glyphs, action: str, height: int) -> Piece:
    return control(glyphs.make, label(glyphs, action), height)


@cached
def control(make: GlyphSet, name: str, height: int) -> Piece:
    height = max(4, height)
    return _pad_control(make, name, height) if make.is_pad else _desk_control(name, height)


def _pad_control(glyphs: GlyphSet, name: str, height: int) -> Piece:
    if name in _TRIGGERS or name in _SIDEWAYS:
        return _cap(_mark(name, height * 0.56, WHITE), height, PLASTIC, shaded(INK), 0.36)
    colour = _XBOX.get(name, PLASTIC) if glyphs is GlyphSet.XBOX else PLASTIC
    is_bright = colour != PLASTIC  # then it needs a rim, or a red button is lost on a red panel
    sketch, size = Sketch(height, WHITE if is_bright else shaded(colour)), 0.87 if is_bright else 0.95
    if is_bright:
        sketch.disc(WHITE, (0, 0), 0.99)
    sketch.disc(shaded(colour), (0, 0.04 * (not is_bright)), size)
    sketch.disc(colour, (0, -0.05), size - 0.04)
    match name:
        case "Cross":
            for side in (-0.36, 0.36):
                sketch.line((140, 190, 255), [(side, -0.41), (-side, 0.31)], 0.1)
        case "Circle":
            sketch.disc((255, 128, 128), (0, -0.05), 0.54, 0.19)
        case "Square":
            corners = [(-0.37, -0.42), (0.37, -0.42), (0.37, 0.32), (-0.37, 0.32)]
            sketch.line((255, 160, 220), [*corners, corners[0]], 0.09)
        case "Triangle":
            sketch.line((96, 232, 190), [(0, -0.53), (0.46, 0.26), (-0.46, 0.26), (0, -0.53)], 0.09)
        case _ if name in _FACES:
            for face, (across, down) in _FACES.items():
                colour, radius = (WHITE, 0.3) if face == name else (mix(PLASTIC, WHITE, 0.35), 0.17)
                sketch.disc(colour, (0.48 * across, 0.48 * down - 0.05), radius)
        case "Menu" | "Options":
            for y in (-0.36, -0.05, 0.26):
                sketch.line(WHITE, [(-0.38, y), (0.38, y)], 0.08)
        case "LS" | "RS":
            for quarter in range(4):
                tip = turned([(0, -0.79), (0.14, -0.65), (-0.14, -0.65)], quarter * math.pi / 2)
                sketch.blob(WHITE, [(x, y - 0.05) for x, y in tip], 0.03)
            sketch.disc(WHITE, (0, -0.05), 0.52)
            return _on_face(sketch.finish(), _mark(name[0], height * 0.42, PLASTIC))
        case _:
            return _on_face(sketch.finish(), _mark(name, height * 0.66, WHITE).within(height * 0.7, height * 0.7))
    return sketch.finish()


def _desk_control(name: str, height: int, least_width: float = 1.0) -> Piece:
    if KEY_GAP in name:
        return row([_desk_control(each, height, 0.76) for each in name.split(KEY_GAP)], max(1, height // 24))
    if name in _CLICKS:
        return _mouse(height, _CLICKS[name])
    if name in _ARROWS:
        return _key(arrow(round(height * 0.5), _ARROWS.index(name), INK), height, least_width)
    if len(name) > 1:
        return _key(_mark(tr(name), height * 0.48, INK), height, 1.0)
    return _key(_mark(name, height * (0.6 if least_width == 1 else 0.5), INK), height, least_width)


@cached
def arrow(side: int, quarter_turns: int, colour: Colour) -> Piece:
    """Return a rounded triangle, turned clockwise from pointing up."""
    sketch = Sketch(side, colour)
    sketch.blob(colour, turned([(x * 1.35, y * 1.35) for x, y in _UP], quarter_turns * math.pi / 2), 0.2)
    return sketch.finish()


def _mouse(height: int, side: int) -> Piece:
    sketch = Sketch(height, INK)
    sketch.box(INK, (-0.74, -0.98), (0.74, 0.98), 0.7)
    sketch.box(WHITE, (-0.62, -0.86), (0.62, 0.84), 0.6)
    if side:
        bend = [(-0.02 - 0.58 * math.cos(step / 4), -0.26 - 0.58 * math.sin(step / 4)) for step in range(7)]
        sketch.blob(ORANGE, [(-side * x, y) for x, y in [(-0.02, -0.02), (-0.6, -0.02), *bend]], 0.02)
    sketch.line(INK, [(0, -0.9), (0, 0)], 0.05)
    sketch.line(INK, [(-0.66, 0), (0.66, 0)], 0.05)
    return sketch.finish()


def _key(mark: Piece, height: int, least_width: float) -> Piece:
    return _cap(mark, height, mix(WHITE, MIST, 0.15), SOFT_INK, 0.22, least_width)


def _cap(mark: Piece, height: int, face: Colour, side: Colour, rounding: float, least_width: float = 1.0) -> Piece:
    width = round(max(height * least_width, mark.width + height * 0.44 * (least_width >= 1)))
    edge, radius = max(1, round(height / 22)), round(height * rounding)
    top = centred(flat(width - 2 * edge, height - 4 * edge, max(0, radius - edge), face), mark)
    base = flat(width, height, radius, side)
    return layered(base.body, [(base, base.body), (top, top.rect(topleft=(edge, edge)))])


def _on_face(button: Piece, mark: Piece) -> Piece:
    return layered(
        button.body, [(button, button.body), (mark, mark.rect(center=(button.width / 2, button.height * 0.47)))]
    )


def _mark(text: str, size: float, colour: Colour) -> Piece:
    """Return letters in a body as tall as their capitals, so that they centre well."""
    image = letters(text, max(1, round(size)), colour).image
    ink, capital = image.get_bounding_rect(), letters("H", max(1, round(size)), colour).image.get_bounding_rect()
    return Piece(image, pygame.Rect(ink.x, capital.y, ink.width, capital.height))
