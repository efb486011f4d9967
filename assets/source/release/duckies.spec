# Tells PyInstaller what the program holds. PyInstaller runs it, and supplies the names in capitals and `workpath`.

import os
import sys
import tomllib
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from game.core.release import VERSION

HERE = Path(SPECPATH)
ROOT = HERE.parents[2]
WHEEL = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]

# What libraries import only if it is there. readline would also bring the GPL, version 3.
UNUSED = ["tkinter", "readline", "sqlite3", "PIL", "numba", "scipy", "setuptools", "pkg_resources", "mypy", "py", "pytest", "hypothesis"]

ICON = Path(workpath, "duckies.png")
Image.open(ROOT / "assets/art/2x/icon/app.webp").convert("RGBA").resize((256, 256)).save(ICON)

if sys.platform == "win32":  # conda keeps Python's own libraries there, and PyInstaller looks for them on the PATH
    os.environ["PATH"] += os.pathsep + str(Path(sys.base_prefix, "Library", "bin"))

analysis = Analysis(
    [HERE / "program.py"],
    pathex=[ROOT],
    datas=[
        *((ROOT / source, target) for source, target in WHEEL["force-include"].items()),
        *collect_data_files("game"),
        *collect_data_files("font_fredoka_one"),
    ],
    hiddenimports=collect_submodules("game"),  # kinds and looks are found by walking their packages
    excludes=UNUSED,
    module_collection_mode={"game": "pyz+py"},  # `translate` reads the source
)
if sys.platform == "linux":
    # The computer's own copies fit its graphics and sound drivers, which ours may be too old for.
    OWN = ("libstdc++", "libgcc_s", "libGL", "libX", "libxcb.so", "libasound.so", "libbsd", "libmd.so", "libmvec")
    analysis.binaries = [row for row in analysis.binaries if not (row[0].startswith(OWN) and row[2] == "BINARY")]
Path(workpath, "sources.txt").write_text(
    "\n".join(row[1] for row in (*analysis.pure, *analysis.binaries) if row[1] and row[2] != "SYMLINK"), "utf-8"
)

modules = PYZ(analysis.pure)
consoles = {"duckies": False, "duckies-console": True} if sys.platform == "win32" else {"duckies": False}
programs = [
    EXE(
        modules,
        analysis.scripts,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(ICON),
        exclude_binaries=True,
    )
    for name, console in consoles.items()
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="duckies", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Duckies.app", icon=str(ICON), version=VERSION, info_plist={"NSHighResolutionCapable": True})
