"""Makes one file of a pack's folder: what its levels use, and nothing that tells of the designer's computer."""

import io
import json
import os
import re
import zipfile
from pathlib import Path

from game.app.packs.vetting import levels_of, named_as, vetted
from game.content.files import confined_to, is_file, read_bytes, read_text
from game.content.packs.archive import passing_folder
from game.content.packs.manifest import MANIFEST, SUFFIX, Pack

_CREDITS = re.compile(r"(readme|licen[cs]e|credits)(\.(txt|md))?", re.IGNORECASE)
_XML_SETTINGS = re.compile(rb"[ \t]*<editorsettings>.*?</editorsettings>\s*?\n?", re.DOTALL)
_OF_A_PROJECT = ("folders", "propertyTypes", "objectTypesFile")  # its commands name the designer's folders


def bundled(pack: Pack) -> tuple[bytes, list[Path]]:
    """Return a .duckpack that has been vetted as its players' games will vet it, and the files that are in it."""
    files = _files_of(pack)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as zipped, confined_to(pack.folder):
        for name, file in sorted(files.items()):
            zipped.writestr(zipfile.ZipInfo(name), _cleaned(file), zipfile.ZIP_DEFLATED)
    (trial := passing_folder() / f"trial{SUFFIX}").write_bytes(buffer.getvalue())
    with named_as(pack.folder, Pack(trial, pack.manifest)):
        vetted(trial)
    return buffer.getvalue(), list(files.values())


def _files_of(pack: Pack) -> dict[str, Path]:
    used = [pack.folder / MANIFEST, *(file for file in pack.folder.iterdir() if _CREDITS.fullmatch(file.name))]
    for level in levels_of(pack):
        used += [level.path, *level.bot_files, *level.sources]
    used = [*filter(is_file, used), *[pack.folder / pack.manifest.picture] * bool(pack.manifest.picture)]
    return {_name_in(pack.folder, file): file for file in used}


def _name_in(folder: Path, file: Path) -> str:
    return Path(os.path.relpath(file, folder)).as_posix()


def _cleaned(file: Path) -> bytes:
    data, suffix = read_bytes(file), file.suffix.casefold()
    if suffix == ".tiled-project":
        project = json.loads(read_text(file))
        kept = {key: project[key] for key in _OF_A_PROJECT if key in project}
        return json.dumps(kept | {"folders": ["."]}).encode()
    if suffix in (".tmj", ".tsj", ".json") and b'"editorsettings"' in data:  # where Tiled last exported it to
        return json.dumps(
            {key: it for key, it in json.loads(read_text(file)).items() if key != "editorsettings"}
        ).encode()
    return _XML_SETTINGS.sub(b"", data) if suffix in (".tmx", ".tsx") else data
