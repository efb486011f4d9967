"""How a picture is cut into panes, and what a film may do with the cameras."""

from enum import StrEnum
from typing import NamedTuple

import pygame

from game.core.command import Player, Vec
from game.gfx.pixels import Size, is_upright


class Framing(StrEnum):
    SPLIT = "split"
    DUSTIN = "dustin"
    DARLENE = "darlene"
    SHARED = "shared"  # one camera, which backs away to keep both ducks in view


class Lens(NamedTuple):
    zoom: float = 1.0
    pan: Vec = (0.0, 0.0)  # map px added to where the camera looks
    at: Vec | None = None  # a place on the map to look at instead


def panes(framing: Framing, size: Size, *, stacked: bool = False) -> dict[Player, pygame.Rect]:
    """The part of the picture that each camera fills. A shared one counts as Dustin's."""
    width, height = size
    if framing is not Framing.SPLIT:
        return {Player.DARLENE if framing is Framing.DARLENE else Player.DUSTIN: pygame.Rect(0, 0, width, height)}
    if stacked or is_upright(size):
        first, second = pygame.Rect(0, 0, width, height // 2), pygame.Rect(0, height // 2, width, height - height // 2)
    else:
        first, second = pygame.Rect(0, 0, width // 2, height), pygame.Rect(width // 2, 0, width - width // 2, height)
    return {Player.DUSTIN: first, Player.DARLENE: second}
