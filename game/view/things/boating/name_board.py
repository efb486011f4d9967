"""Paints a boat's name on a board."""

import font_fredoka_one
import pygame
import pygame.freetype

from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import clear

LETTERS, MARGIN, RIM = 21, 11, 3  # px
BOARD, INK, GOLD = "#fff6e0", "#22346e", "#f2b632"


@cached
def name_board(translated: str, name: str, scale: float) -> Sprite:
    """The name is painted as the map has it if the game's own font lacks a letter of the translation."""
    pygame.freetype.init()
    font = pygame.freetype.Font(font_fredoka_one.font_files["FredokaOne"], LETTERS * scale)
    words, _ = font.render(translated if all(font.get_metrics(translated)) else name, INK)
    board = clear((words.width + round(2 * MARGIN * scale), round((LETTERS + MARGIN + RIM) * scale)))
    rim, rounding = round(RIM * scale), round(MARGIN * scale)
    pygame.draw.rect(board, GOLD, board.get_rect(), border_radius=rounding)
    pygame.draw.rect(board, BOARD, board.get_rect().inflate(-2 * rim, -2 * rim), border_radius=rounding - rim)
    board.blit(words, words.get_rect(center=board.get_rect().center))
    return sprites.centred(board)
