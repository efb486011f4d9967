"""The trial `finds`, and the detours that it takes."""

import pytest

from game.sim.registry import open_level
from game.tools.check import check
from game.tools.trials.suite import TRIALS
from tests.support.tub import a, map_from

POND = """
    1 . . . D . . . T T T . . . . . . . . . .
    2 . . . . . . . T C T . . . . . . . . . .
    . . B . . S . . T T T . . . Z Z . . . E E
    . . . . . . . . . F . . . . Z Z . L . E E
"""
LEGEND = {
    "D": a("duckling", name="stray"),
    "B": a("toy_box", name="box"),
    "S": a("glow_star", name="star"),
    "T": a("platform", top=230),
    "C": a("chest", name="high chest"),
    "Z": a("zone", do="past = 1"),
    "F": a("landmark", name="foot"),
    "L": a("landmark", name="lawn"),
    "E": a("goal", name="goal"),
}
ROUTE = 'leg = [{ both = [{ do = "go", at = "lawn" }] }, { both = [{ do = "go", at = "goal" }] }]'
EASY = """
[[detour]]
name = "easy"
leg = [{ dustin = [{ do = "use", at = "box" }, { do = "fetch", at = "stray" }, { do = "snatch", at = "star" }] }]
"""
LAUNCH = """
[[detour]]
name = "tower"
when = "past >= 1"
near = "lawn"
leg = [
    { dustin = [{ do = "fly", at = "foot", to = "high chest" }], darlene = [{ do = "launch", at = "foot" }] },
    { dustin = [{ do = "use", at = "high chest" }] },
]
"""


@pytest.fixture
def pond(tmp_path, monkeypatch):
    monkeypatch.setattr("game.bots.collectors._PATIENCE", 600)

    def written(detours=None):
        (tmp_path / "pond.route.toml").write_text(ROUTE)
        if detours is not None:
            (tmp_path / "pond.finds.toml").write_text(detours)
        (path := tmp_path / "pond.tmx").write_text(map_from(POND, **LEGEND)[0])
        return path

    return written


def failures(path):
    return [verdict.remark for verdict in TRIALS["finds"](open_level(str(path)), 1) if not verdict.passed]


def test_detours_get_everything_and_the_route_goes_on(pond):
    (verdict,) = TRIALS["finds"](open_level(str(pond(EASY + LAUNCH))), 1)
    assert verdict.passed
    assert verdict.remark.startswith("1/1 ducklings, 1/1 secrets, 1/1 stars: ")


def test_a_find_that_no_detour_goes_for_is_named(pond):
    missed, ending = failures(pond(EASY))
    assert missed == 'missed chest "high chest" at (608, 96)'
    assert ending.startswith("1/1 ducklings, 0/1 secrets, 1/1 stars: ")


@pytest.mark.parametrize(("right", "wrong"), [("past >= 1", "past >= 2"), ('near = "lawn"', 'near = "box"')])
def test_a_detour_is_taken_only_when_and_where_it_says(pond, right, wrong):
    assert failures(pond(EASY + LAUNCH.replace(right, wrong)))[0] == 'detour "tower" was never due'


def test_with_no_detours_bots_get_what_they_can_and_give_up_the_rest(pond):
    stuck, missed, ending = failures(pond())
    assert stuck.startswith('detour "high chest": stuck on leg 1, at ')
    assert missed.startswith('missed chest "high chest"')
    assert ending.startswith("1/1 ducklings, 0/1 secrets, 1/1 stars: ") and "knock-outs" in ending


@pytest.mark.parametrize(
    ("right", "wrong", "where"),
    [
        ('at = "high chest"', 'at = "hihg chest"', 'detour "tower", leg 2'),
        ('near = "lawn"', 'near = "lwan"', 'detour "tower"'),
        ("past >= 1", "past >", 'detour "tower"'),
        ("[[detour]]", "format = 2\n[[detour]]", "format"),
    ],
)
def test_check_finds_a_slip_in_a_detour(pond, right, wrong, where):
    detours = pond(LAUNCH.replace(right, wrong)).with_suffix(".finds.toml")
    errors = [(each.file, each.where) for each in check([detours]) if each.code == "bad-route"]
    assert errors == [(str(detours), where)]


def test_a_vault_crosses_hot_water_that_is_too_wide_for_the_path_search(tmp_path):
    island = "1 . F ~ ~ ~ ~ ~ ~ . C .\n2 . . ~ ~ ~ ~ ~ ~ . . .\nE E . ~ ~ ~ ~ ~ ~ . . ."
    text, _ = map_from(island, F=LEGEND["F"], C=a("chest", name="far"), E=LEGEND["E"])
    (path := tmp_path / "island.tmx").write_text(text)
    assert any("missed chest" in remark for remark in failures(path))
    path.with_suffix(".finds.toml").write_text("""
        [[detour]]
        name = "over and back"
        [[detour.leg]]
        dustin = [
            { do = "vault", at = "foot", to = "far", dive = true },
            { do = "use", at = "far" },
            { do = "vault", at = "far", to = "foot", dive = true },
        ]
    """)
    assert failures(path) == []
