"""A crash, a sound device that goes away, and the soak that looks for more."""

import json
import random
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.app import crash
from game.app.navigation.states import AppState
from game.audio import sound
from game.content.maps.loading import chapters
from game.content.tables import load_tables
from game.input.device import Device
from game.sim.world import World
from game.tools.progress import ProgressReporter
from game.tools.soak import soak
from game.tools.soak.outcome import SoakOutcome
from game.tools.soak.run import SoakRun
from tests.support.paths import ROOT
from tests.support.tiny_campaign import begin, to_the_flag
from tests.support.tub import tub_from
from tests.support.videos import run


def crash_in_play(couch, monkeypatch):
    def broken(*_):
        raise ZeroDivisionError("too much soap")

    monkeypatch.setattr(crash, "App", lambda driver: couch.app)
    with monkeypatch.context() as patch, pytest.raises(crash.CrashError) as error:
        patch.setattr(World, "step", broken)
        patch.setattr(couch.app, "close", couch.app.flow.close)
        with crash.guarded_app():
            couch.run(3)
    return str(error.value)


def test_a_crash_keeps_the_save_and_says_where_its_report_and_recording_are(game, user_folder, monkeypatch):
    begin(game)
    to_the_flag(game)
    game.run(30)
    game.context.writer.submit(int).result()
    saved = (user_folder / "saves" / "slot1.json").read_bytes()
    message = crash_in_play(game, monkeypatch)
    game.context.writer.submit(int).result()
    [folder] = (user_folder / "crashes").iterdir()
    assert str(folder) in message
    assert "too much soap" in (folder / "report.txt").read_text()
    assert (user_folder / "saves" / "slot1.json").read_bytes() == saved
    assert run("replay", folder / "last-moments.duckrec", "--verify") == 0


def test_a_report_that_cannot_be_written_goes_to_standard_error(couch, user_folder, monkeypatch, capsys):
    user_folder.write_text("a file, where the folder should be")
    couch.play(tub_from("1 . 2").world.level)
    assert "cannot be written" in crash_in_play(couch, monkeypatch)
    assert "too much soap" in capsys.readouterr().err


def unplug_the_speakers(couch):
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    couch.run(2)


def test_when_the_sound_device_goes_another_takes_over_unasked(couch):
    couch.play(tub_from("1 . 2").world.level)
    unplug_the_speakers(couch)
    assert couch.state is AppState.PLAYING
    couch.until(pygame.mixer.get_busy)


def no_card():
    raise pygame.error("no such device")


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_game_begun_with_no_sound_device_has_sound_once_there_is_one(request, monkeypatch, is_announced):
    with monkeypatch.context() as patch:
        patch.setattr(sound, "SoundCard", no_card)
        couch = request.getfixturevalue("couch")
        couch.play(tub_from("1 . 2").world.level)
        assert not pygame.mixer.get_init()
    couch.run(5)
    assert not pygame.mixer.get_init()
    if is_announced:
        pygame.event.post(pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0))
    else:
        couch.type(pygame.K_ESCAPE)
        couch.choose("Resume")
    couch.until(lambda: pygame.mixer.get_init() and pygame.mixer.get_busy())


def test_with_no_other_it_is_said_once_and_play_goes_on_until_a_pause_finds_one(couch, monkeypatch, capsys):
    couch.play(tub_from("1 . . . . . 2").world.level)
    with monkeypatch.context() as patch:
        patch.setattr(sound, "SoundCard", no_card)
        unplug_the_speakers(couch)
        assert couch.state is AppState.NOTICE
        couch.choose("OK")
        couch.key(pygame.K_d)
        assert couch.movers() and not pygame.mixer.get_init()
    couch.type(pygame.K_ESCAPE, pygame.K_ESCAPE)
    couch.until(pygame.mixer.get_busy)
    assert capsys.readouterr().err.count("goes on without it") == 1


@pytest.mark.slow
def test_a_short_soak_goes_through_every_chapter_and_finds_nothing(user_folder):
    command = [sys.executable, "main.py", "soak", "--ticks", str(500 * len(chapters())), "--turn", "500", "--json"]
    result = subprocess.run([*command, "--seed", "1"], cwd=ROOT, capture_output=True, text=True, check=False)
    outcome = json.loads(result.stdout)
    assert (outcome["faults"], result.returncode) == ([], 0)
    assert set(chapters()) <= set(outcome["ticks"])
    assert {"the Shelf", "pack", *load_tables().games} <= set(outcome["ticks"])
    screens = {"TITLE", "PLAYING", "PAUSED", "STUDIO", "PHOTO", "WATCHING", "DRESSING_UP", "ALBUM"}
    assert screens <= set(outcome["screens"])
    assert outcome["happenings"]["scene"]
    assert not user_folder.exists()


@pytest.mark.slow
def test_the_soak_notices_a_button_that_sticks(monkeypatch):
    monkeypatch.setattr(Device, "release", lambda *_: None)
    assert any("is stuck" in fault for fault in soak(250, 0, 200, ProgressReporter(quiet=True)).faults)


@pytest.mark.parametrize(("step", "faults"), [(0, 0), (30, 1)])
@pytest.mark.slow
def test_the_soak_notices_memory_that_grows_lap_after_lap(step, faults):
    outcome = SoakOutcome(peak_mb=[300, 400, *(420 + step * lap for lap in range(8))])
    outcome.judge_memory()
    assert len(outcome.faults) == faults


def test_two_threads_may_be_the_first_to_paint_at_once():
    program = """
import sys, threading, pygame
from concurrent.futures import ThreadPoolExecutor
from game.gfx.pixels import alpha_of
sys.setswitchinterval(1e-6)
together = threading.Barrier(8)
def paint(image):
    together.wait()
    return alpha_of(image).shape
print(set(ThreadPoolExecutor(8).map(paint, [pygame.Surface((3, 2), pygame.SRCALPHA) for _ in range(8)])))
"""
    result = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.stdout.endswith("{(2, 3)}\n"), result.stderr


def test_the_soak_can_back_out_of_its_own_journey_to_the_saved_games(couch):
    with closing(SoakRun(couch.app, random.Random(0), SoakOutcome())) as sitting:
        couch.app.flow.front_end.chapters(sitting.slot_with_every_chapter())
        couch.type(pygame.K_ESCAPE)
    assert couch.state is AppState.SLOTS


def test_a_pad_may_be_unplugged_just_after_a_press_that_another_then_makes(couch):
    couch.app.flow.title()
    first, second = couch.plug(), couch.plug()
    first.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN, True)
    couch.run()
    first.unplug()
    couch.run()
    second.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN, True)
    couch.run()
    assert couch.screen.menu.selected == 2
