"""Gathers what a map draws with a designer's own pictures: tile layers, image layers, tile objects and texts."""

import zlib
from xml.etree.ElementTree import Element

import msgspec
import numpy as np

from game.content.artwork import TILE_BITS, Artwork, Cutout, Lettering, Stamp, TileArt, TiledArt, Wash
from game.content.tiled.cells import Gids
from game.content.tiled.documents import named_file, number
from game.content.tiled.grid import Grid
from game.content.tiled.objects import TiledObject
from game.content.tiled.pictures import Pictures, clear_colour_of, colour_of
from game.content.tiled.tilesets import Tile, Tileset, Tilesets
from game.core.command import Vec

_ALIGNMENTS = {"center": 0.5, "right": 1.0, "bottom": 1.0}


class Drawing:
    def __init__(self, grid: Grid, pictures: Pictures) -> None:
        self._grid, self._pictures = grid, pictures
        self._layers: list[TiledArt] = []
        self._stamps: list[Stamp] = []
        self._order: list[int] = []

    def artwork(self) -> Artwork:
        parts = tuple(self._layers), tuple(self._stamps), tuple(self._order)
        return Artwork(self._pictures.files, *parts, is_pixel_art=self._grid.scale >= 2)

    def add_tiles(self, gids: Gids, offset: Vec, tilesets: Tilesets, wash: Wash) -> set[int]:
        """Add a tile layer, whose offset is in the game's pixels. Return the numbers of the tiles that are drawn."""
        used = (gid for gid in np.unique(gids & TILE_BITS).tolist() if gid)
        tiles = {gid: art for gid in used if (art := self._art_of(tilesets.tile(gid), *tilesets.home_of(gid)))}
        if tiles:
            cells = zlib.compress(np.where(np.isin(gids & TILE_BITS, list(tiles)), gids, 0).astype("<u4").tobytes(), 1)
            self._order.append(~len(self._layers))
            self._layers.append(TiledArt(cells, gids.shape[1], gids.shape[0], self._grid.cell, offset, tiles, wash))
        return set(tiles)

    def add_image(self, image: Element, offset: Vec, wash: Wash) -> None:
        if found := self._pictures.read(named_file("", image.get("source", ""))):
            width, height = (side * self._grid.scale for side in found[1])
            art = TileArt((Cutout(found[0], None, clear_colour_of(image)),), (width, height))
            self._add(Stamp(offset[0] + width / 2, offset[1] + height / 2, art.size, art, wash=wash))

    def add_object(self, drawn: TiledObject, wash: Wash) -> None:
        """Add a text, or a tile object with a picture of its own."""
        if (text := drawn.text) is not None:
            red, green, blue, alpha = colour_of(text, "color", "#000000")
            across, down = (_ALIGNMENTS.get(text.get(name, ""), 0.0) for name in ("halign", "valign"))
            height = number(text, "pixelsize", 16) * self._grid.scale
            words = Lettering(text.text or "", height, (red, green, blue), bool(number(text, "wrap")), across, down)
            wash, size = Wash(wash.opacity * alpha / 255, wash.tint), (drawn.width, drawn.height)
            self._add(Stamp(drawn.x, drawn.y, size, lettering=words, angle=drawn.angle, wash=wash, lies="top"))
        elif drawn.picture and (tile := drawn.tile) and (art := self._art_of(tile.tile, tile.tileset, tile.number)):
            owner = drawn.id if drawn.kind else 0
            self._add(Stamp(*drawn.picture, tile.size, art, None, tile.flips, drawn.angle, wash, "upright", owner))

    def _add(self, stamp: Stamp) -> None:
        try:
            self._stamps.append(msgspec.convert(msgspec.to_builtins(stamp), Stamp))
        except msgspec.ValidationError as error:
            raise ValueError(f"cannot be drawn: {error}. Make it smaller.") from None
        self._order.append(len(self._stamps) - 1)

    def _art_of(self, tile: Tile, tileset: Tileset, index: int) -> TileArt | None:
        frames = [self._cutout(tileset, shown, time) for shown, time in tile.animation or ((index, 0),)]
        if None in frames:
            return None
        scale = self._grid.scale
        size = self._grid.cell if tile.fills_cell else (tile.size[0] * scale, tile.size[1] * scale)
        return TileArt(tuple(filter(None, frames)), size, (tile.offset[0] * scale, tile.offset[1] * scale))

    def _cutout(self, tileset: Tileset, index: int, milliseconds: int) -> Cutout | None:
        tile = tileset.tiles.get(index, tileset.plain)
        image = tile.image or tileset.plain.image
        if tileset.is_the_games or not (image and (found := self._pictures.read(image.file))):
            return None
        (width, height), (left, top) = map(int, tile.size), image.corner
        if image.is_a_sheet:
            columns = max(1, (found[1][0] - left + image.spacing) // (width + image.spacing))
            row, column = divmod(index, columns)
            left, top = left + column * (width + image.spacing), top + row * (height + image.spacing)
        return Cutout(found[0], (left, top, width, height) if image.is_cut else None, image.clear_colour, milliseconds)
