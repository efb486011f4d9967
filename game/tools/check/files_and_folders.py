"""Checks whatever files and folders it is given, each according to its kind."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.content.catalogues.languages import misfits, read_catalogue
from game.content.dialogue import Graph, read_graph, written_nodes
from game.content.files import ContentError, KnownNames, is_file, missing, nearest, read_table, read_toml, unknown
from game.content.findings import Findings
from game.content.journey import Journey
from game.content.maps.loading import chapters, find_level
from game.content.own.tables import tables_around, with_own_tables
from game.content.packs.archive import is_archive
from game.content.packs.manifest import read_pack
from game.content.problems import Code, Problem
from game.content.rules import folded
from game.content.tables import TABLES, load_tables
from game.content.tables.baked_pictures import baked_pictures
from game.content.tiled.documents import Documents
from game.content.tiled.tilesets import tileset_of
from game.core.paths import ASSETS, LEVELS
from game.tools.check.file_kinds import InputKind, kind_of
from game.tools.check.level import check_conversation, examine
from game.tools.check.stories import check_conversations
from game.tools.check.tables import check_table

SHIPPED = (TABLES, LEVELS, ASSETS / "dialogue")
_SOUGHT = (".tmx", ".tmj", ".toml", ".po")  # in a folder
_KINDS_READ = "Tiled's maps, tilesets and templates, conversations, routes, tables and cut lists in TOML, and .po files"


def check(names: Iterable[str | Path]) -> list[Problem]:
    """Check chapters by name, files and folders. A file that a map names is checked once, as part of the map."""
    findings, files = Findings(), dict[Path, None]()
    for name in names:
        with findings.at(Path(name)):
            files |= dict.fromkeys(_files(name))
    tables = [path for path in files if kind_of(path) is InputKind.TABLE]
    for path in tables:
        with findings.at(path):
            check_table(path, findings)
    if any(Path(problem.file).resolve().is_relative_to(TABLES) for problem in findings.errors) and not _tables_load():
        return findings.problems  # no level can be read without them

    seen, loose = {os.path.realpath(path) for path in tables}, list[Graph]()
    for path in sorted(files, key=lambda path: path.suffix.casefold() != ".tmx"):
        if os.path.realpath(path) not in seen:
            with findings.at(path):
                seen.update(map(os.path.realpath, _check_file(path, findings, loose)))
    if loose:
        check_conversations(loose, load_tables(), findings)
    return findings.problems


def _tables_load() -> bool:
    try:
        return bool(load_tables())
    except ContentError:
        return False


def _files(name: str | Path) -> list[Path]:
    path = Path(name)
    if folded(str(name)) in chapters() or not os.path.exists(name):  # noqa: PTH110  the method can raise
        if not is_file(path := find_level(str(name))):
            raise ContentError(path, "", f"is missing. {missing(path)}", Code.MISSING_FILE)
    elif path.is_dir():
        if found := sorted(filter(_is_content, _under(path))):
            return found
        raise ContentError(path, "", "has no maps, dialogue or tables in it. Name another folder.", Code.MISSING_FILE)
    return [path]


def _under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def _is_content(path: Path) -> bool:
    """Say whether a file found in a folder should be checked, as a folder may hold files that are not the game's."""
    return path.suffix.casefold() in _SOUGHT and kind_of(path) not in (InputKind.OTHER_TOML, InputKind.ROUTE)


def _check_file(path: Path, findings: Findings, loose: list[Graph]) -> Iterable[Path]:
    """Check a file, and return the files that this has covered. A conversation is added to `loose`, to be explored
    later.
    """
    match kind_of(path):
        case InputKind.ROUTE:
            maps = [path.with_name(path.name.rsplit(".", 2)[0] + ending) for ending in (".tmx", ".tmj", ".json")]
            return _check_file(next(filter(is_file, maps), maps[0]), findings, loose)
        case InputKind.MAP:
            findings.sources[path] = None
            examined = examine(path, reach=True)
            for problem in examined.problems:
                findings.add(problem)
            return examined.sources
        case InputKind.CONVERSATION:
            if graph := read_graph(path, findings):
                check_conversation(graph, tables_around(path), findings)
                loose.append(graph)
        case InputKind.PACK:
            return _check_pack(path, findings, loose)
        case InputKind.OWN_TABLE:
            with_own_tables(load_tables(), path.parent.parent if path.parent.name else Path(".."), findings)
        case InputKind.JOURNEY:
            _check_journey(path, findings)
        case InputKind.TILESET:
            _check_tileset(path, findings)
        case InputKind.TEMPLATE:
            Documents({}).read(path, "template")
        case InputKind.CUT_LIST:
            _check_cut_list(path, findings)
        case InputKind.CATALOGUE:
            _check_catalogue(path, findings)
        case InputKind.OTHER_TOML:
            _refuse_other_toml(path)
        case InputKind.OTHER:
            what = f"a {path.suffix} file" if path.suffix else "a file of this kind"
            findings.note(path, "", Code.UNSUPPORTED, f"check does not read {what}. It reads {_KINDS_READ}.")
    return [path]


def _check_pack(path: Path, findings: Findings, loose: list[Graph]) -> list[Path]:
    from game.app.packs.vetting import vetted

    pack = vetted(path) if is_archive(path) else read_pack(path.parent)
    for name in sorted(pack.manifest.par_minutes.keys() - pack.maps.keys()):
        findings.note(path, "par_minutes", Code.UNKNOWN_NAME, unknown("level", name, pack.maps))
    if pack.manifest.picture and not is_file(picture := pack.folder / pack.manifest.picture):
        findings.note(path, "picture", Code.MISSING_FILE, f"{picture} is missing. {missing(picture)}")
    covered = [path]
    for file in pack.maps.values():
        if kind_of(file) is not InputKind.MAP:
            findings.note(path, "levels", Code.BAD_VALUE, f"{file} is no map. List only Tiled maps.")
        elif file not in findings.sources:
            covered += _check_file(file, findings, loose)
    return covered


def _refuse_other_toml(path: Path) -> None:
    keys = [key for key in map(folded, read_toml(path)) if key != "format"]
    if not keys or nearest("nodes", keys):
        written_nodes(path, read_toml(path))
    problem = "is TOML of a kind that check does not read. A conversation has [nodes.NAME], and a cut list [[clip]]."
    raise ContentError(path, "", f"{problem} A table keeps its name, such as props.toml.", Code.UNSUPPORTED)


def _check_tileset(path: Path, findings: Findings) -> None:
    materials = load_tables().materials
    for number, tile in tileset_of(Documents({}).read(path, "tileset"), "").tiles.items():
        if (terrain := folded(tile.properties.get("terrain") or "")) and terrain not in materials:
            findings.note(path, f"tile {number}", Code.UNKNOWN_NAME, unknown("terrain", terrain, materials))


def _check_cut_list(path: Path, findings: Findings) -> None:
    """Check that a cut list's sources exist. Its marks can be found only by playing them, which `video` does."""
    from game.recording.cut_list import blamed_on, logo_of, read_cut_list
    from game.tools.video.cutting import check_music, source_of

    cut_list = read_cut_list(path)
    check_music(cut_list)
    for number, clip in enumerate(cut_list.clips, 1):
        with findings.at(path), blamed_on(path, f"clip {number}"):
            logo_of(clip, path.parent)
        if (source := source_of(clip, cut_list)) not in chapters() and not is_file(file := Path(source)):
            problem = f"its source {file} is missing. {missing(file)}"
            if not file.suffix:
                problem = unknown("chapter", clip.source, chapters())
            findings.note(path, f"clip {number}", Code.MISSING_FILE, problem)


def _check_catalogue(path: Path, findings: Findings) -> None:
    for message in misfits(read_catalogue(path)):
        problem = f'the translation of "{message.id}" is not shown. Give it the same {{words}} in braces.'
        findings.note(path, f"line {message.lineno}", Code.IGNORED, problem)


def _check_journey(path: Path, findings: Findings) -> None:
    journey = read_table(path, Journey)
    for name in sorted(journey.places.keys() - set(journey.chapters)):
        findings.note(path, f"places.{name}", Code.UNKNOWN_NAME, unknown("chapter", name, journey.chapters))
    shown = {"home": journey.home} | {f"places.{name}": place.pictures for name, place in journey.places.items()}
    known = KnownNames("picture", baked_pictures())
    for where, pictures in shown.items():
        for picture in pictures:
            if picture not in known:
                findings.note(path, where, Code.UNKNOWN_NAME, known.unknown(picture))
    for chapter in journey.chapters:
        if not is_file(file := path.with_name(f"{Path(chapter).name}.tmx")):
            findings.note(path, "chapters", Code.MISSING_FILE, f"{file} is missing. {missing(file)}")
