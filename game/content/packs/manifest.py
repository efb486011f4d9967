"""Reads pack.toml."""

import hashlib
import os
import posixpath
import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path, PureWindowsPath
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.content.files import ContentError, fields_of, is_file, parse_toml, read_text, read_toml
from game.content.journey import Minutes
from game.content.problems import Code
from game.content.rules import folded

MANIFEST = "pack.toml"
SUFFIX = ".duckpack"
FORMAT = 1


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=80)]
    levels: Annotated[tuple[str, ...], Meta(min_length=1, max_length=60)]
    format: Annotated[int, Meta(ge=1)] = FORMAT
    author: Annotated[str, Meta(max_length=80)] = ""
    picture: str = ""
    par_minutes: dict[str, tuple[Minutes, Minutes]] = {}  # by a level's name

    @property
    def key(self) -> str:
        """Names the installed file and the folder of saves. A new version has the key of the old."""
        digest = hashlib.sha256(
            "\n".join(" ".join(folded(it).split()) for it in (self.title, self.author)).encode()
        ).hexdigest()[:8]
        return "-".join([*re.findall("[a-z0-9]+", folded(self.title)[:30]), digest])


@dataclass(frozen=True)
class Pack:
    folder: Path
    manifest: Manifest

    @property
    def maps(self) -> dict[str, Path]:
        """Gives each chapter's map by its name, in the order of play."""
        return {Path(file).stem: self.folder / file for file in self.manifest.levels}

    def after(self, path: Path) -> str | None:
        """Return the map that follows this one, relative to it."""
        maps = [os.path.realpath(each) for each in self.maps.values()]
        following = dict(pairwise(maps)).get(real := os.path.realpath(path))
        return following and Path(os.path.relpath(following, Path(real).parent)).as_posix()


def read_pack(folder: Path) -> Pack:
    return Pack(folder, parse_manifest(folder / MANIFEST, read_text(folder / MANIFEST)))


def parse_manifest(path: Path, text: str) -> Manifest:
    written = parse_toml(path, text)
    version = next((value for key, value in written.items() if folded(key) == "format"), FORMAT)
    if isinstance(version, int) and version > FORMAT:
        problem = f"is format {version}, and this version of the game reads {FORMAT}. Use a newer game."
        raise ContentError(path, "", problem, Code.NEWER_FORMAT)
    try:
        manifest = fields_of(written, Manifest)
    except ValueError as error:
        raise ContentError(path, "", str(error)) from None
    levels = tuple(_inside(path, "levels", name) for name in manifest.levels)
    if len({folded(Path(name).stem) for name in levels}) < len(levels):
        raise ContentError(path, "levels", "two of them have one name, by which a save could not tell them apart.")
    return structs.replace(
        manifest, levels=levels, picture=manifest.picture and _inside(path, "picture", manifest.picture)
    )


def pack_around(path: Path) -> Pack | None:
    """Return the pack whose folder a file is in. Other programs have a pack.toml too, which lists no levels."""
    for folder in (path.parent, *Path(os.path.abspath(path)).parents[1:]):  # noqa: PTH100  links are not followed
        if is_file(folder / MANIFEST) and "levels" in map(folded, read_toml(folder / MANIFEST)):
            return read_pack(folder)
    return None


def _inside(path: Path, where: str, name: str) -> str:
    tidy = posixpath.normpath(name.strip().replace("\\", "/"))
    if PureWindowsPath(tidy).anchor or tidy.split("/")[0] == ".." or "\0" in tidy:
        raise ContentError(path, where, f'"{name[:200]}" leaves the pack. Put the file in the folder of {MANIFEST}.')
    if not Path(tidy).suffix:
        raise ContentError(path, where, f'"{name[:200]}" needs its ending, such as .tmx or .png.')
    return tidy
