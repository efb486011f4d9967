"""Sets up .venv when it is missing or out of date, then starts the game.

`python start.py test` runs the tests, and `python start.py build` writes a program that needs no Python.
"""

from __future__ import annotations  # so that an old Python gets as far as being told that it is too old

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
# The Tiled project has one command for all systems, so elsewhere this is a link.
WINDOWS_PYTHON = VENV / "Scripts" / "python.exe"
PYTHON = WINDOWS_PYTHON if os.name == "nt" else VENV / "bin" / "python"
OLDEST = (3, 11)
ESSENTIAL = ""


def read_requirements(path: Path) -> dict[str, list[str]]:
    """Group the lines by the feature that their comment names, as in `# only for video`. The rest are ESSENTIAL."""
    groups: dict[str, list[str]] = {}
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        requirement, _, comment = (part.strip() for part in line.partition("#"))
        if requirement.startswith("-r "):
            for feature, included in read_requirements(path.with_name(requirement[3:])).items():
                groups.setdefault(feature, []).extend(included)
        elif requirement:
            feature = comment.removeprefix("only for ") if comment.startswith("only for ") else ESSENTIAL
            groups.setdefault(feature, []).append(requirement)
    return groups


def venv_version() -> str | None:
    """Ask the Python in .venv for its version. Return None if it is missing, broken or too old."""
    probe = f"import sys; assert sys.version_info >= {OLDEST}; print(sys.implementation.cache_tag)"
    try:
        return subprocess.check_output([PYTHON, "-ISc", probe], text=True, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def prepare_venv() -> str:
    """Keep a .venv that works, whoever made it, and otherwise make one. Return the version of its Python."""
    if not (version := venv_version()):
        if sys.version_info < OLDEST:
            sys.exit("Duckies needs Python 3.11 or newer.")
        # A copy of uv's or mise's Python cannot find its own library on macOS. A link can.
        venv.create(VENV, clear=(VENV / "pyvenv.cfg").exists(), symlinks=os.name != "nt")
        if not (version := venv_version()):
            sys.exit(f"The Python in {VENV} does not start. Delete that folder, and try another Python.")
    if os.name != "nt" and not WINDOWS_PYTHON.is_symlink():
        WINDOWS_PYTHON.parent.mkdir(exist_ok=True)
        WINDOWS_PYTHON.symlink_to("../bin/python")
    return version


def install(requirements: Path, version: str) -> None:
    """Install what the file lists, unless that has been done. Only an essential library may stop the game."""
    groups = read_requirements(requirements)
    stamp, wanted = VENV / f"{requirements.stem}.installed", ascii((version, groups)).encode()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing {requirements.name} into .venv", file=sys.stderr)
    if groups and subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL):
        subprocess.check_call([PYTHON, "-m", "ensurepip", "--default-pip"], stdout=subprocess.DEVNULL)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if essential := groups.pop(ESSENTIAL, None):
        subprocess.check_call([*pip, "--prefer-binary", *essential], stdout=sys.stderr)
    for feature, libraries in groups.items():
        if subprocess.call([*pip, "--only-binary=:all:", *libraries], stdout=sys.stderr):
            print(f"Going on without {feature}, for the reason above. To try again, delete {stamp}", file=sys.stderr)
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    try:
        version = prepare_venv()
        install(ROOT / "requirements.txt", version)
        if arguments[:1] == ["test"]:
            install(ROOT / "requirements-dev.txt", version)
            return subprocess.call([PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments[1:]], cwd=ROOT)
        if arguments == ["build"]:
            install(ROOT / "requirements-build.txt", version)
            return subprocess.call([PYTHON, "-m", "assets.source.release"], cwd=ROOT)
        if arguments[:2] == ["dialogue", "edit"]:
            install(ROOT / "requirements-editor.txt", version)
        return subprocess.call([PYTHON, ROOT / "main.py", *arguments])
    except subprocess.CalledProcessError:
        sys.exit("Setting up .venv failed, for the reason above.")
    except OSError as error:
        sys.exit(f"Setting up .venv failed: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
