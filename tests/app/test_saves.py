"""A journey through three tiny chapters, in the real program, and the files that keep it."""

import json
import os
import random
import shutil
import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.navigation.states import AppState
from game.app.saves.save_game import FORMAT, SaveGame
from game.app.saves.slots import open_slots
from game.app.screens.front import title
from game.sim.registry import open_level
from tests.support.paths import ROOT, TESTS
from tests.support.tiny_campaign import LANE, begin, draw, finish, leave, on_disk, playing, take_seats, to_the_flag
from tests.support.tub import DARLENE, DUSTIN, a

SAMPLES = TESTS / "samples" / "format-1"


def test_the_pause_menu_goes_back_to_the_checkpoint_before_in_a_game_that_was_loaded(game):
    begin(game)
    game.swim(until=lambda: "laps" in game.frames[-1].variables)
    leave(game)
    begin(game, "Continue")
    assert game.frames[-1].tally.ducklings == 1
    game.type(pygame.K_ESCAPE)
    game.choose("Previous checkpoint")
    game.choose("Go back")
    game.run(2)
    frame = game.frames[-1]
    assert (frame.tally.ducklings, "laps" in frame.variables, frame.ducks[0].x) == (0, False, 32)


def test_a_checkpoint_is_saved_at_once_and_continue_starts_there_with_what_was_found(game, user_folder, tmp_path):
    begin(game)
    to_the_flag(game)
    on_disk(game, user_folder)
    shutil.copytree(user_folder, tmp_path / "as it was")  # as a kill would leave it, with no goodbye
    game.swim(until=lambda: "laps" in game.frames[-1].variables)
    game.leave()
    shutil.copytree(tmp_path / "as it was", user_folder, dirs_exist_ok=True)
    game.switch_off_and_on()
    begin(game, "Continue")
    assert [round(game.duck(player).x) for player in (DUSTIN, DARLENE)] == [672 - 56, 672 + 56]
    assert game.frames[-1].tally.ducklings == 1
    assert "laps" not in game.frames[-1].variables


@pytest.mark.slow
def test_the_chapters_follow_each_other_to_the_ending_with_one_story_and_one_album(game, user_folder):
    begin(game)
    game.screen.session.world.story.album["guppy"] = 2
    finish(game, "Next chapter")
    assert (playing(game), game.frames[-1].tally.ducklings) == ("two", 0)
    finish(game, "Save and leave")
    game.switch_off_and_on()
    begin(game, "Continue")
    assert (playing(game), game.frames[-1].variables["laps"], game.frames[-1].tally.album) == ("three", 2, {"guppy": 2})
    finish(game, "Sweet dreams")
    game.type(pygame.K_SPACE)
    assert (game.state, game.screen.is_over) == (AppState.CREDITS, False)
    game.type(pygame.K_q)
    assert game.screen.is_over
    game.type(pygame.K_SPACE)
    game.choose("Continue")
    assert game.state is AppState.CHAPTERS
    finds = on_disk(game, user_folder)["chapters"]["three"]["finds"]
    assert (finds["ducklings"], finds["ducklings_total"]) == (1, 1)


@pytest.mark.slow
def test_a_replay_starts_from_the_story_as_it_first_was_and_leaves_the_journey_alone(game, user_folder, tmp_path):
    begin(game)
    finish(game, "Next chapter")
    finish(game, "Next chapter")
    to_the_flag(game)
    leave(game)
    before = on_disk(game, user_folder)["chapters"]
    draw(tmp_path, "two", LANE.replace("d", "."), do="laps = 99")
    game.choose("Saved games")
    game.type(pygame.K_SPACE, pygame.K_LEFT, pygame.K_SPACE)
    take_seats(game)
    assert (playing(game), game.frames[-1].variables["laps"]) == ("two", 1)
    finish(game, "Chapters")
    after = on_disk(game, user_folder)["chapters"]
    assert (after["three"], after["two"]["ended_with"]) == (before["three"], before["two"]["ended_with"])
    assert after["two"]["best_ticks"] <= before["two"]["best_ticks"]
    game.type(pygame.K_q, pygame.K_q)
    begin(game, "Continue")
    assert (playing(game), game.frames[-1].variables["laps"], round(game.duck(DUSTIN).x)) == ("three", 2, 616)


def test_slots_are_apart_a_chapter_not_reached_is_shut_and_erasing_asks_first(game, user_folder):
    begin(game)
    leave(game)
    game.choose("Saved games")
    game.type(pygame.K_SPACE, pygame.K_RIGHT, pygame.K_SPACE)
    assert game.state is AppState.CHAPTERS
    game.type(pygame.K_q, pygame.K_RIGHT, pygame.K_SPACE)
    take_seats(game)
    finish(game, "Save and leave")
    assert [on_disk(game, user_folder, slot)["chapters"]["one"]["ended_with"] is None for slot in (1, 2)] == [1, 0]
    game.choose("Saved games")
    game.type(pygame.K_e, pygame.K_SPACE)
    assert on_disk(game, user_folder, 2)
    game.type(pygame.K_e)
    game.choose("Erase")
    on_disk(game, user_folder)
    assert sorted(path.name for path in (user_folder / "saves").glob("*.json")) == ["slot1.backup.json", "slot1.json"]


def test_a_save_opens_in_a_later_release_with_an_edited_level_a_new_chapter_and_new_fields(
    game, user_folder, tmp_path, ship
):
    begin(game)
    finish(game, "Next chapter")
    to_the_flag(game)
    leave(game)
    save = on_disk(game, user_folder)
    game.leave()
    bookmark = save["chapters"]["two"]["bookmark"]
    bookmark["ducks"][0] |= {"state": "retired", "hat": 3}
    del bookmark["ducks"][1]["flock"]
    (user_folder / "saves" / "slot1.json").write_text(json.dumps(save | {"weather": "fine"}))
    draw(tmp_path, "two", LANE.replace("C . .", ". . C"), d=a("chest"))
    draw(tmp_path, "late")
    ship(tmp_path, "one", "two", "late", "three")
    game.switch_off_and_on()
    begin(game, "Continue")
    assert (playing(game), round(game.duck(DUSTIN).x)) == ("two", 800 - 56)
    finish(game, "Next chapter")
    assert playing(game) == "late"


def test_a_place_that_makes_no_sense_costs_only_that_chapters_progress(game, user_folder):
    begin(game)
    finish(game, "Next chapter")
    save = on_disk(game, user_folder)
    game.leave()
    save["chapters"]["two"]["bookmark"]["ducks"] = "two"
    (user_folder / "saves" / "slot1.json").write_text(json.dumps(save))
    game.switch_off_and_on()
    begin(game, "Continue")
    assert game.state is AppState.NOTICE
    game.choose("OK")
    assert (playing(game), game.frames[-1].variables["laps"]) == ("two", 1)


def test_the_sample_save_of_format_1_still_opens_in_the_real_first_chapter(couch, user_folder):
    (user_folder / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / "slot1.json", user_folder / "saves")
    couch.app.flow.title()
    begin(couch, "Continue")
    frame = couch.frames[-1]
    assert (couch.state, playing(couch), frame.tally.ducklings > 3) == (AppState.PLAYING, "cove", True)
    assert frame.tally.album
    spawn = next(placed for placed in couch.screen.session.level.objects.values() if placed.kind == "spawn")
    assert abs(frame.duck(DUSTIN).x - spawn.x) > 2000


def test_play_goes_on_while_the_disk_is_slow(game, user_folder):
    begin(game)
    before, may_write = on_disk(game, user_folder), threading.Event()
    game.context.writer.submit(may_write.wait, 30)
    to_the_flag(game)
    assert json.loads((user_folder / "saves" / "slot1.json").read_text()) == before
    may_write.set()
    assert on_disk(game, user_folder) != before


def test_a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on(game, user_folder, capsys):
    user_folder.write_text("in the way")
    begin(game)
    game.until(lambda: game.state is AppState.NOTICE)
    game.choose("OK")
    finish(game, "Next chapter")
    assert (playing(game), capsys.readouterr().err.count("keep trying")) == ("two", 1)


def test_a_level_played_by_itself_never_touches_the_saves(couch, user_folder, tmp_path):
    (saves := user_folder / "saves").mkdir(parents=True)
    (saves / "slot1.json").write_text("{")
    draw(tmp_path, "one")
    couch.play(open_level(str(tmp_path / "one.tmx")))
    finish(couch, "Quit")
    couch.leave()
    assert {path.name: path.read_text() for path in saves.iterdir()} == {"slot1.json": "{"}


def test_left_alone_the_title_shows_bots_and_any_press_brings_it_back_choosing_nothing(game, monkeypatch, user_folder):
    monkeypatch.setattr(title, "IDLE_AFTER", 0.2)
    game.wait_for(AppState.DEMO)
    game.run(30)
    assert game.screen.run.session.frame.duck(DUSTIN).x > 60
    game.type(pygame.K_SPACE)
    assert game.state is AppState.TITLE
    assert not user_folder.exists()


def opened(folder):
    notices = []
    with ThreadPoolExecutor(1) as writer:
        return open_slots(folder, writer, notices)[0], notices


GOOD = b'{"format": 1, "ticks": 7}'


@pytest.mark.parametrize("damage", [b"", GOOD[:-3], b"\0" * 99, b"\xff", b"[]", b"{}", b'{"format": 1, "ticks": -1}'])
def test_a_damaged_save_is_set_aside_with_a_message_and_its_backup_is_used(tmp_path, damage):
    for count in (1, 2):
        (tmp_path / "slot1.json").write_bytes(damage)
        (tmp_path / "slot1.backup.json").write_bytes(GOOD)
        slot, [(_, text)] = opened(tmp_path)
        assert (slot.saved_game.ticks, (tmp_path / f"slot1.damaged-{count}.json").read_bytes()) == (7, damage)
        assert f"slot1.damaged-{count}.json" in text
    assert opened(tmp_path)[1] == []


@pytest.mark.parametrize("backup", [GOOD, b"{"])
def test_a_newer_save_is_reported_and_kept_and_its_slot_is_shut(couch, user_folder, backup):
    files = {"slot1.json": b'{"format": %d, "ticks": "many"}' % (FORMAT + 1), "slot1.backup.json": backup}
    (saves := user_folder / "saves").mkdir(parents=True)
    for name, data in files.items():
        (saves / name).write_bytes(data)
    couch.app.flow.title()
    couch.wait_for(AppState.NOTICE)
    couch.choose("OK")
    couch.choose("Saved games")
    couch.type(pygame.K_SPACE, pygame.K_e)
    assert couch.state is AppState.SLOTS
    assert {path.name: path.read_bytes() for path in saves.glob("*.json")} == files


@settings(max_examples=60)
@given(st.data())
def test_no_damage_to_a_save_gets_past_as_an_exception_or_loses_the_file(tmp_path_factory, data):
    folder, sample = tmp_path_factory.mktemp("saves"), (SAMPLES / "slot1.json").read_bytes()
    at = data.draw(st.integers(0, 900))
    damaged = sample[:at] + data.draw(st.binary(max_size=4)) + sample[at + data.draw(st.integers(0, 9)) :]
    (folder / "slot1.json").write_bytes(damaged)
    slot, notices = opened(folder)
    assert bool(slot.saved_game) != bool(notices)
    assert damaged in [path.read_bytes() for path in folder.iterdir()]


SAVING_FOR_EVER = """
import itertools, pathlib, sys
from concurrent.futures import ThreadPoolExecutor
from game.app.saves.save_game import SaveGame
from game.app.saves.slots import open_slots
writer = ThreadPoolExecutor(1)
slot = open_slots(pathlib.Path(sys.argv[1]), writer, [])[0]
for ticks in itertools.count(slot.saved_game.ticks + 1 if slot.saved_game else 1):
    slot.save(SaveGame(ticks=ticks, latest="x" * 2_000_000))
    writer.submit(int).result()
    print(ticks, flush=True)
"""


@pytest.mark.slow
def test_a_process_killed_while_it_saves_leaves_the_last_save_or_the_next(tmp_path):
    chance, environment = random.Random(0), os.environ | {"PYTHONPATH": str(ROOT)}
    for _ in range(6):
        command = [sys.executable, "-c", SAVING_FOR_EVER, str(tmp_path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            first = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.04))
            process.kill()
            saved = int((first + process.stdout.read()).split()[-1])
        slot, notices = opened(tmp_path)
        assert notices == []
        assert slot.saved_game in [SaveGame(ticks=ticks, latest="x" * 2_000_000) for ticks in (saved, saved + 1)]


@pytest.mark.preloads
@pytest.mark.slow
def test_a_chapter_s_sprites_are_let_go_before_the_next_is_loaded(game):
    begin(game)
    game.app.frame(0)
    atlases = [weakref.ref(stops.chunk_cache.atlas) for stops in game.screen.session.view.renderer._stops.values()]
    for loader in threading.enumerate():
        if loader.name == "sprites":
            loader.join()
    finish(game, "Next chapter")
    assert [atlas() for atlas in atlases] == [None]
