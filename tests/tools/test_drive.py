"""The drive command: scripts play the real program."""

import io
import json
import math
import random
import re
import socket
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.app.settings import SettingsFile
from game.cli import main
from game.core.command import Player
from game.tools.drive import playback
from game.tools.drive.steering import StickTarget
from game.tools.drive.steps import LONGEST_LINE, StepError, parse_turn, turns_in
from game.view.view_options import SplitLayout
from game.view.world_renderer import WorldRenderer
from tests.support.bubbles import aloft
from tests.support.paths import ROOT
from tests.support.tub import a, map_from

POND = """
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . 1 . . . . . . . . . . .
    . . . . . . # . . . . G G .
    . . . . . . # . . . . G G .
    . . 2 . . . # . . . . . . .
    . . . . . . # . . . . . . .
"""


@pytest.fixture
def pond(tmp_path):
    (tmp_path / "pond.tmx").write_text(map_from(POND, G=a("goal"))[0])
    return ["--", "play", str(tmp_path / "pond.tmx")]


@pytest.fixture
def drive(monkeypatch, capfd):
    def drive(script, *arguments, status=0):
        data = script.encode() if isinstance(script, str) else script
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(["drive", "--size", "640x360", *map(str, arguments)]) == status
        out, drive.err = capfd.readouterr()
        return [json.loads(line) for line in out.splitlines()]

    monkeypatch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "")  # so that it is undone afterwards
    return drive


def place(answer, player):
    duck = answer["ducks"][player - 1]
    return duck["x"], duck["y"]


def save_settings(folder, changes):
    file = SettingsFile(folder)
    file.settings = file.settings.changed(changes)
    file.save()


def pixels(path):
    return pygame.surfarray.array3d(pygame.image.load(path)).astype(int)


def test_the_manuals_script_goes_from_the_splash_into_the_cove_and_the_end_of_input_saves(drive, user_folder):
    manual = (ROOT / "docs/drive.md").read_text(encoding="utf-8")
    answers = drive(textwrap.dedent(re.search(r"first chapter:\n\n(.*?)\n\n", manual, re.DOTALL)[1]))
    assert [answer["screen"] for answer in answers[:4]] == ["TITLE", "DUCK_SELECT", "TALKING", "PLAYING"]
    assert "ducks" not in answers[0] and "picture" not in answers[0]
    assert answers[-1]["level"] == "cove" and place(answers[4], 2)[0] > place(answers[3], 2)[0] + 50
    assert "cove" in json.loads((user_folder / "saves/slot1.json").read_text())["chapters"]


@pytest.mark.slow
def test_each_turn_is_answered_before_the_next_is_written(pond):
    command = [sys.executable, ROOT / "main.py", "drive", "--size", "320x180", *pond]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        for turn, seconds in ((b"1\n", 1), (b"look\r\n", 1), (b"0.5 1=e\n", 1.5)):
            game.stdin.write(turn)
            assert json.loads(game.stdout.readline())["time"] == seconds
        assert (game.communicate()[0], game.returncode) == (b"", 0)


def test_a_script_plays_the_same_every_time_with_or_without_pictures(drive, pond, tmp_path):
    script = "0.5 1=e+A 2=RT+aim(300,100)\n1 1=to(200,250)\n0.1 2=START; 0.1\n"
    first, second = (drive(script, "--shots", tmp_path / name, *pond) for name in "ab")
    assert (
        [it["ducks"] for it in first] == [it["ducks"] for it in second] == [it["ducks"] for it in drive(script, *pond)]
    )
    assert [Path(it["picture"]).read_bytes() for it in first] == [Path(it["picture"]).read_bytes() for it in second]


@pytest.mark.slow
def test_pictures_are_as_if_every_frame_were_drawn(drive, pond, tmp_path, monkeypatch):
    script = "1 1=e+RT 2=n\n0.6 1=w; 0.1 1=START; 0.5\n0.1 1=B; 0.5\nbots 20\n"
    sparing = drive(script, "--shots", tmp_path / "a", *pond)
    real_tick = playback.Playback._tick
    monkeypatch.setattr(playback.Playback, "_tick", lambda self, _: real_tick(self, playback.DRAW_EVERY))
    for one, other in zip(sparing, drive(script, "--shots", tmp_path / "b", *pond), strict=True):
        assert np.abs(pixels(one["picture"]) - pixels(other["picture"])).mean() < 0.5


@pytest.mark.parametrize("halves", SplitLayout)
def test_a_duck_goes_to_what_a_pixel_showed_in_whichever_half_it_lies(
    drive, tmp_path, user_folder, monkeypatch, halves
):
    save_settings(user_folder, {"viewing.halves": halves})
    rows = [["."] * 16 for _ in range(14)]
    rows[6][6], rows[8][8] = "1", "2"
    (tmp_path / "open.tmx").write_text(map_from("\n".join(map(" ".join, rows)))[0])
    level = "--", "play", tmp_path / "open.tmx"
    renderers, draw = [], WorldRenderer.draw
    monkeypatch.setattr(
        WorldRenderer, "draw", lambda renderer, *rest: (renderers.append(renderer), draw(renderer, *rest))
    )
    (before,) = drive("2\n", "--shots", tmp_path, *level)
    assert renderers[-1].is_merged == (halves is SplitLayout.MELTING)
    for x, y in {renderers[-1].to_screen(half, *place(before, 2), 0) for half in Player}:  # where Darlene is drawn
        _, after = drive(f"2\n1 2=s; 2 1=to({x:.0f},{y:.0f})\n", *level)
        assert math.dist(place(after, 1), place(before, 2)) < 20


def test_steering_is_blind_and_stops_at_a_wall(drive, pond):
    (answer,) = drive("4 2=to(639,260)\n", *pond)
    assert 330 < place(answer, 2)[0] < 6 * 64


def test_bots_finish_a_level_and_the_recording_replays(drive, pond, tmp_path):
    (played,) = drive("bots 600\n", *pond, "--record", tmp_path / "run.duckrec")
    assert played["screen"] == "RESULTS" and played["time"] < 30
    assert main(["replay", str(tmp_path / "run.duckrec"), "--verify"]) == 0


def test_a_replay_can_be_driven(drive, pond, tmp_path):
    (played,) = drive("1 1=e\n", *pond, "--record", tmp_path / "run.duckrec")
    watched, left = drive("2\nstrip 2 1=B\n1\n", "--shots", tmp_path, "--", "replay", tmp_path / "run.duckrec")
    assert (watched["screen"], watched["ducks"], left["screen"]) == ("REPLAYING", played["ducks"], "CLOSED")


def test_each_spoken_line_is_told_once(drive):
    puddle = ROOT / "tests/samples/format-1/puddle.tmx"
    talk, later = drive("0.5 1=e; 0.1 1=Y; 0.2\n0.2\n", "--", "play", puddle)
    assert (talk["screen"], talk["said"], later["said"]) == ("TALKING", ["grandma: Shall I open the gate?"], [])


def test_pads_come_and_go_and_keys_play(drive, pond):
    answers = drive("unplug 2\n0.2 2=A; plug 2; 0.2\n1 2=e\n0.1 keys=ESCAPE\n", *pond)
    assert [answer["screen"] for answer in answers] == ["UNPLUGGED", "PLAYING", "PLAYING", "PAUSED"]
    assert place(answers[2], 2)[0] > place(answers[1], 2)[0] + 100


def test_a_bad_step_plays_nothing_of_its_turn_and_the_game_goes_on(drive, pond):
    first, bad, last = drive("0.5\n\n# on we go\n1 1=e; 1 1=strat\n0.5 1=e\n", *pond, status=1)
    assert bad["error"] == 'line 4: step "1 1=strat": control "STRAT" is unknown. Did you mean "START"?'
    assert drive.err == bad["error"] + "\n"
    assert (bad["time"], bad["ducks"]) == (first["time"], first["ducks"])
    assert "error" not in last and place(last, 1) > place(first, 1)


def test_a_route_that_the_bots_cannot_read_is_an_error_of_that_turn_alone(drive, pond, tmp_path):
    (tmp_path / "pond.route.toml").write_text("format = ")
    bad, good = drive("bots 1\n1\n", *pond, status=1)
    assert "pond.route.toml" in bad["error"] and "error" not in good


def test_the_picture_has_the_size_asked_for_whatever_the_options_say(drive, pond, tmp_path, user_folder):
    save_settings(user_folder, {"full_screen": True, "window": (960, 540)})
    (answer,) = drive("0.5\n", "--size", "1100x300", "--shots", tmp_path, *pond)
    assert pixels(answer["picture"]).shape[:2] == (1100, 300)


def test_pictures_replace_no_file_and_a_strip_shows_each_frame(drive, pond, tmp_path):
    (shots := tmp_path / "shots").mkdir()
    (shots / "002.jpg").write_text("mine")
    (answer,) = drive("look; strip 0.1 1=A\n", "--shots", shots, *pond)
    assert [Path(path).name for path in answer["pictures"]] == ["001.jpg", "003.jpg", "004.jpg"]
    assert (shots / "002.jpg").read_text() == "mine" and len(list(shots.iterdir())) == 4
    assert pixels(answer["picture"]).shape[:2] == (640, 360)
    assert pixels(shots / "003.jpg").shape[:2] == (3 * 324 - 4, 2 * 184 - 4)


def test_a_folder_that_cannot_be_written_is_refused_before_play(drive, pond, tmp_path):
    assert drive("1\n", "--shots", tmp_path / "pond.tmx", *pond, status=1) == []
    assert "pond.tmx" in drive.err


def test_the_title_opens_no_socket(drive, monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *arguments, **_: opened.append(arguments))
    asked, _ = drive("3; 0.1 1=DOWN; 0.1; 0.1 1=DOWN; 0.1; 0.1 1=A; 0.5\n0.1 1=A; 0.5\n")
    assert (asked["screen"], opened) == ("NOTICE", [])


@pytest.mark.parametrize("arguments", ["check", "drive", "replay a.duckrec --verify", "host --bot", "play"])
def test_a_command_with_no_window_is_bad_usage(drive, arguments):
    with pytest.raises(SystemExit, match="2"):
        drive("1\n", "--", *arguments.split())


def read(data):
    return [parse_turn(text) for _, text in turns_in(io.BytesIO(data))]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_script_as_people_save_it_reads_as_a_clean_one(end):
    untidy = [
        "\ufeff# caf\xe9; 1",
        " 1\t1 = TO( 10 , 20 ) + a  2=E * .4 ;; ",
        "  ",
        "LOOK;Bots\xa02 # then",
        "Unplug 1",
    ]
    assert read(end.join(untidy).encode()) == read(b"1 1=to(10,20)+A 2=e*0.4\nlook; bots 2\nunplug 1\n")


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        ("lok", 'Did you mean "look"'),
        ("1=A", "number of seconds"),
        ("-1", "number of seconds"),
        ("1e9", "number of seconds"),
        ("3601", "from 0 to 3600"),
        ("1 3=A", 'needs "1="'),
        ("1 1=A B", "Join controls"),
        ("1 1=A 1=B", "twice"),
        ("1 1=n+e", "two ways"),
        ("1 1=e*2", "from 0 to 1"),
        ("1 1=to(5)", "name a pixel"),
        ("plug 3", "plug 2"),
        ("strip", "seconds are missing"),
        ("bots 1 1=A", "both pads"),
    ],
)
def test_a_bad_step_is_explained(turn, cause):
    with pytest.raises(StepError, match=cause):
        parse_turn(turn)


@pytest.mark.parametrize(("data", "cause"), [("1".encode("utf-16"), "UTF-8"), (b" " * LONGEST_LINE + b"1;1", "limit")])
def test_a_line_that_cannot_be_read_is_explained(data, cause):
    with pytest.raises(StepError, match=cause):
        read(data)


def test_any_line_gives_steps_or_a_message():
    dice, outcomes = random.Random(1), set()
    pieces = [*"12 ;=+*(),.-e", "to(", "aim(", "around(", "A", "RT", "strip ", "bots ", "plug ", "look", "1 1=", "²"]
    for _ in range(5000):
        try:
            outcomes.add(bool(parse_turn("".join(dice.choices(pieces, k=dice.randrange(8))))))
        except StepError:
            outcomes.add("refused")
    assert outcomes == {True, False, "refused"}


def test_a_rider_aims_from_where_it_is_drawn():
    rider = aloft().darlene
    assert StickTarget(rider.x + 300, rider.y - rider.z).aim_stick(rider) == pytest.approx((1, 0))
