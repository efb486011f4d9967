"""A designer's and a playtester's tools, in the real program: watching, debugging, notes, clips and replays."""

import shutil
from contextlib import closing

import pygame
import pytest

from game.app.debug import watcher
from game.app.navigation.states import AppState
from game.app.play.playtest_recorder import PlaytestRecorder
from game.app.screens.level.replay import Replay
from game.cli import main
from game.content import tables
from game.core.command import ticks
from game.recording.chunk_contents import NoteKind
from game.recording.playback import Playhead
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.sim.registry import open_level
from game.tools.check import examine
from game.tools.virtual_pad import BACK, LB, LEFT, RIGHT, RT, UP, A, Y
from tests.support.tub import DARLENE, DUSTIN, EAST, a, map_from, tub_from

POND = """
    1 . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    2 . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . N
"""
HELLO = (
    'format = 1\n[nodes.start]\nkind = "start"\nnext = ["a"]\n[nodes.a]\nkind = "line"\nspeaker = "gran"\ntext = "Hi."'
)


def save(path, text):
    """As most editors do."""
    path.with_name("swap").write_text(text)
    path.with_name("swap").replace(path)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "maps").mkdir()
    save(tmp_path / "maps" / "pond.tmx", map_from(POND, N=a("duckling"))[0])
    return tmp_path / "maps" / "pond.tmx"


@pytest.fixture
def watching(couch, path, tmp_path, monkeypatch):
    pytest.importorskip("watchfiles", exc_type=ImportError)
    shutil.copytree(tables.TABLES, tmp_path / "tables")
    for module in (tables, watcher):
        monkeypatch.setattr(module, "TABLES", tmp_path / "tables")
    level = open_level(str(path))
    couch.app.flow.playtest = PlaytestRecorder(couch.context, Recorder(tmp_path / "run.duckrec"))
    with closing(watcher.Watcher(level, examine)) as eyes:
        couch.play(level, eyes, debug=True)
        yield couch
    tables.load_tables.cache_clear()


def kinds(couch):
    return [thing.kind for thing in couch.frames[-1].things.values()]


def test_a_saved_map_is_played_at_once_a_broken_one_is_explained_and_it_all_replays(watching, path, tmp_path, capsys):
    couch = watching
    couch.swim(until=lambda: couch.duck(DUSTIN).x > 150)
    couch.until(lambda: couch.duck(DUSTIN).vx == 0)
    before = couch.duck(DUSTIN).x
    save(path, map_from(POND, N=a("chest"))[0])
    couch.until(lambda: kinds(couch) == ["chest"])
    assert couch.duck(DUSTIN).x == before

    save(path, map_from(POND, N=a("chest"))[0].replace("chest", "chets"))
    couch.until(lambda: couch.screen.problems.is_broken)
    assert 'Did you mean "chest"' in couch.screen.problems.lines[0]
    couch.click(couch.screen.session.view.renderer.to_screen(DUSTIN, 300, 100, 0))
    assert (kinds(couch), round(couch.duck(DUSTIN).x, -1)) == (["chest"], 300)

    save(path, map_from(POND, N=a("npc", name="gran", dialogue="words/gran.toml"))[0])
    couch.until(lambda: "gran.toml" in " ".join(couch.screen.problems.lines))
    (path.parent / "words").mkdir()
    save(path.parent / "words" / "gran.toml", HELLO)
    couch.until(lambda: kinds(couch) == ["npc"])
    assert not couch.screen.problems.is_broken

    couch.leave()
    assert main(["replay", str(tmp_path / "run.duckrec"), "--verify"]) == 0
    with Recording(tmp_path / "run.duckrec") as recording:
        assert len(recording.takes) == 3


def test_new_tuning_is_played_at_once(watching, tmp_path):
    tuning = tmp_path / "tables" / "tuning.toml"
    first = watching.screen.session.world
    tuning.write_text(tuning.read_text().replace("run_speed = 330", "run_speed = 500"))
    watching.until(lambda: watching.screen.session.world is not first)
    watching.swim(until=lambda: watching.duck(DUSTIN).vx > 400)


def test_play_goes_on_while_the_designer_is_in_another_window(couch, path):
    couch.app.flow.pauses_when_away = False
    couch.play(open_level(str(path)))
    couch.focus(False)
    couch.run(5)
    assert (couch.state, couch.frames[-1].tick > 4) == (AppState.PLAYING, True)


def test_the_debugger_pauses_steps_slows_and_teleports_onto_the_top_that_was_clicked(couch, path):
    save(path, map_from(POND.replace(". . . N", ". . N N"), N=a("platform", top=90))[0])
    couch.play(open_level(str(path)), debug=True)

    def ticks_in(frames):
        before = couch.frames[-1].tick
        couch.run(frames)
        return couch.frames[-1].tick - before

    couch.type(pygame.K_F7, pygame.K_F7)
    assert ticks_in(16) == 4
    couch.type(pygame.K_F5)
    tick = couch.frames[-1].tick
    couch.type(pygame.K_F6, pygame.K_F6)
    assert (ticks_in(3), couch.frames[-1].tick) == (0, tick + 2)
    renderer = couch.screen.session.view.renderer
    couch.mouse(renderer.to_screen(DARLENE, 700, 100, 0), button=pygame.BUTTON_RIGHT)
    assert [round(couch.duck(player).x, -1) for player in (DUSTIN, DARLENE)] == [660, 740]
    couch.click(renderer.to_screen(DARLENE, 950, 220, 90))
    assert (couch.duck(DARLENE).z, couch.duck(DUSTIN).z, couch.sprays(DUSTIN)) == (90, 0, 0)


def test_one_person_swaps_ducks_and_the_one_left_behind_goes_on_spraying(couch, path):
    pad = couch.plug()
    couch.play(open_level(str(path)))
    pad.axis(RT, 1)
    couch.run(3)
    couch.tap(pad, LB)
    pad.axis(RT, -1)
    pad.stick(1, 0)
    assert couch.movers() == {DARLENE}
    assert (bool(couch.duck(DUSTIN).stream), couch.sprays(DARLENE)) == (True, 0)
    couch.tap(pad, LB, A)
    assert (couch.duck(DUSTIN).stream, couch.jumps(DUSTIN)) == (None, 1)


def test_nobody_can_swap_away_a_duck_that_is_being_played(couch, path):
    first, second = couch.plug(), couch.plug()
    couch.play(open_level(str(path)))
    couch.tap(second, A)
    couch.tap(first, LB, A)
    assert (couch.jumps(DUSTIN), couch.jumps(DARLENE)) == (1, 1)


def idle(couch, seconds):
    for _ in range(round(seconds * 10)):
        couch.app.screens.update(0.1)


def test_each_player_taps_out_a_note_that_is_stamped_with_the_first_press_while_play_goes_on(couch, path, tmp_path):
    pad = couch.plug()
    couch.app.flow.playtest = PlaytestRecorder(couch.context, Recorder(tmp_path / "run.duckrec"))
    couch.play(open_level(str(path)))
    pad.stick(1, 0)
    couch.run(5)
    pressed_at = couch.frames[-1]
    couch.tap(pad, BACK, BACK, BACK)
    idle(couch, 2.2)
    couch.tap(pad, *[BACK] * 5)
    couch.type(pygame.K_F8)
    couch.leave()
    with Recording(tmp_path / "run.duckrec") as recording:
        (position, bug), (_, confusing) = recording.notes
    assert (bug.kind, bug.player, position, bug.x) == ("bug", DUSTIN, pressed_at.tick, pressed_at.duck(DUSTIN).x)
    assert (confusing.kind, confusing.player) == ("confusing", DARLENE)
    assert couch.duck(DUSTIN).x > bug.x + 300


def test_with_no_recording_a_hold_saves_a_clip_and_a_note_saves_one_with_it(couch, path, user_folder):
    couch.play(open_level(str(path)))
    couch.key(pygame.K_F8)
    idle(couch, 1)
    couch.key(pygame.K_F8, down=False)
    couch.type(pygame.K_F9)
    couch.leave()
    notes = []
    for clip in (user_folder / "clips").iterdir():
        with Recording(clip) as recording:
            notes.append([note.player for _, note in recording.notes])
    assert sorted(notes) == [[], [DARLENE]]


@pytest.fixture
def replay(couch, tmp_path):
    tub = tub_from("1 . . . . . . . . . . .\n2 . . . . . . . . . . .")
    with Recorder(tmp_path / "run.duckrec") as recorder:
        recorder.begin(tub.world)
        tub.pad(DUSTIN, EAST)
        for tick in range(1, ticks(20) + 1):
            tub.step()
            recorder.add((tub.pads[DUSTIN], tub.pads[DARLENE]), (), tub.frame)
            if tick == ticks(15):
                recorder.note(DUSTIN, NoteKind.FUN)
    with Recording(tmp_path / "run.duckrec") as recording:
        couch.app.screens.open(Replay(couch.context, Playhead(recording, 0, (640, 316)), couch.app.flow.quit, print))
        yield couch.screen


def test_a_replay_pauses_seeks_and_changes_speed_by_pad_keys_and_mouse(couch, replay):
    def second():
        idle(couch, 0.3)
        assert replay.playhead.frame.tick == replay.playhead.position
        return round(replay.playhead.position / 60)

    pad = couch.plug()
    couch.tap(pad, A, RIGHT, RIGHT, LEFT)
    assert (second(), replay.is_paused) == (5, True)
    couch.tap(pad, Y)
    assert second() == 12
    couch.type(pygame.K_HOME)
    assert second() == 0
    couch.type(pygame.K_PERIOD)
    assert replay.playhead.position == 1
    couch.click(replay.timeline.track_area.center)
    assert second() == 10
    couch.click(replay.timeline.pins[0][0].center)
    assert second() == 12
    couch.tap(pad, UP, UP, A)
    before = replay.playhead.position
    couch.run(10)
    assert replay.playhead.position - before == 40
    idle(couch, 2.5)
    assert (second(), replay.is_paused) == (20, True)
    couch.type(pygame.K_ESCAPE)
    assert not couch.app.flow.running


def test_a_file_that_is_no_recording_is_refused_before_any_window(path, capsys):
    assert main(["replay", str(path)]) == 1
    assert "pond.tmx" in capsys.readouterr().err
