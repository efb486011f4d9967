"""Writes the Tiled kit and the reference of classes: python -m assets.source.tiled [--redraw] [MAP...]"""

import argparse
from pathlib import Path

from assets.source.tiled import pictures, reference, terrain, toys
from assets.source.tiled.decorate_map import dressed
from assets.source.tiled.files import kit_texts
from game.content.atomic_files import store
from game.content.tables import load_tables
from game.core.paths import LEVELS
from game.tools.offscreen import offscreen
from game.tools.tiled_kit import TERRAIN, TERRAIN_PICTURE, kit_files


def main() -> None:
    parser = argparse.ArgumentParser(description="Bring the Tiled project and docs/classes.md up to date.")
    parser.add_argument("maps", metavar="MAP", nargs="*", type=Path, help="also give these their pictures and shores")
    parser.add_argument("--redraw", action="store_true", help="draw every picture, and not only those that are missing")
    options, tables = parser.parse_args(), load_tables()
    every_toy = toys.numbered(tables)
    with offscreen((64, 64)):
        for toy in every_toy:
            if options.redraw or not toy.picture.exists():
                store(toy.picture, pictures.png(pictures.picture_of(toy, tables)))
        if options.redraw or (LEVELS / TERRAIN).read_text(encoding="utf-8") != terrain.tileset(tables):
            store(LEVELS / TERRAIN_PICTURE, pictures.png(pictures.terrain_sheet(tables), 256))
    texts = {LEVELS / name: text for name, text in kit_texts(tables).items()}
    for path in set(kit_files()) - {*texts, LEVELS / TERRAIN_PICTURE, *(toy.picture for toy in every_toy)}:
        path.unlink()
    for path, text in (texts | {path: dressed(path, every_toy, tables) for path in options.maps}).items():
        store(path, text.encode())
    store(reference.PAGE, reference.page(tables).encode())


if __name__ == "__main__":
    main()
