"""The files that a level is made of, which no output may replace."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from game.content.files import ContentError, read_bytes
from game.content.level import Level


def files_of(*levels: Level) -> Iterator[Path]:
    """Yield each map with its tilesets, templates, dialogue and bots' files, and the pictures Tiled shows it with."""
    for level in levels:
        yield from level.bot_files
        for source in level.sources:
            yield source
            yield from _pictures_in(source)


def _pictures_in(source: Path) -> Iterator[Path]:
    with suppress(ContentError, ElementTree.ParseError):  # dialogue is not XML, and names no pictures
        for image in ElementTree.fromstring(read_bytes(source)).iterfind(".//image[@source]"):
            yield source.parent / image.attrib["source"].replace("\\", "/")
