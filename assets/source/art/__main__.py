"""Bakes whatever has changed: python -m assets.source.art [PREFIX...] [--contact FILE.png]"""

import argparse
import time
from pathlib import Path

import msgspec

from assets.source.art.catalogue import recipes
from assets.source.art.contact_sheet import write_contact_sheet
from assets.source.art.renderer.sheet import bake
from game.gfx.atlas import FOLDER, Sheet, index, sheet_file


def _write_index(sheets: dict[str, Sheet]) -> None:
    """Write a line for each sprite, so that a diff names what was rebaked."""
    lines = (b'"%s":%s' % (name.encode(), msgspec.json.encode(sheets[name])) for name in sorted(sheets))
    draft = FOLDER / "index.tmp"
    draft.write_bytes(b"{\n" + b",\n".join(lines) + b"\n}\n")
    draft.replace(FOLDER / "index.json")
    index.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.art", description="Bake the art that has changed.")
    parser.add_argument("prefixes", nargs="*", default=[""], metavar="PREFIX", help="only the names that start so")
    parser.add_argument("--contact", type=Path, metavar="FILE.png", help="also write a contact sheet of them")
    parser.add_argument("--scale", type=float, default=1.0, help="of the contact sheet")
    parser.add_argument("--facings", type=int, default=1, help="how many of each sprite the contact sheet shows")
    options = parser.parse_args()

    wanted = {recipe.name: recipe for recipe in recipes()}
    names = [name for name in wanted if name.startswith(tuple(options.prefixes))]
    if not names:
        parser.error(f"no sprite's name starts with {' or '.join(options.prefixes)}")
    baked = index() if (FOLDER / "index.json").exists() else {}
    sheets = {name: sheet for name, sheet in baked.items() if name in wanted}
    for name in names:
        on_disk = name in sheets and all((FOLDER / sheet_file(name, d)).exists() for d in sheets[name].densities)
        if not on_disk or sheets[name].fingerprint != wanted[name].fingerprint():
            began = time.process_time()
            sheets[name] = bake(wanted[name], FOLDER)
            _write_index(sheets)  # after each one, so that an interrupted bake carries on where it stopped
            print(f"{name} {time.process_time() - began:.1f} s", flush=True)
    _write_index(sheets)
    kept = {FOLDER / sheet_file(name, density) for name, sheet in sheets.items() for density in sheet.densities}
    for stray in set(FOLDER.rglob("*.webp")) - kept:
        stray.unlink()
    if options.contact:
        write_contact_sheet(names, options.contact, options.scale, options.facings)


if __name__ == "__main__":
    main()
