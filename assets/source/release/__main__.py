"""Freezes the game with PyInstaller, adds the licences, and writes `dist/duckies-PLATFORM.zip`."""

import os
import platform
import stat
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import PyInstaller.__main__

from assets.source.release.licences import write_licences

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
LARGEST = 300_000_000  # bytes
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_MACHINES = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}


def platform_name() -> str:
    machine = platform.machine().lower()
    return f"{_SYSTEMS.get(sys.platform, sys.platform)}-{_MACHINES.get(machine, machine)}"


def freeze(scratch: Path) -> Path:
    """Return the folder that holds the program."""
    folders = ["--distpath", str(scratch / "frozen"), "--workpath", str(scratch / "work")]
    PyInstaller.__main__.run([str(HERE / "duckies.spec"), "--noconfirm", "--log-level", "WARN", *folders])
    folder = scratch / "frozen" / "duckies"
    if sys.platform == "win32":  # a terminal tries .com before .exe, and so gets the program that can print
        (folder / "duckies-console.exe").rename(folder / "duckies.com")
    elif sys.platform == "darwin":
        (folder := scratch / "duckies").mkdir()
        (scratch / "frozen" / "Duckies.app").rename(folder / "Duckies.app")
        (folder / "duckies").symlink_to("Duckies.app/Contents/MacOS/duckies")
    return folder


def starts(folder: Path) -> bool:
    """Say whether the program gets as far as printing its version. What it says when it does not is shown."""
    program = folder / ("duckies.com" if sys.platform == "win32" else "duckies")
    return subprocess.run([program, "--version"], stdout=subprocess.DEVNULL, check=False).returncode == 0


def write_zip(folder: Path, path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if not file.is_symlink():
                archive.write(file, name)
            elif sys.platform == "darwin":  # elsewhere links are only short cuts, which some unzippers would break
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, os.fspath(file.readlink()))


def main() -> int:
    (dist := ROOT / "dist").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=dist, prefix=".build-") as name:
        folder = freeze(scratch := Path(name))
        if not starts(folder):
            print("The built program does not start.", file=sys.stderr)
            return 1
        write_licences(folder, scratch / "work" / "duckies" / "sources.txt")
        (folder / "README.txt").write_bytes((HERE / "README.txt").read_bytes())
        write_zip(folder, draft := scratch / "duckies.zip")
        if (size := draft.stat().st_size) > LARGEST:
            print(f"The build is {size / 1e6:.0f} MB, and the limit is {LARGEST / 1e6:.0f}.", file=sys.stderr)
            return 1
        print(draft.replace(dist / f"duckies-{platform_name()}.zip"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
