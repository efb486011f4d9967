"""Two copies of the game cannot harm one save."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pygame
import pytest

from game.app.navigation.states import AppState
from game.app.saves.save_game import SaveGame
from game.app.saves.slots import open_slots
from tests.support.paths import ROOT
from tests.support.tiny_campaign import begin, leave, on_disk, to_the_flag

PLAYING_FOR_EVER = """
import pathlib, sys
from concurrent.futures import ThreadPoolExecutor
from game.app.saves.save_game import SaveGame
from game.app.saves.slots import open_slots
writer = ThreadPoolExecutor(1)
slot = open_slots(pathlib.Path(sys.argv[1]), writer, [])[0]
slot.save(SaveGame(ticks=18_484))
writer.submit(print, "saved", flush=True)
input()
"""


@contextmanager
def other_copy(user_folder):
    """It saves in slot 1, stays in it, and is killed at the end."""
    command, pipe = [sys.executable, "-c", PLAYING_FOR_EVER, str(user_folder / "saves")], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT) as process:
        try:
            assert process.stdout.readline().strip() == b"saved"
            yield
        finally:
            process.kill()


def seen_by_another(user_folder):
    with ThreadPoolExecutor(1) as writer:
        return open_slots(user_folder / "saves", writer, [])[0]


def is_told(couch, capsys, words):
    couch.wait_for(AppState.NOTICE)
    couch.choose("OK")
    return words in capsys.readouterr().err


def test_a_second_copy_is_told_and_once_the_first_has_gone_plays_on_from_its_save(game, user_folder, capsys):
    with other_copy(user_folder):
        game.choose("Play")
        assert is_told(game, capsys, "Another copy of the game has it open")
        assert game.state is AppState.TITLE
    begin(game)
    to_the_flag(game)
    assert on_disk(game, user_folder)["ticks"] > 18_484


def test_a_slot_is_locked_while_it_is_played_and_free_at_the_title(game, user_folder):
    begin(game)
    on_disk(game, user_folder)
    other = seen_by_another(user_folder)
    assert (other.is_in_use, other.claim()) == (True, False)
    to_the_flag(game)
    leave(game)
    ticks = on_disk(game, user_folder)["ticks"]
    other.refresh()
    assert (other.is_in_use, other.saved_game.ticks) == (False, ticks)


def test_a_slot_is_not_erased_while_in_use_nor_with_progress_that_was_never_shown(game, user_folder, capsys):
    begin(game)
    leave(game)
    on_disk(game, user_folder)
    game.choose("Saved games")
    game.type(pygame.K_e)
    with other_copy(user_folder):
        game.choose("Erase")
        assert is_told(game, capsys, "has it open")
    assert on_disk(game, user_folder)["ticks"] == 18_484

    with ThreadPoolExecutor(1) as writer:
        slot = open_slots(user_folder / "saves", writer, notices := [])[0]
        slot.path.write_text('{"format": 1, "ticks": 30000}')
        slot.erase()
    assert (slot.path.exists(), slot.saved_game.ticks, notices[0][0]) == (True, 30_000, "Saved game 1 was not erased")


@pytest.mark.parametrize("is_claimed", [True, False])
def test_a_save_that_something_else_has_put_there_is_kept_and_so_is_the_game_in_play(tmp_path, is_claimed):
    theirs = '{"format": 1, "ticks": 18484}'
    with ThreadPoolExecutor(1) as writer:
        slot = open_slots(tmp_path, writer, notices := [])[0]
        if is_claimed:
            slot.claim()
        slot.path.write_text(theirs)
        for ticks in (60, 70):
            slot.save(SaveGame(ticks=ticks))
        slot.release()
    [(_, text)] = notices
    assert (slot.path.read_text(), "slot1.unsaved.json" in text) == (theirs, True)
    assert json.loads((tmp_path / "slot1.unsaved.json").read_text())["ticks"] == 70
