"""Lays the tables and translations in a designer's folder over the game's own."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from game.content.catalogues.languages import misfits, read_catalogue, tidy_code
from game.content.files import ContentError, confined_to, fields_of, is_file, read_toml
from game.content.findings import Findings
from game.content.own.files import MediaFiles
from game.content.own.rows import WRITTEN, Easel
from game.content.packs.manifest import pack_around
from game.content.problems import Code
from game.content.rules import folded
from game.content.tables import Tables, load_tables
from game.content.tables.media import OwnMedia

MUSIC = "music"
MAX_ROWS = 200  # of one table
MAX_PRIZES = 30  # as all must fit on the dressing-up screen
_KEY = re.compile(r"\w[\w -]{0,49}")


def table_files(folder: Path) -> dict[str, Path]:
    """Return where each table is, or would be. A copy of the game's own folder of tables is not a designer's."""
    there = {folded(path.name): path for path in sorted((folder / "tables").glob("*"))}
    if "tuning.toml" in there:
        return {}
    return {name: there.get(f"{name}.toml", folder / "tables" / f"{name}.toml") for name in (*WRITTEN, MUSIC)}


def with_own_tables(stock: Tables, folder: Path, findings: Findings) -> Tables:
    """Return the tables with the folder's rows and translations. Its `tracks` name files that are not read yet."""
    easel, tables, tracks = Easel(folder, MediaFiles(findings), stock), stock, {}
    for name, path in table_files(folder).items():
        findings.sources[path] = None
        rows: dict[str, Any] = {}
        with findings.at(path):
            for key, written in _rows_in(path, MAX_PRIZES if name == "prizes" else MAX_ROWS).items():
                with findings.at(path, f'row "{key}"'):
                    rows[key] = _track(written) if name == MUSIC else fields_of(written, WRITTEN[name]).made(key, easel)
        if name == MUSIC:
            tracks = rows
        elif rows:
            merged: dict[str, Any] = {name: getattr(stock, name) | rows}
            tables = replace(tables, **merged)
    words = _translations(folder, easel.files, findings)
    if tables is stock and not (tracks or words):
        return stock
    own = OwnMedia(easel.files.files, easel.sprites, tracks, words)
    return replace(tables, music=tuple(dict.fromkeys((*stock.music, *tracks))), own=own)


def tables_around(path: Path) -> Tables:
    """Return the tables for a conversation that is read without its map. `check` reports their problems."""
    pack = pack_around(path)
    with confined_to(pack.folder if pack else None):
        return with_own_tables(load_tables(), pack.folder if pack else path.parent, Findings())


def _rows_in(path: Path, most: int) -> dict[str, Any]:
    rows: dict[str, Any] = {}
    for written, row in (read_toml(path) if is_file(path) else {}).items():
        if not _KEY.fullmatch(key := folded(written)) or key in rows:
            problem = "needs a key of its own, of up to 50 letters, figures, spaces, - and _."
            raise ContentError(path, f'row "{written[:60]}"', problem)
        rows[key] = row
        if len(rows) > most:
            raise ContentError(path, "", f"is past the limit of {most} rows.", Code.OVER_LIMIT)
    return rows


def _track(written: object) -> str:
    if not isinstance(written, str):
        raise ValueError('should name a file, as in shanty = "art/shanty.ogg".')
    return written


def _translations(folder: Path, files: MediaFiles, findings: Findings) -> dict[str, dict[str, str]]:
    words = {}
    for path in sorted((folder / "languages").glob("*.[pP][oO]")):
        findings.sources[path] = None
        with findings.at(path):
            catalogue = read_catalogue(path)
            for message in misfits(catalogue):
                del catalogue[message.id]
            done = {str(it.id): str(it.string) for it in catalogue if it.id and it.string and not it.fuzzy}
            files.count(path, len(msgspec.msgpack.encode(done)))
            words[tidy_code(path.stem)] = done
    return words
