"""Reads the picture files that a map draws with, within the limits."""

import hashlib
import math
import re
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.artwork import MAX_PICTURE_BYTES, MAX_PIXELS, picture_size
from game.content.files import ContentError, is_file, missing, read_bytes
from game.content.findings import Findings
from game.content.problems import Code

_COLOUR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)


class Pictures:
    def __init__(self, map_path: Path, findings: Findings) -> None:
        self.files: dict[str, bytes] = {}  # by a digest, so that no folder's name is stored
        self.paths: dict[str, Path] = {}
        self._map, self._findings = map_path, findings
        self._read: dict[str, tuple[str, tuple[int, int]] | None] = {}
        self._bytes = self._pixels = 0

    def read(self, name: str) -> tuple[str, tuple[int, int]] | None:
        """Return a picture's key and size. One that cannot be used gets a warning, and the level does without it."""
        if name not in self._read:
            self._read[name] = self._first_read(self._map.parent / name)
        return self._read[name]

    def _first_read(self, path: Path) -> tuple[str, tuple[int, int]] | None:
        self._findings.sources[path] = None
        if not is_file(path):
            problem = f"the picture {path} is missing, so it is not drawn. {missing(path)}"
            self._findings.note(self._map, "map", Code.IGNORED, problem)
            return None
        data = read_bytes(path)
        if not (size := picture_size(data)):
            self._findings.note(path, "", Code.IGNORED, "is no picture, so it is not drawn. Save it again as a PNG.")
            return None
        if (key := hashlib.sha256(data).hexdigest()[:16]) not in self.files:
            self.files[key], self.paths[key] = data, path
            self._bytes, self._pixels = self._bytes + len(data), self._pixels + math.prod(size)
        if self._bytes > MAX_PICTURE_BYTES or self._pixels > MAX_PIXELS:
            limit = f"{MAX_PICTURE_BYTES // 2**20} MiB or {MAX_PIXELS:,} pixels"
            raise ContentError(
                path, "", f"takes the map's pictures past the limit of {limit}. Shrink it.", Code.OVER_LIMIT
            )
        return key, size


def colour_of(element: Element, attribute: str, default: str) -> tuple[int, int, int, int]:
    """Return red, green, blue and opacity, from Tiled's #RRGGBB or #AARRGGBB."""
    if not (found := _COLOUR.fullmatch(text := element.get(attribute, default).strip())):
        raise ValueError(f'{attribute} is "{text[:40]}", which is no colour. Set it in Tiled, and save again.')
    red, green, blue = bytes.fromhex(found[2])
    return red, green, blue, int(found[1] or "ff", 16)


def clear_colour_of(image: Element) -> str:
    return f"#{bytes(colour_of(image, 'trans', '')[:3]).hex()}" if image.get("trans") else ""
