"""The colours of the interface."""

from typing import TypeAlias

import pygame

from game.core.command import Player

Colour: TypeAlias = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
CREAM: Colour = (255, 249, 235)
SAND: Colour = (240, 226, 200)
INK: Colour = (38, 58, 104)
SOFT_INK: Colour = (104, 120, 156)
MIST: Colour = (200, 212, 228)
SHADOW: Colour = (14, 52, 104)
SUN: Colour = (255, 207, 56)
ORANGE: Colour = (255, 142, 48)
CORAL: Colour = (248, 92, 88)
PINK: Colour = (255, 112, 160)
BLUE: Colour = (64, 132, 240)
WATER: Colour = (72, 194, 230)
MINT: Colour = (62, 196, 128)
MUD: Colour = (160, 102, 54)

DUCK: dict[Player, Colour] = {Player.DUSTIN: BLUE, Player.DARLENE: PINK}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def shaded(colour: Colour) -> Colour:
    """Return a darker shade of this colour, for the underside of a card."""
    red, green, blue = colour
    return round(red * 0.87), round(green * 0.79), round(blue * 0.76)


def from_hex(code: str) -> Colour:
    colour = pygame.Color(code)
    return colour.r, colour.g, colour.b
