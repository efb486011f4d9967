"""Bakes whatever has changed: python -m assets.source.sound [effects|music|voices|check]..."""

import argparse
import importlib
import sys

BAKES = ["effects", "music", "voices"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m assets.source.sound", description="Bake what has changed.")
    parser.add_argument(
        "steps", nargs="*", metavar="STEP", help="effects, music, voices or check; by default the first three"
    )
    steps = parser.parse_args().steps or BAKES
    if unknown := set(steps) - {*BAKES, "check"}:
        parser.error(f"there is no step named {unknown.pop()}")
    # Each step imports its own heavy packages, so one can be run without those of the others.
    for step in steps:
        module = importlib.import_module("assets.source.sound." + (f"bake_{step}" if step in BAKES else step))
        if step != "check":
            module.bake()
        elif not module.passes():
            return 1
    return 0


sys.exit(main())
