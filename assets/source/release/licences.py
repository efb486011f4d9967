"""Gathers the licences of all that a build holds, from the packages that its files came from."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from game.core.paths import ASSETS

_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|^authors|^ofl|^l?gpl", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi", ".so", ".pyd", ".dll")


class Package(NamedTuple):
    name: str
    version: str
    licence: str
    notices: list[Path]
    libraries: list[str]  # that it carries, and that others wrote


def write_licences(folder: Path, sources: Path) -> None:
    """`sources` lists the files that went into the build, one a line."""
    files = {Path(line).resolve() for line in sources.read_text("utf-8").splitlines()}
    packages = sorted([_python(), *_python_packages(files), *_conda_packages(files), *_debian_packages(files)])
    packages.append(Package("fonts", "", "SIL Open Font License 1.1", [ASSETS / "fonts" / "OFL.txt"], []))
    packages.append(Package("sound", "", "MIT", [Path(__file__).with_name("sound-credits.txt")], []))
    rows = []
    for package in packages:
        (home := folder / "licences" / package.name).mkdir(parents=True, exist_ok=True)
        for notice in package.notices:
            name = f"{notice.parent.name}-{notice.name}" if (home / notice.name).exists() else notice.name
            shutil.copyfile(notice, home / name)
        rows.append(f"{package.name} {package.version}: {package.licence}")
        rows += [f"    carries {library}" for library in package.libraries]
    preface = Path(__file__).with_name("licences-preface.txt").read_text("utf-8")
    (folder / "licences" / "README.txt").write_text(preface + "\n".join(rows) + "\n", "utf-8")


def _python() -> Package:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    notices = [file for place in places for file in place.glob("LICENSE*")]
    return Package("python", sysconfig.get_python_version(), "PSF-2.0", notices, [])


def _python_packages(files: set[Path]) -> Iterator[Package]:
    for package in metadata.distributions():
        own = [Path(str(file.locate())).resolve() for file in package.files or ()]
        if package.name.lower() == "pyinstaller" or not files.isdisjoint(own):  # its loader is the program itself
            notices = [file for file in own if _is_a_notice(file)]
            carried = {file.name for file in own if file.parent.name.endswith((".libs", ".dylibs"))}
            yield Package(package.name, package.version, _licence_of(package), notices, sorted(carried))


def _is_a_notice(file: Path) -> bool:
    return (
        bool(_NOTICE.search(file.name) or "licenses" in file.parts[-3:]) and file.suffix not in _CODE and file.is_file()
    )


def _licence_of(package: metadata.Distribution) -> str:
    about = package.metadata
    classes = [line.rpartition(" :: ")[2] for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    named = [*about.get_all("License-Expression", []), *classes, *about.get_all("License", []), "see its folder"]
    return str(named[0]).strip().partition("\n")[0]


def _conda_packages(files: set[Path]) -> Iterator[Package]:
    """Yield what came with a Python from conda, whose libraries are packages of their own."""
    prefix = Path(sys.base_prefix)
    for record in (json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json")):
        if not files.isdisjoint((prefix / file).resolve() for file in record["files"]):
            notices = Path(record.get("extracted_package_dir", prefix), "info", "licenses").rglob("*")
            licence = record.get("license", "see its folder")
            yield Package(f"conda-{record['name']}", record["version"], licence, [*filter(Path.is_file, notices)], [])


def _debian_packages(files: set[Path]) -> Iterator[Package]:
    """Yield the system's packages whose libraries Python needs, where the system can say which those are."""
    libraries = [file for file in files if file.is_relative_to("/usr/lib") and ".so" in file.suffixes]
    if not (libraries and shutil.which("dpkg-query")):
        return
    patterns = [f"*/{file.parent.name}/{file.name}" for file in libraries]
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False).stdout
    for name in sorted({line.partition(":")[0] for line in found.splitlines()}):
        yield Package(name, "", "see its folder", [*Path("/usr/share/doc", name).glob("copyright")], [])
