"""start.py, on a stand-in for the game in a folder of its own, with no package index."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest
from packaging.requirements import Requirement

import start
from game.core.optional_features import FEATURES
from game.tools.tiled_kit import PROJECT
from tests.support.paths import ROOT


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (folder := tmp_path / "José's games").mkdir()
    shutil.copy(ROOT / "start.py", folder)
    (folder / "requirements.txt").touch()
    (folder / "main.py").write_bytes(b"import os, sys; print(os.path.basename(sys.prefix), sys.argv[1:2])")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    return folder


def run(checkout, *command):
    command = command or (sys.executable, "start.py")
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True, errors="replace")


def make_wheel(folder, name):
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
        wheel.writestr(f"{name}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        wheel.writestr(f"{name}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{name}-1.dist-info/RECORD", "")


@pytest.mark.slow
def test_a_venv_made_by_hand_is_kept_and_only_an_essential_library_stops_the_game(checkout, tmp_path):
    venv.create(checkout / ".venv", symlinks=os.name != "nt")  # as `python -m venv` does; and as uv does, with no pip
    (checkout / ".venv" / "mine").touch()
    for name in ("soap", "sponge"):
        make_wheel(tmp_path, name)
    (checkout / "requirements.txt").write_bytes(b"soap\nreel  # only for video\nsponge  # only for online play\n")
    (checkout / "main.py").write_bytes(b"import soap, sponge; print('playing')")
    first, second = run(checkout), run(checkout)
    assert (first.returncode, first.stdout) == (0, "playing\n"), first.stderr
    assert first.stderr.count("Going on without") == first.stderr.count("Going on without video") == 1
    assert (second.stdout, second.stderr) == ("playing\n", "")
    assert (checkout / ".venv" / "mine").exists()
    (checkout / "requirements.txt").write_bytes(b"water\n")
    failed = run(checkout)
    assert (failed.returncode, failed.stdout) == (1, "") and "Setting up .venv failed" in failed.stderr


def test_a_venv_whose_python_has_gone_is_made_again_and_tiled_can_start_it(checkout):
    venv.create(checkout / ".venv")
    (python := checkout / start.PYTHON.relative_to(start.ROOT)).unlink()
    assert run(checkout).stdout == ".venv []\n"
    assert python.is_symlink() or os.name == "nt"
    (maps := checkout / "levels").mkdir()
    for command in json.loads((ROOT / "levels" / PROJECT).read_bytes())["commands"]:
        line = f"{command['command']} {command['arguments']}".replace("%mappath", f'"{maps.as_posix()}"')
        assert run(checkout, *filter(None, shlex.split(line))).stdout == f".venv {[command['name'].lower()]}\n"


def test_the_game_and_the_installer_agree_on_what_is_optional():
    groups = start.read_requirements(ROOT / "requirements.txt") | start.read_requirements(ROOT / "requirements-dev.txt")
    for feature in FEATURES:
        libraries = {Requirement(line).name for line in groups.pop(feature.name.lower())}
        assert libraries <= {module.partition(".")[0] for module in feature.modules}
    assert list(groups) == [start.ESSENTIAL]


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "library", "version", "is_asked_for"),
    [
        ("darwin", "arm64", "Darwin Kernel Version 22.6.0: Mon Apr 22", "av", "18.0", False),
        ("darwin", "arm64", "Darwin Kernel Version 23.0.0: Fri Sep 15", "av", "18.0", True),
        ("darwin", "x86_64", "Darwin Kernel Version 22.6.0: Mon Apr 22", "av", "18.0", True),
        ("darwin", "x86_64", "Darwin Kernel Version 22.6.0: Mon Apr 22", "cryptography", "49.0", False),
        ("darwin", "x86_64", "Darwin Kernel Version 22.6.0: Mon Apr 22", "cryptography", "48.0", True),
        ("win32", "AMD64", "10.0.22631", "cryptography", "49.0", True),
        ("linux", "x86_64", "#1 SMP Debian 6.1.0-13", "av", "17.1", True),
        ("linux", "x86_64", "#1 SMP Debian 6.1.0-13", "av", "17.0", False),  # it put a click in an MP4's sound
        ("linux", "x86_64", "#1 SMP Debian 6.1.0-13", "av", "16.1", False),  # it has no ColorPrimaries
    ],
)
def test_pip_is_asked_only_for_what_works_there(system, machine, kernel, library, version, is_asked_for):
    there = {"sys_platform": system, "platform_machine": machine, "platform_version": kernel}
    listed = [
        Requirement(line) for group in start.read_requirements(ROOT / "requirements.txt").values() for line in group
    ]
    asked = [each for each in listed if each.name == library and (not each.marker or each.marker.evaluate(there))]
    assert (bool(asked) and all(version in each.specifier for each in asked)) is is_asked_for
