"""Finds what is wrong with levels, dialogue and tables. docs/check.md lists the codes."""

from game.tools.check.files_and_folders import SHIPPED, check
from game.tools.check.level import Examination, examine

__all__ = ["SHIPPED", "Examination", "check", "examine"]
