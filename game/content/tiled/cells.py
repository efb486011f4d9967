"""Decodes the cells of a tile layer, which an infinite map keeps in chunks."""

import base64
import zlib
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.content.problems import Code, FaultError
from game.content.tiled.documents import number

_LONGEST_BASE64 = 16  # letters a tile: three times what it takes, for line breaks and indents
_ANY_ZLIB_HEADER = 32 + zlib.MAX_WBITS

Gids: TypeAlias = NDArray[np.int64]


class Cells(NamedTuple):
    """A rectangle of tiles."""

    column: int
    row: int
    columns: int
    rows: int


def chunks_of(layer: Element) -> Iterator[tuple[Element, Cells]]:
    for chunk in layer.iterfind("data/chunk"):
        yield chunk, Cells(*(int(number(chunk, name)) for name in ("x", "y", "width", "height")))


def decoded(layer: Element, grid: Cells, *, is_infinite: bool = False) -> Gids:
    """Return each cell's tile number, with the bits that flip it. `grid` holds every chunk."""
    data, gids = layer.find("data"), np.zeros((grid.rows, grid.columns), np.int64)
    if data is None:
        return gids
    if is_infinite:
        pieces = list(chunks_of(layer))
        if sum(cells.columns * cells.rows for _, cells in pieces) > gids.size:
            raise FaultError(Code.OVER_LIMIT, "has chunks that overlap. Go back to an earlier copy.")
        for chunk, (column, row, columns, rows) in pieces:
            left, top = column - grid.column, row - grid.row
            gids[top : top + rows, left : left + columns] = _unpacked(chunk, data, columns, rows)
        return gids
    return _unpacked(data, data, grid.columns, grid.rows)


def _unpacked(holder: Element, data: Element, columns: int, rows: int) -> Gids:
    from pytmx.pytmx import unpack_gids  # pytmx brings pygame with it, which the simulation must load without

    text, encoding, compression = (holder.text or "").strip(), data.get("encoding"), data.get("compression") or None
    count = columns * rows
    if compression not in (None, "zlib", "gzip", "zstd"):
        problem = f"is compressed with {compression}. In Map Properties, set Tile Layer Format to CSV."
        raise FaultError(Code.UNSUPPORTED, problem)
    if text.count(",") > count or (encoding == "base64" and not compression and len(text) > _LONGEST_BASE64 * count):
        raise FaultError(Code.OVER_LIMIT, "has more tiles than the map has. Go back to an earlier copy.")
    try:
        if compression:
            gids = np.frombuffer(_inflated(base64.b64decode(text), compression, count * 4), "<u4").astype(np.int64)
        else:
            found = unpack_gids(text, encoding) if encoding else [int(tile.get("gid", 0)) for tile in holder]
            gids = np.array(found, np.int64)
    except FaultError:
        raise
    except Exception as error:  # whatever zlib, zstandard, base64 and struct raise
        raise ValueError(f"its tile data is damaged: {error}. Go back to an earlier copy.") from None
    if gids.size != count:
        raise ValueError(f"has {gids.size:,} tiles where the map has {count:,}. Go back to an earlier copy.")
    if gids.min() < 0 or gids.max() >= 2**32:
        raise ValueError("has a number that no tile can have. Go back to an earlier copy.")
    return gids.reshape(rows, columns)


def _inflated(packed: bytes, compression: str, size: int) -> bytes:
    """Unpack no more than the map can need, which pytmx would not stop at."""
    if compression == "zstd":
        import zstandard

        data, has_more = zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1), False
    else:
        stream = zlib.decompressobj(_ANY_ZLIB_HEADER)
        data, has_more = stream.decompress(packed, size + 1), bool(stream.unused_data)
        if len(data) <= size and not stream.eof:
            raise ValueError("it ends too soon")
    if len(data) > size or has_more:
        raise FaultError(Code.OVER_LIMIT, "unpacks to more tiles than the map has. Go back to an earlier copy.")
    return data
