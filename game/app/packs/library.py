"""Installs packs in the user folder, and lists those that are there."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.app.packs.bundling import bundled
from game.app.packs.vetting import vetted
from game.content.atomic_files import store
from game.content.files import ContentError, confined_to, read_bytes
from game.content.packs.archive import is_archive, is_pack, open_pack, opened, packs_folder
from game.content.packs.manifest import SUFFIX, Manifest, Pack


@dataclass(frozen=True)
class Listed:
    path: Path
    manifest: Manifest | None
    picture: bytes = b""
    problem: str = ""  # why it has no manifest

    def opened(self) -> Pack:
        """Opens it. A file is vetted again, as anything may have been copied into the folder."""
        return open_pack(self.path) if self.path.is_dir() else vetted(self.path)


def install(path: Path) -> Path:
    """Installs a pack's file or folder, in the place of any earlier version, and returns where it is."""
    if not is_pack(path):
        raise ContentError(path, "", f"is no pack. A pack is a {SUFFIX} file, or a folder with a pack.toml.")
    is_one_file = is_archive(path) and not path.is_dir()
    pack = vetted(path) if is_one_file else open_pack(path)
    target = packs_folder() / f"{pack.manifest.key}{SUFFIX}"
    try:
        store(target, path.read_bytes() if is_one_file else bundled(pack)[0])
    except OSError as error:
        raise ContentError(target, "", f"cannot be written: {error.strerror}.") from None
    return target


def installed() -> list[Listed]:
    found = [_listed(path) for path in packs_folder().glob("[!.]*") if is_pack(path)]
    return sorted(found, key=lambda it: ((it.manifest.title if it.manifest else it.path.stem).casefold(), it.path))


def _listed(path: Path) -> Listed:
    picture = b""
    try:
        if path.is_dir():
            manifest = open_pack(path).manifest
            with confined_to(path), suppress(ContentError):
                picture = read_bytes(path / manifest.picture)
        else:
            with opened(path) as archive:
                manifest = archive.manifest()
                with suppress(ContentError):
                    picture = archive.read(manifest.picture)
    except ContentError as error:
        return Listed(path, None, problem=str(error))
    return Listed(path, manifest, picture)
