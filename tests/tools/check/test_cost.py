"""The work that `check` does grows with the map, and no faster. It is counted in calls."""

from collections import Counter

import pytest

from game.content.maps.loading import find_level
from game.tools.bench.checking import joined_copies
from game.tools.check import check
from game.tools.check.reach.crossings import Crossings
from game.tools.check.reach.variable_ranges import VariableRanges
from tests.support.tub import properties_xml, tmx


@pytest.fixture
def calls_to_check(monkeypatch):
    """Counts the questions about the ground and the story in checking a map that has no errors."""
    calls = Counter()

    def count(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, **named: calls.update([name]) or real(*args, **named))

    count(Crossings, "works")
    count(VariableRanges, "may_fail")

    def checked(path):
        calls.clear()
        assert [problem for problem in check([path]) if problem.severity == "error"] == []
        return calls.copy()

    return checked


@pytest.mark.slow
def test_four_times_a_chapter(calls_to_check, tmp_path):
    cove = find_level("cove")
    small, large = calls_to_check(cove), calls_to_check(joined_copies(cove, 4, tmp_path))
    assert 3 * small["works"] < large["works"] < 6 * small["works"]


def test_ten_times_the_ducklings_and_the_things_that_wait_for_them(calls_to_check, tmp_path):
    def calls_for(count):
        objects = [("spawn", {"player": 1}), ("spawn", {"player": 2})]
        objects += [("duckling", {}), ("landmark", {"when": "ducklings >= 3"})] * count
        body = "".join(
            f'<object id="{id_}" type="{kind}" x="{100 + id_ * 5}" y="300">{properties_xml(about)}</object>'
            for id_, (kind, about) in enumerate(objects, 1)
        )
        (path := tmp_path / f"flock{count}.tmx").write_text(tmx(f"<objectgroup>{body}</objectgroup>"))
        return calls_to_check(path)["may_fail"]

    assert calls_for(100) <= 11 * calls_for(10)
