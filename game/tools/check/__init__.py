"""Finds what is wrong with levels, dialogue and tables. docs/check.md lists the codes."""

from game.tools.check.level import Examination, examine
from game.tools.check.paths import SHIPPED, check

__all__ = ["SHIPPED", "Examination", "check", "examine"]
