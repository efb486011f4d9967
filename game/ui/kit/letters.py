"""Draws one line of letters, each in a font that has it. Sizes are in pixels."""

import functools
from pathlib import Path

import pygame

from game.ui.kit.fonts import GAME_FONT, Run, runs_of
from game.ui.kit.palette import Colour
from game.ui.kit.piece import Piece, layered


@functools.lru_cache(maxsize=96)
def font(size: int, outline: int = 0, file: Path = GAME_FONT) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    # Fonts die with the font module, and a later use of one would crash.
    pygame.register_quit(font.cache_clear)
    face = pygame.font.Font(file, max(1, size))
    face.outline = outline
    return face


def width_of(text: str, size: int) -> int:
    return sum(font(size, 0, run.font).size(run.text)[0] for run in runs_of(text))


def letters(text: str, size: int, colour: Colour, outline: int = 0) -> Piece:
    """Render a line. With an `outline`, render only the stroke around the letters, in a body of the same size."""
    pieces = [_drawn(run, size, colour, outline) for run in runs_of(text)]
    if len(pieces) == 1:
        return pieces[0]
    layers, x = [], 0
    for piece in pieces:
        layers.append((piece, piece.rect(topleft=(x, 0))))
        x += piece.width
    return layered(pygame.Rect(0, 0, x, pieces[0].height), layers)


def logo_letters(text: str, size: int, colour: Colour, outline: int = 0) -> Piece:
    """Render letters in Fredoka One, whatever font the language has."""
    return _drawn(Run(text, GAME_FONT), size, colour, outline)


def _drawn(run: Run, size: int, colour: Colour, outline: int) -> Piece:
    """Render a run in one font. Its body is as tall as a line of Fredoka One, so all fonts share one baseline."""
    plain, line = font(size, 0, run.font), font(size, 0, GAME_FONT)
    # SDL_ttf makes room for an accent that rises above the font's ascent by lowering the whole run.
    rises = () if run.text.isascii() else (metrics[3] for metrics in plain.metrics(run.text) if metrics)
    top = outline + max((plain.get_ascent(), *rises)) - line.get_ascent()
    body = pygame.Rect(outline, top, plain.size(run.text)[0], line.get_height())
    if not body.width:
        return Piece(pygame.Surface((0, 0), pygame.SRCALPHA), body)
    return Piece(font(size, outline, run.font).render(run.text, True, colour), body)
