"""A new kind is new files only. This adds a hammock to a copy of the game, and plays, draws and hears it there."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT

HAMMOCK = Path(__file__).with_name("hammock")


def test_a_rideable_thing_is_added_by_new_files_alone(tmp_path):
    for folder in ("game", "levels", "tests/support", "assets/tables"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in (ROOT / "assets").iterdir():
        if folder.is_dir() and folder.name not in ("tables", "source"):
            shutil.copytree(folder, tmp_path / "assets" / folder.name)
    (tmp_path / "tests/__init__.py").touch()
    for name, place in {
        "kind.py": "game/kinds/toys/hammock.py",
        "rules.py": "game/sim/things/toys/hammock.py",
        "look.py": "game/view/things/toys/hammock.py",
        "sounds.toml": "assets/tables/garden/sounds.toml",
        "play.py": "play.py",
    }.items():
        assert not (tmp_path / place).exists()
        (tmp_path / place).parent.mkdir(exist_ok=True)
        shutil.copy(HAMMOCK / name, tmp_path / place)

    run = subprocess.run([sys.executable, "play.py", "hammock.png"], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert (tmp_path / "hammock.png").exists()
