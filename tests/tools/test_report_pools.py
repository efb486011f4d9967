"""A report never pools what is not the same, and counts nothing twice."""

import shlex
import shutil
import subprocess
import sys

import pytest

from game.core.command import AT_REST, TICK, Command, ticks
from game.recording.chunk_contents import NoteKind
from game.recording.recorder import Recorder
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.report.attempt import RecordedPlace
from game.tools.report.figures import headline
from game.tools.report.page import replay_command
from game.tools.report.rounds import analyse_round
from tests.support.paths import TESTS
from tests.support.tub import DUSTIN, EAST, WEST, a, tub_from
from tests.support.videos import record, run

POND = "1 . C . . . . G\n2 . . . . . . G"
LONGER = "1 . C . . . . . . G\n2 . . . . . . . . G"
OTHER = "G . # # 2 . 1\nG . . . . . ."


def pond(picture=POND, **how):
    return World(tub_from(picture, C=a("checkpoint", name="flag"), G=a("goal")).world.level, **how)


def east(frame):
    return Command.of(EAST), Command.of(EAST)


def west(frame):
    return Command.of(WEST), AT_REST


def pools_in(folder):
    return {tuple(pool.marks): pool for pool in analyse_round([folder], "").pools}


@pytest.fixture
def mixed(tmp_path, monkeypatch):
    runs = {
        "finished": (pond(), east, "people"),
        "gave up": (pond(), west, "people"),
        "bots": (pond(), east, "bots"),
        "sloppy": (pond(), east, "sloppy bots"),
        "midway": (pond(at="flag"), east, "people"),
        "longer": (pond(LONGER), east, "people"),
        "other": (pond(OTHER), west, "people"),
    }
    for minute, (name, (world, pads, players)) in enumerate(runs.items()):
        monkeypatch.setattr("game.recording.recorder._now", lambda minute=minute: f"2026-01-01T10:0{minute}:00+00:00")
        record(tmp_path / f"{name}.duckrec", world, 200, pads, players=players)
    return tmp_path


def test_other_maps_other_players_and_other_starts_are_each_apart(mixed):
    pools = pools_in(mixed)
    assert {marks: [visit.file.stem for visit in pool.attempts] for marks, pool in pools.items()} == {
        ("map 1",): ["finished", "gave up"],
        ("map 1", "bots"): ["bots"],
        ("map 1", "sloppy bots"): ["sloppy"],
        ("map 1", "from flag"): ["midway"],
        ("changed map 2",): ["longer"],
        ("map 3",): ["other"],
    }
    assert str(headline(pools["map 1",])[0]) == "50%"


def test_rounds_are_compared_only_where_they_are_alike_and_a_changed_map_is_marked(mixed):
    def page(now, before):
        assert run("report", mixed / f"{now}.duckrec", "--against", mixed / f"{before}.duckrec", "-o", mixed) == 0
        text = (mixed / "index.html").read_text("utf-8")
        return "Against the earlier round" in text, "map changed" in text

    assert page("finished", "gave up") == (True, False)
    assert page("longer", "finished") == (True, True)
    assert page("other", "finished") == page("finished", "bots") == (False, False)


def test_a_run_in_which_the_map_was_edited_is_apart(tmp_path):
    record(tmp_path / "plain.duckrec", pond(), 30, east)
    with Recorder(tmp_path / "edited.duckrec") as recorder:
        recorder.begin(world := pond())
        recorder.add(west(None), (), world.step(west(None)))
        recorder.begin(World(pond(LONGER).level, saved=world.snapshot()))
    assert pools_in(tmp_path).keys() == {(), ("edited during play",)}


@pytest.fixture(scope="module")
def clipped(tmp_path_factory):
    """45 s of play, with a note and a clip at 10, 35 and 40 s."""
    folder, world = tmp_path_factory.mktemp("clipped"), pond()
    with Recorder(folder / "whole.duckrec") as recorder:
        recorder.begin(world)
        while world.frame.tick < ticks(45):
            recorder.add(west(None), (), world.step(west(None)))
            if world.frame.tick in (ticks(10), ticks(35), ticks(40)):
                recorder.note(DUSTIN, NoteKind.BUG)
                (folder / f"clip-{world.frame.tick}.duckrec").write_bytes(recorder.clip())
    shutil.copy(folder / "whole.duckrec", folder / "whole copy.duckrec")
    return folder


def test_clips_and_copies_add_nothing_to_the_whole_run(clipped):
    seen = analyse_round([clipped], "")
    [visit] = seen.attempts
    assert (visit.seconds, len(visit.notes), visit.is_clip, len(seen.repeats)) == (pytest.approx(45), 3, False, 4)


def test_clips_that_overlap_count_each_second_and_note_once_and_none_as_a_run_given_up(clipped):
    [pool] = analyse_round(sorted(clipped.glob("clip-*")), "").pools
    assert pool.total(lambda visit: visit.seconds) == pytest.approx(40, abs=3 * TICK)
    assert (len(pool.notes), str(headline(pool)[0])) == (3, "none")


def test_two_runs_begun_in_the_same_second_are_two(tmp_path, monkeypatch):
    monkeypatch.setattr("game.recording.recorder._now", lambda: "2026-01-01T10:00:00+00:00")
    for pads in (east, west):
        record(tmp_path / f"{pads.__name__}.duckrec", pond(), 30, pads)
    assert [visit.seconds for visit in analyse_round([tmp_path], "").attempts] == pytest.approx([0.5, 0.5])


def test_the_same_map_in_another_folder_is_the_same_map(tmp_path):
    for tester in ("ann", "bob"):
        folder = shutil.copytree(TESTS / "samples/format-1", tmp_path / "levels" / tester)
        text = (folder / "puddle.tmx").read_text()
        (folder / "puddle.tmx").write_text(text.replace("grandma.toml", str(folder / "grandma.toml")))
        record(tmp_path / f"{tester}.duckrec", World(open_level(str(folder / "puddle.tmx")), len(tester)), 5, east)
    assert len(analyse_round(list(tmp_path.glob("*.duckrec")), "").pools) == 1


def test_the_replay_command_starts_the_game_from_any_folder_with_no_python_on_the_path(tmp_path, monkeypatch):
    command = replay_command(RecordedPlace(tmp_path / "it's a & b.duckrec", 0, DUSTIN, 0, 0))
    monkeypatch.setenv("PATH", "")
    words = command if sys.platform == "win32" else shlex.split(command)
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "it's a & b.duckrec: cannot be read" in done.stderr
