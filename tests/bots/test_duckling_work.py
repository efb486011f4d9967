"""Bots put ducklings to work, as a pair and beside a player, and `check` follows them."""

import pytest

from game.sim.registry import open_level
from game.tools.check import check
from game.tools.trials.suite import TRIALS
from tests.support.tub import a, map_from

ISLANDS = """
    a b . . . . # . . . . . . . = ~ ~ . . . . . . = ~ ~ . . . # . . . . .
    . . . . P . # . . . . . . . = ~ ~ . . . . . . = ~ ~ . H . # . . H . .
    1 . . . . . G . . . . . . . = ~ ~ . . . . . . = ~ ~ . . . # . . . . .
    2 c . . . . G . . . L . . C = ~ ~ C . . I . D = ~ ~ D . F K . . . E E
    . . . . . . # . . . . . . . = ~ ~ . . . . . . = ~ ~ . . . K . . . E E
"""
HOT = "~ " * 15  # further than any jump
LEGEND = {
    "a": a("duckling", lost=False),
    "b": a("duckling", lost=False),
    "c": a("duckling", name="stray"),
    "P": a("duckling_plate", opens="G", wants=2),
    "C": a("duckling_chain"),
    "D": a("duckling_chain"),
    "H": a("duckling_gap", opens="K", variable="through"),
    **dict.fromkeys("GK", a("door")),
    **dict.fromkeys("LIF", a("landmark")),
    "E": a("goal"),
}
ROUTE = """
leg = [
    { darlene = [{ do = "fetch", at = "stray" }, { do = "muster", count = 2 }, { do = "send", at = "P" }] },
    { both = [{ do = "go", at = "L" }] },
    { darlene = [{ do = "recall", at = "P" }] },
    { dustin = [{ do = "send", at = "C" }] },
    { both = [{ do = "go", at = "I" }] },
    { darlene = [{ do = "send", at = "D" }] },
    { both = [{ do = "go", at = "F" }] },
    { dustin = [{ do = "send", at = "H" }], until = "through >= 1" },
    { both = [{ do = "go", at = "E" }] },
]
"""


def islands(folder, **changes):
    (folder / "islands.route.toml").write_text(ROUTE)
    (path := folder / "islands.tmx").write_text(map_from(ISLANDS.replace("=", HOT), **LEGEND | changes)[0])
    return path


@pytest.mark.parametrize(("trial", "seeds"), [("plain", 1), ("sloppy", 1), ("alone", 4)])
def test_bots_cross_by_a_plate_two_chains_and_a_gap(tmp_path, trial, seeds):
    verdicts = list(TRIALS[trial](open_level(str(islands(tmp_path))), seeds))
    assert [verdict for verdict in verdicts if not verdict.passed] == []
    assert len(verdicts) == seeds


def test_check_crosses_only_where_the_pair_has_ducklings_enough(tmp_path):
    assert [problem.message for problem in check([islands(tmp_path)])] == []
    problems = [problem.message for problem in check([islands(tmp_path, D=a("duckling_chain", wants=4))])]
    assert any("It wants 4 ducklings" in message for message in problems)
    assert any("can reach this goal" in message for message in problems)
