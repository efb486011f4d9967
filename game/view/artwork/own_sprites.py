"""Makes sheets for the atlas out of the pictures that a designer's tables name."""

import math
from functools import partial

import pygame

from game.content.artwork import Artwork, Wash
from game.content.tables.media import OwnMedia, OwnSprite
from game.gfx.atlas import Cell, Sheet, add_sheets
from game.gfx.pixels import clear, resampled, rotated
from game.view.artwork.pictures import source_of

DENSITY = 2


def show_own_sprites(own: OwnMedia) -> None:
    """Put these sprites in the atlas, and give the game's own back any name that the last ones had taken."""
    artwork = Artwork(own.files)
    add_sheets({name: (_sheet(it), partial(_painted, artwork, it)) for name, it in own.sprites.items()})


def _cell_size(sprite: OwnSprite) -> tuple[int, int]:
    return sprite.size if sprite.facings == 1 else (side := math.ceil(math.hypot(*sprite.size)), side)


def _sheet(sprite: OwnSprite) -> Sheet:
    width, height = _cell_size(sprite)
    left, top = -width // 2, -round(height * (1 - sprite.sunk))
    places = ((frame * width, facing * height) for facing in range(sprite.facings) for frame in range(sprite.frames))
    cells = tuple(Cell(x, y, width, height, left, top) for x, y in places)
    return Sheet(repr(sprite), sprite.frames, sprite.facings, 1, (left, top, width, height), cells, has_1x=False)


def _painted(artwork: Artwork, sprite: OwnSprite) -> pygame.Surface:
    strip = source_of(artwork, sprite.source, 0, Wash())
    width, height = (side * DENSITY for side in _cell_size(sprite))
    sheet, across = clear((width * sprite.frames, height * sprite.facings)), max(1, strip.width // sprite.frames)
    zoom = DENSITY * min(sprite.size[0] / across, sprite.size[1] / strip.height)
    size = max(1, round(across * zoom)), max(1, round(strip.height * zoom))
    for frame in range(sprite.frames):
        cut = strip.subsurface(min(frame * across, strip.width - across), 0, across, strip.height)
        image = pygame.transform.scale(cut, size) if zoom >= 2 * DENSITY else resampled(cut, size)  # pixel art stays so
        for facing in range(sprite.facings):
            turned = rotated(image, -360 * facing / sprite.facings) if facing else image
            sheet.blit(turned, turned.get_rect(center=((frame + 0.5) * width, (facing + 0.5) * height)))
    return sheet
