"""The playtest report: what it counts, and the page in a real browser."""

import json
import os
import re
import shlex
import shutil
import subprocess
from urllib.parse import unquote

import pytest

from game.core.command import AT_REST, Command, ticks
from game.recording.chunk_contents import NoteKind
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.sim.world import World
from game.tools.report.analysis import attempts_in
from game.tools.report.figures import Change, Statistic
from tests.support.tub import DARLENE, DUSTIN, EAST, WEST, a, tub_from
from tests.support.videos import record, run

MARKUP = "<img src=x onerror=alert(1)> & {{ 7 * 7 }}"
NAME = "it's $(a) & b.duckrec"


def channel(picture="1 . C . . . . . G G\n2 . C . . . . . G G"):
    quest = f"quest swim: {MARKUP}"
    return tub_from(
        picture, C=a("checkpoint", name="flag"), G=a("goal"), Q=a("zone", do=quest), L=a("landmark", name="<i>tap")
    ).world


def visit_in(path):
    with Recording(path) as recording:
        [visit] = attempts_in(recording)
        return visit


def both_east(frame):
    return Command.of(EAST), Command.of(EAST)


def dustin_alone(frame):
    """Into the hot water once, and then up against the wall for good."""
    return Command.of(WEST if frame.tally.knock_outs else EAST), AT_REST


@pytest.fixture(scope="module")
def rounds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rounds")
    notes = (100, DUSTIN, NoteKind.TOO_HARD, MARKUP), (200, DARLENE, NoteKind.FUN, "")
    easy, hard = (
        channel("1 Q w x y z L G G\n2 Q . . . C . . G G"),  # w to z are objects since deleted, which used up their ids
        channel("1 Q . ~ ~ ~ ~ L G G\n2 Q . . . . . . G G"),
    )
    good = record(folder / "good.duckrec", easy, 600, both_east)
    return good, record(folder / NAME, hard, ticks(30), dustin_alone, notes)


def test_a_smooth_run_has_its_times_and_no_trouble(rounds):
    visit = visit_in(rounds[0])
    assert (visit.is_complete, visit.is_bots, visit.incidents) == (True, False, [])
    assert list(visit.legs) == ["flag", "the goal"]
    assert sum(leg.seconds for leg in visit.legs.values()) == pytest.approx(visit.seconds)
    assert visit.quests[MARKUP].is_finished and 1 < visit.quests[MARKUP].seconds < visit.seconds


def test_a_bad_run_has_its_knock_out_its_stuck_spell_and_its_idle_player(rounds):
    visit = visit_in(rounds[1])
    [knock_out], [stuck], [wait], [note] = map(visit.of_kind, ("knock-out", "stuck", "wait", "note"))
    assert (knock_out.detail, knock_out.moment.player, knock_out.moment.x // 64) == ("hot", DUSTIN, 3)
    assert 27 < stuck.cost < 30 and stuck.moment.x < 160
    assert (wait.detail, note.detail, len(visit.notes)) == ("Darlene", "too hard", 2)
    assert visit.idle == {DUSTIN: 0, DARLENE: pytest.approx(30)}
    assert not visit.is_complete and not visit.quests[MARKUP].is_finished


def test_a_reload_carries_a_visit_on_and_a_fresh_start_does_not(tmp_path):
    with Recorder(tmp_path / "run.duckrec") as recorder:
        world = None
        for carries_on in (False, True, False):
            world = World(world.level, saved=world.snapshot()) if carries_on else channel()
            recorder.begin(world)
            for _ in range(30):
                recorder.add((AT_REST, AT_REST), (), world.step((AT_REST, AT_REST)))
    with Recording(tmp_path / "run.duckrec") as recording:
        assert [visit.seconds for visit in attempts_in(recording)] == pytest.approx([1, 0.5])


@pytest.mark.parametrize(
    ("before", "now", "unit", "more_is_better", "verdict"),
    [
        (60, 80, "seconds", False, "worse"),
        (60, 66, "seconds", False, ""),
        (1, 3, "seconds", False, ""),
        (2, 0, "count", False, "better"),
        (1, 0.5, "share", True, "worse"),
        (None, 9, "seconds", False, ""),
    ],
)
def test_only_a_change_that_matters_is_flagged(before, now, unit, more_is_better, verdict):
    assert Change(*(Statistic("", value, unit, more_is_better) for value in (before, now))).verdict == verdict


def test_a_folder_is_searched_for_recordings_by_their_ending_in_any_case(tmp_path, capfd):
    (tmp_path / "run.rec").write_text("junk")
    assert run("report", tmp_path, "-o", tmp_path / "report") == 1
    assert "no file here ends in .duckrec" in capfd.readouterr().err
    (tmp_path / "RUN.DUCKREC").write_text("junk")
    assert run("report", tmp_path, "-o", tmp_path / "report") == 1
    assert "RUN.DUCKREC: is not a Duckies recording" in capfd.readouterr().err


def test_with_nothing_to_read_there_is_no_page(tmp_path, capfd):
    (tmp_path / "junk.duckrec").write_text("junk")
    assert run("report", tmp_path / "junk.duckrec", "-o", tmp_path / "report") == 1
    assert "junk.duckrec: is not a Duckies recording" in capfd.readouterr().err
    assert not (tmp_path / "report").exists()


@pytest.fixture(scope="module")
def page(rounds):
    good, bad = rounds
    (torn := good.with_name("torn.duckrec")).write_bytes(good.read_bytes()[:99])
    assert run("report", bad, torn, bad, "--against", good, "-o", good.parent / "report") == 0
    return good.parent / "report/index.html"


def test_the_page_stands_alone_and_names_what_it_skipped(page):
    text = page.read_text("utf-8")
    assert list(page.parent.iterdir()) == [page]
    assert all(link.startswith(("#", "data:")) for link in re.findall(r'(?:src="|href="|url\()([^")]*)', text))
    assert "torn.duckrec: the recording is damaged" in text
    assert "<img src=x" not in text and "<i>tap" not in text


# It has to come from another file, since the page itself allows no script.
PROBE = """<iframe src="report/index.html" width="%d"></iframe><script>onload = () => {
  const page = frames[0].document, all = query => [...page.querySelectorAll(query)];
  const texts = query => all(query).map(found => found.innerText.trim());
  const isHeatShown = () => getComputedStyle(all("use.heat")[0]).display != "none", wasShown = isHeatShown();
  all("[name=heat]")[0].click();
  document.body.textContent = encodeURIComponent(JSON.stringify({
    widths: all("img").map(image => image.naturalWidth), heat: [wasShown, isHeatShown()], maps: all(".strips").length,
    notes: texts(".note"), commands: texts(".note code"), spots: texts(".spot"),
    worse: texts("tr.worse td:first-child"), crosses: all(".knock-outs").length,
    bots: texts("header .bots"), spills: page.documentElement.scrollWidth > page.documentElement.clientWidth,
    loose: all("svg a[href]").filter(a => !page.querySelector(a.href.baseVal)).length,
  }));
}</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_the_page_works_in_a_browser_as_narrow_as_a_phone(page, rounds, tmp_path):
    (probe := page.parent.with_name("probe.html")).write_text(PROBE % 400)
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
    flags += " --disable-component-update --allow-file-access-from-files --dump-dom"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = ["chromium", *flags.split(), f"--user-data-dir={tmp_path}", probe.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    seen = json.loads(unquote(re.search("<body>(.*)</body>", dom)[1]))

    assert seen["widths"] == [640] * (len(seen["spots"]) + 2)
    assert (seen["heat"], seen["maps"], seen["crosses"], seen["loose"], seen["spills"]) == (
        [True, False],
        2,
        1,
        0,
        False,
    )
    assert MARKUP in seen["notes"][0] and "Stuck 1 time" in seen["spots"][0]
    assert {"Finished", "Knock-outs a run", "Stuck a run", "Darlene idle"} <= set(seen["worse"])
    assert seen["bots"] == []
    assert shlex.split(seen["commands"][0])[2:] == ["replay", str(rounds[1]), "--start", "0.0"]
