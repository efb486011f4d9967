"""The arguments that several commands share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

Run: TypeAlias = Callable[[argparse.Namespace], int]
Add: TypeAlias = Callable[[str, Run, str], argparse.ArgumentParser]  # a command's name, its function and its summary

LEVEL = "a chapter's name, or the path of a .tmx file or a pack"
_SMALLEST, _LARGEST = (180, 180), (7680, 7680)
_LONGEST = 86_400  # s


def add_start(parser: argparse.ArgumentParser) -> None:
    """Add the arguments for a level, and for where in it and in its story to begin."""
    parser.add_argument("level", metavar="LEVEL", help=LEVEL)
    parser.add_argument("--at", metavar="NAME", help="start at the object with this name")
    parser.add_argument("--set", metavar="KEY=N", type=assignment, action="append", default=[], help="set a variable")
    parser.add_argument("--ducklings", metavar="N", type=count, default=0, help="start with this many found")


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the same seed gives the same run")


def add_log(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--log", metavar="FILE", type=Path, help="write the log here")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def assignment(text: str) -> tuple[str, int]:
    if not (match := re.fullmatch(r"\s*([\w.-]+)\s*=\s*([+-]?[0-9]{1,18})\s*", text)):
        raise argparse.ArgumentTypeError(f'"{text}" should be a name and a whole number, such as met=1')
    return match[1], int(match[2])


def count(text: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,12}\s*", text):
        raise argparse.ArgumentTypeError(f'"{text}" should be a whole number, 0 or more')
    return int(text)


def seconds(text: str) -> float:
    if not re.fullmatch(r"\s*([0-9]+\.?[0-9]*|\.[0-9]+)\s*", text) or float(text) > _LONGEST:
        raise argparse.ArgumentTypeError(f'"{text}" should be a number of seconds from 0 to {_LONGEST}')
    return float(text)


def size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX]\s*([0-9]{1,5})\s*", text)
    if not match or not all(
        low <= int(side) <= high for low, side, high in zip(_SMALLEST, match.groups(), _LARGEST, strict=True)
    ):
        raise argparse.ArgumentTypeError(
            '"{}" should be a size from {}x{} to {}x{}'.format(text, *_SMALLEST, *_LARGEST)
        )
    return int(match[1]), int(match[2])
