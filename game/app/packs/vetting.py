"""Refuses a pack that could not be played, before any of it is shown."""

import contextlib
import io
import math
import os
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.content.artwork import MAX_PIXELS, picture_size
from game.content.files import ContentError, confined_to, is_file, read_bytes
from game.content.level import Level
from game.content.maps.loading import load_level
from game.content.packs.archive import open_pack
from game.content.packs.manifest import Pack
from game.content.problems import Code
from game.kinds.registry import CLASSES

MAX_PACK_PIXELS = 2**28
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")


def vetted(path: Path) -> Pack:
    """Open a .duckpack, and raise ContentError unless each picture decodes and each level loads."""
    pack = open_pack(path)
    with named_as(path, pack):
        files = sorted(file for file in pack.folder.rglob("*") if is_file(file))
        named = [pack.folder / pack.manifest.picture] * bool(pack.manifest.picture)
        pictures = [*named, *(it for it in files if _is_picture(it))]
        pixels = 0
        for file in dict.fromkeys(pictures):
            if (pixels := pixels + _pixels_in(file)) > MAX_PACK_PIXELS:
                problem = f"takes the pack past the limit of {MAX_PACK_PIXELS:,} pixels."
                raise ContentError(file, "", problem, Code.OVER_LIMIT)
        for file in dict.fromkeys(pictures):
            try:
                pygame.image.load(io.BytesIO(read_bytes(file)))
            except pygame.error as error:
                raise ContentError(file, "", f"is a damaged picture: {error}.") from None
        for _ in levels_of(pack):
            pass
    return pack


def levels_of(pack: Pack) -> Iterator[Level]:
    """Load the maps that a pack lists, and those that their `next` leads to."""
    waiting, seen = list(pack.maps.values()), set[str]()
    for path in waiting:
        if (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            with confined_to(pack.folder):
                is_file(path)  # a link may lead out
            yield (level := load_level(path, CLASSES))
            if level.next and Path(level.next).suffix:
                waiting.append(Path(os.path.normpath(path.parent / level.next)))


@contextlib.contextmanager
def named_as(path: Path, pack: Pack) -> Iterator[None]:
    """Name the pack's file in messages, and not the folder that it was unpacked into."""
    try:
        yield
    except ContentError as error:
        problem = error.problem
        file, message = (text.replace(str(pack.folder), str(path)) for text in (problem.file, problem.message))
        raise ContentError(file, problem.where, message, problem.code) from None


def _is_picture(file: Path) -> bool:
    """A map's XML would pass for an SVG, as it too has a width and a height."""
    data = read_bytes(file)
    return file.suffix.casefold() in _PICTURES or (b"<" not in data[:8] and bool(picture_size(data)))


def _pixels_in(file: Path) -> int:
    if not (size := picture_size(read_bytes(file))):
        raise ContentError(file, "", "is a damaged picture, or none. Save it again as a PNG.")
    if math.prod(size) > MAX_PIXELS:
        raise ContentError(file, "", f"is past the limit of {MAX_PIXELS:,} pixels. Shrink it.", Code.OVER_LIMIT)
    return math.prod(size)
