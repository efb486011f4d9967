"""The fish album, for the pause and results screens."""

from collections.abc import Mapping

import pygame

from game.content.tables import FishRow, Tables
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.ui.kit import Kit, Piece, centred, layered
from game.ui.kit.palette import CREAM, INK, ORANGE, SAND, SOFT_INK, WATER, WHITE, mix
from game.ui.pictures import art, has_art, silhouette

CELL = 172
WINDOW_HEIGHT = 124
NAME_HEIGHT = 54


def album(kit: Kit, tables: Tables, counts: Mapping[str, int], columns: int = 4) -> Piece:
    """Return the album, with every kind of fish. Those not yet caught are silhouettes."""
    cells = [_cell(kit, kind, fish, counts.get(kind, 0)) for kind, fish in tables.fish.items()]
    rows = [kit.row(*cells[start : start + columns], gap=12) for start in range(0, len(cells), columns)]
    found = sum(counts.get(kind, 0) > 0 for kind in tables.fish)
    heading = kit.row(kit.text(phrase("Fish album"), 38), kit.text(f"{found}/{len(cells)}", 32, ORANGE), gap=18)
    return kit.panel(kit.column(heading, *rows, gap=12), pad=(28, 20), radius=40)


@cached
def fish_picture(kit: Kit, kind: str, width: float, height: float, known: bool) -> Piece:
    name = f"album/{kind}" if has_art(f"album/{kind}") else "icon/fish"
    square = art(kit, name, width).image
    picture = Piece.of(square.subsurface(square.get_bounding_rect()).copy()).within(kit.px(width), kit.px(height))
    return picture if known else silhouette(picture.image, SOFT_INK)


@cached
def _cell(kit: Kit, kind: str, fish: FishRow, count: int) -> Piece:
    backing = kit.flat(CELL, WINDOW_HEIGHT, mix(WATER, WHITE, 0.6) if count else mix(SAND, CREAM, 0.3), 24)
    window = centred(backing, fish_picture(kit, kind, CELL - 20, WINDOW_HEIGHT - 14, count > 0))
    name = kit.text(fish.name if count else "? ? ?", 22, INK if count else SOFT_INK, CELL, NAME_HEIGHT)
    body = pygame.Rect(0, 0, window.width, window.height + kit.px(NAME_HEIGHT - 10))
    layers = [(window, window.body), (name, name.rect(midtop=(body.centerx, window.height + kit.px(4))))]
    if count > 1:
        times = kit.display(f"\N{MULTIPLICATION SIGN}{count}", 24)
        layers.append((times, times.rect(bottomright=(window.width - kit.px(6), window.height - kit.px(4)))))
    return layered(body, layers)
