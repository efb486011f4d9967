"""Writes contact sheets: baked sprites laid out on water, just as the game's loader gives them."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from game.gfx.atlas import DRY, Atlas, index

_WIDTH, _GAP, _WATER = 1900, 6, "#4fbfe2"


def _poses(atlas: Atlas, name: str, facings: int) -> Iterator[pygame.Surface]:
    sheet = index()[name]
    shown = min(facings, sheet.facings)
    angles = [math.tau * (i / shown + (sheet.facings >= 8) / 8) / sheet.symmetry for i in range(shown)]
    for angle in [math.radians(heading) for heading in sheet.headings[:shown]] or angles:
        for frame in range(sheet.frames):
            yield atlas.sprite(name, frame, angle, overlay=1).image
    if DRY in sheet.layers:
        yield atlas.sprite(name, 0, angles[0], dry=True).image


def write_contact_sheet(names: Sequence[str], path: Path, scale: float, facings: int) -> None:
    pygame.font.init()
    atlas, font = Atlas(scale), pygame.Font(None, 18)
    placed: list[tuple[pygame.Surface, tuple[int, int]]] = []
    x = y = bottom = _GAP
    for name in names:
        label = font.render(name, True, "#10304f")
        for i, image in enumerate(_poses(atlas, name, facings)):
            if x + image.width > _WIDTH:
                x, y = _GAP, bottom
            if i == 0:
                placed.append((label, (x, y)))
            placed.append((image, (x, y + label.height)))
            x += max(image.width, label.width * (i == 0)) + _GAP
            bottom = max(bottom, y + label.height + image.height + _GAP)
    page = pygame.Surface((_WIDTH, bottom))
    page.fill(_WATER)
    page.blits(placed)
    pygame.image.save(page, path)
