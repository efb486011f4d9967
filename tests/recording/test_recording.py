"""Recordings: what they keep, what they survive, and what `verify` finds."""

import io
import math
import random
import shutil
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.files import MAX_BYTES, ContentError
from game.content.properties import NamesDialogue, marked
from game.core.command import AT_REST, Button, Command, RestartCheckpoint, ticks
from game.core.events import BossHealth, Quacked
from game.recording import chunks
from game.recording.changes import change_between, changed
from game.recording.chunk_contents import NoteKind
from game.recording.chunks import ChunkKind
from game.recording.plain_data import plain
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.recording.verify import verify
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.files.output import Output, check_outputs
from game.tools.files.output_kinds import RECORDING
from tests.support.comparing import alike
from tests.support.paths import TESTS
from tests.support.tub import DARLENE, DUSTIN, a, cove, tub_from

SAMPLES = TESTS / "samples/format-1"


def pond():
    return tub_from(
        """
        . . . . F . . .
        . 1 . . . . ~ .
        . 2 . D . # . .
        . . . . . . . .
        """,
        F=a("float"),
        D=a("duckling"),
    ).world


def play(recorder, world, count, seed=0):
    """Random play. Returns each tick's Commands and Frame, from the World's first."""
    dice, pads = random.Random(seed), (AT_REST, AT_REST)
    played = [(pads, world.frame)]
    recorder.begin(world)
    for tick in range(count):
        if tick % 20 == 0:
            pads = tuple(Command.of((dice.uniform(-1, 1), dice.uniform(-1, 1)), hold=dice.randrange(32)) for _ in "12")
        orders = [RestartCheckpoint()] if tick == 100 else []
        played.append((pads, world.step(pads, orders)))
        recorder.add(pads, orders, world.frame)
    return played


def frames_in(path):
    with Recording(path) as recording:
        return [beat.frame for beat in recording.beats()]


def verdict_on(path):
    with Recording(path) as recording:
        return verify(recording)


def edited(path, edit):
    """A copy in which `edit(kind, content)` has had its way with each chunk."""
    with path.open("rb") as file:
        found = [(chunk, chunks.unpack(file, path, chunk.offset, object)) for chunk in list(chunks.walk(file, path))]
    for chunk, content in found:
        edit(chunk.kind, content)
    copy = path.with_name("edited.duckrec")
    copy.write_bytes(chunks.SIGNATURE + b"".join(chunks.pack(c.kind, content, c.ticks) for c, content in found))
    return copy


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    path = tmp_path_factory.mktemp("run") / "run.duckrec"
    with Recorder(path) as recorder:
        played = play(recorder, pond(), 250)
        recorder.note(DARLENE, NoteKind.FUN, played[200][1])
    return path, played


def test_it_gives_back_every_command_and_frame_from_any_place(run):
    path, played = run
    with Recording(path) as recording:
        assert (recording.length, recording.is_cut_short, recording.players) == (251, False, "people")
        beats = list(recording.beats())
        assert [beat.commands for beat in beats] == [pads for pads, _ in played]
        assert alike(plain([beat.frame for beat in beats]), plain([frame for _, frame in played]))
        for position in (0, 59, 60, 137, 250):
            assert next(recording.beats(position)) == beats[position]
            assert recording.run_up(position)[-1] == beats[position].frame
        assert verify(recording).is_same


def test_a_note_is_stamped_with_its_moment_and_its_duck(run):
    path, played = run
    with Recording(path) as recording:
        [(position, note)] = recording.notes
    duck = played[200][1].duck(DARLENE)
    assert (position, note.tick, note.kind, note.player, note.x, note.y) == (200, 200, "fun", DARLENE, duck.x, duck.y)


def without_folders(placed):
    names = {name: Path(getattr(placed.properties, name)).name for name, _ in marked(placed.properties, NamesDialogue)}
    return replace(placed, properties=msgspec.structs.replace(placed.properties, **names))


def test_a_whole_chapter_comes_back_as_it_was_loaded_but_for_its_paths(tmp_path):
    with Recorder(tmp_path / "cove.duckrec") as recorder:
        recorder.begin(World(cove()))
    with Recording(tmp_path / "cove.duckrec") as recording:
        level = recording.level_as_played(recording.takes[0])
    assert (level.slabs, level.tables) == (cove().slabs, cove().tables)
    assert level.objects == {number: without_folders(placed) for number, placed in cove().objects.items()}
    assert [graph.nodes for graph in level.graphs.values()] == [graph.nodes for graph in cove().graphs.values()]
    assert not level.path.exists()


def test_it_is_unchanged_by_a_deleted_level_and_by_new_tuning(tmp_path, monkeypatch):
    folder = shutil.copytree(SAMPLES, tmp_path / "levels")
    level = open_level(str(folder / "puddle.tmx"))
    with Recorder(path := tmp_path / "run.duckrec") as recorder:
        play(recorder, World(level), 150)
    before = frames_in(path)
    shutil.rmtree(folder)
    tuning = level.tables.tuning
    slow = msgspec.structs.replace(tuning, paddle=msgspec.structs.replace(tuning.paddle, run_speed=50.0))
    monkeypatch.setattr("game.recording.reader.load_tables", lambda: replace(level.tables, tuning=slow))
    assert frames_in(path) == before
    assert verdict_on(path).is_same


def test_a_reload_and_a_second_level_are_takes_of_one_file(tmp_path):
    with Recorder(path := tmp_path / "run.duckrec", "bots") as recorder:
        play(recorder, first := pond(), 70)
        play(recorder, World(replace(first.level, title="Edited"), saved=first.snapshot()), 30)
        play(recorder, World(open_level(str(SAMPLES / "puddle.tmx"))), 10)
    with Recording(path) as recording:
        assert [(take.start, take.end) for take in recording.takes] == [(0, 71), (71, 102), (102, 113)]
        assert [recording.level(take).name for take in recording.takes] == ["tub", "tub", "puddle"]
        assert recording.level(recording.take_at(80)).title == "Edited"
        assert [frame.tick for frame in recording.run_up(73)] == [70, 71, 72]
        assert recording.players == "bots"
        assert verify(recording).is_same


def test_a_clip_holds_the_last_half_minute_with_its_notes_and_verifies(tmp_path):
    recorder = Recorder()
    play(recorder, pond(), 50)
    recorder.note(DUSTIN, NoteKind.BUG)
    played = play(recorder, pond(), ticks(34), seed=1)
    recorder.note(DUSTIN, NoteKind.TOO_HARD)
    (path := tmp_path / "clip.duckrec").write_bytes(recorder.clip())
    with Recording(path) as recording:
        assert 30 <= recording.seconds < 31
        assert [note.kind for _, note in recording.notes] == ["too hard"]
        assert next(recording.beats()).frame.tick == len(played) - recording.length
        assert verify(recording).is_same


def test_a_seek_into_a_fight_still_hears_of_the_boss(tmp_path):
    world = pond()
    with Recorder(path := tmp_path / "run.duckrec") as recorder:
        recorder.begin(world)
        for tick in range(1, 600):
            events = (BossHealth(3, 9),) if tick == 5 else ()
            recorder.add((AT_REST, AT_REST), (), msgspec.structs.replace(world.frame, tick=tick, events=events))
    with Recording(path) as recording:
        assert recording.run_up(590)[0].events == (BossHealth(3, 9),)


def test_verify_names_the_first_tick_that_differs_and_another_version(run):
    def edit(kind, content):
        if kind == ChunkKind.TAKE:
            content["build"] = {"version": "old", "platform": "Amiga"}
        if kind == ChunkKind.STRETCH and content["inputs"]["tick"] == 120:
            content["inputs"]["commands"][13][0][0] *= -1

    verdict = verdict_on(edited(run[0], edit))
    assert not verdict.is_same
    for words in ("tick 133 of tub differs", "another version of the game (old;", "another platform (Amiga;"):
        assert words in verdict.text


def test_it_opens_in_a_release_whose_types_have_gained_and_lost_fields(run):
    def edit(kind, content):
        if kind == ChunkKind.TAKE:
            frame, level = content["frame"], content["level"]
            del frame["tally"]["secrets_total"], frame["hint"], level["next"], level["tables"]["tuning"]["spray"]
            del level["tables"]["tuning"]["duck"]["radius"], level["tables"]["props"]
            frame["ducks"][0]["hat"] = level["tables"]["tuning"]["duck"]["hat"] = level["weather"] = "gone since"
            frame["events"] = [{"event": "sneeze"}, {"event": "quack", "player": 1, "pitch": 3}]

    with Recording(edited(run[0], edit)) as recording:
        beats = list(recording.beats())
        assert recording.level_as_played(recording.takes[0]).tables == cove().tables
    assert beats[0].frame.events == (Quacked(DUSTIN),)
    assert [beat.frame.ducks for beat in beats] == [frame.ducks for frame in frames_in(run[0])]


def test_a_file_cut_short_opens_up_to_its_last_second(tmp_path):
    recorder = Recorder(path := tmp_path / "run.duckrec")
    play(recorder, pond(), 200)
    whole = path.read_bytes()  # as a crash would leave it
    recorder.close()
    for data, length in ((whole, 180), (whole[:-5], 120), (whole + bytes(500), 180)):
        path.write_bytes(data)
        with Recording(path) as recording:
            assert (recording.length, recording.is_cut_short) == (length, True)
            assert verify(recording).is_same


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_stops_the_file_and_nothing_else():
    with Recorder(full := Path("/dev/full"), open_file=lambda: full.open("wb")) as recorder:
        play(recorder, pond(), 70)
        assert "No space left" in recorder.trouble
        assert recorder.clip().endswith(chunks.ENDING)


def test_a_bad_file_is_named_and_never_recorded_over(run, tmp_path):
    whole, path = run[0].read_bytes(), tmp_path / "bad.duckrec"
    for data, complaint in (
        (b"<map/>", "is not a Duckies recording"),
        (whole[:10] + b"\x63" + whole[11:], "format 99.*needs a newer one"),
        (whole[:-200] + bytes([whole[-200] ^ 1]) + whole[-199:], r"byte \d+: the recording is damaged"),
    ):
        path.write_bytes(data)
        for opener in (Recording, lambda path: check_outputs([Output(path, RECORDING)])):
            with pytest.raises(ContentError, match=f"bad.duckrec.*{complaint}"):
                opener(path)
        assert path.read_bytes() == data


def test_what_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(chunks, "MAX_BYTES", 2 * MAX_BYTES)
        bomb = io.BytesIO(chunks.pack(ChunkKind.TAKE, bytes(MAX_BYTES + 1)))
    with pytest.raises(ContentError, match="more than the limit of 32 MiB"):
        chunks.unpack(bomb, tmp_path, 0, object)


def test_a_sound_that_names_some_other_file_is_not_played(run):
    def edit(kind, content):
        if kind == ChunkKind.TAKE:
            content["level"]["tables"]["voices"]["../../private"] = 1.0
            content["level"]["music"] = "../../private"

    with Recording(edited(run[0], edit)) as recording:
        level = recording.level(recording.takes[0])
    assert (level.tables.voices, level.music) == (cove().tables.voices, "exploring")


@settings(max_examples=25)
@given(st.randoms(use_true_random=False), st.sampled_from([None, -1, "x", [], {}, [[]], 1e300, math.nan]))
def test_data_of_any_wrong_shape_is_read_or_called_damaged(run, dice, rubbish):
    def edit(kind, content):
        while kind in (ChunkKind.TAKE, ChunkKind.STRETCH) and isinstance(content, dict | list) and content:
            key = dice.choice(list(content) if isinstance(content, dict) else range(len(content)))
            if dice.random() < 0.25:
                content[key] = rubbish
                return
            content = content[key]

    try:
        assert len(frames_in(edited(run[0], edit))) == 251
    except ContentError as error:
        assert "damaged" in str(error)


_LEAVES = st.none() | st.integers(-9, 9) | st.floats(-1e15, 1e15) | st.text("ab", max_size=1)
_TREES = st.recursive(
    _LEAVES, lambda tree: st.tuples(tree, tree) | st.dictionaries(st.integers(0, 2), tree), max_leaves=8
)


@settings(max_examples=60)
@given(st.lists(st.dictionaries(st.integers(0, 2), _TREES), min_size=2, max_size=4))
def test_changes_lead_from_any_data_to_any_other(series):
    def stored(data):
        return msgspec.msgpack.decode(msgspec.msgpack.encode(data))

    kept = stored(series[0])
    for old, new in pairwise(series):
        nudges = []
        kept = changed(kept, stored(change_between(old, new, nudges)), iter(nudges))
        assert alike(kept, new)


def test_a_recording_holds_no_folder_names_however_the_map_names_its_files(tmp_path):
    files = {}
    for folder in ("marie-one", "marie-two"):
        files[folder] = shutil.copytree(SAMPLES, tmp_path / folder) / "grandma.toml"
    level = tub_from(
        "1 A . . . . . . B\n2 . . . . . . . .",
        A=a("npc", name="grandma", dialogue=str(files["marie-one"])),
        B=a("npc", name="dylan", dialogue=str(files["marie-two"])),
    ).world.level
    world, talk = World(replace(level, next=str(tmp_path / "marie-one/puddle.tmx"))), Command(buttons=Button.INTERACT)
    with Recorder(path := tmp_path / "run.duckrec") as recorder:
        for _ in range(2):  # the second take begins in the middle of the conversation
            recorder.begin(world)
            for commands in [(AT_REST, AT_REST)] * 5 + [(talk, AT_REST)] * 5:
                recorder.add(commands, (), world.step(commands))
            assert world.frame.talk
            world = World(world.level, saved=world.snapshot())
    with path.open("rb") as file:
        for chunk in list(chunks.walk(file, path)):
            assert "marie-" not in str(chunks.unpack(file, path, chunk.offset, object))
    with Recording(path) as recording:
        assert verify(recording).is_same
        assert len(recording.level(recording.takes[0]).graphs) == 2
