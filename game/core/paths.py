"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries levels and assets inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

LEVELS = _ROOT / "levels"
ASSETS = _ROOT / "assets"
EXAMPLES = _ROOT / "examples"


def user_folder() -> Path:
    return Path(os.environ.get("DUCKIES_HOME") or platformdirs.user_data_dir("duckies", appauthor=False))
