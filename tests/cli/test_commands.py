"""The commands, as a user runs them."""

import io
import json
import shutil
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from tests.support.paths import ROOT


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A designer's own folder, holding a map with no tileset, its dialogue and a script, all of format 1."""
    shutil.copytree(ROOT / "tests/samples/format-1", tmp_path / "my levels")
    monkeypatch.chdir(tmp_path / "my levels")
    return tmp_path / "my levels"


def run(capfd, *arguments):
    status = main(arguments)
    return status, *capfd.readouterr()


def test_simulate_plays_a_script_and_prints_only_the_log(folder, capfd):
    status, out, err = run(capfd, "simulate", "puddle.tmx", "--ticks", "250", "--inputs", "inputs.jsonl")
    log = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [entry["tick"] for entry in log if entry["event"] == "pose" and entry["player"] == 2] == list(range(250))
    for expected in (
        {"tick": 0, "event": "prompt", "player": 2, "name": "move"},
        {"tick": 30, "event": "line", "speaker": "grandma", "text": "Shall I open the gate?"},
        {"tick": 30, "event": "bubble", "player": 1, "npc": "grandma", "shown": False},
        {"tick": 40, "event": "state", "player": 2, "state": "JUMPING"},
        {"tick": 70, "event": "spray", "player": 2, "on": False},
        {"tick": 240, "event": "quest", "text": "Find the duckling"},
    ):
        assert expected in log


def test_a_script_as_windows_saves_it_gives_the_same_log(folder, capfd):
    lines = (folder / "inputs.jsonl").read_text().replace('"jump"', '" Jump"').splitlines()
    (folder / "saved.jsonl").write_bytes(("\ufeff" + " \r\n\r\n".join(reversed(lines))).encode())
    clean, saved = (
        run(capfd, "simulate", "puddle.tmx", "--ticks", "90", "--inputs", f) for f in ("inputs.jsonl", "saved.jsonl")
    )
    assert saved == clean


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"tick": 1, "player": 1', "is not JSON"),
        ('{"tick": 1, "player": 3}', "player"),
        ('{"player": 1}', "tick"),
        ('{"tick": -1, "player": 1}', "tick"),
        ('{"tick": 1, "player": 1, "move": [NaN, 0]}', "move"),
        ('{"tick": 1, "player": 1, "hold": ["jmp"]}', 'Did you mean "jump"?'),
        ('{"tick": 1, "player": 1, "mvoe": [1, 0]}', 'Did you mean "move"?'),
        ("[]", "object"),
    ],
)
def test_a_broken_script_gets_one_message_with_its_line(folder, capfd, line, message):
    (folder / "bad.jsonl").write_text('{"tick": 0, "player": 1}\n' + line)
    status, out, err = run(capfd, "simulate", "puddle.tmx", "--ticks", "9", "--inputs", "bad.jsonl")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("bad.jsonl: line 2: ")
    assert message in err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["play", "gone.tmx"], "gone.tmx: cannot be read"),
        (["play", "coev"], 'Did you mean "cove"?'),
        (["play", "puddle.tmx", "--at", "granma"], 'Did you mean "grandma"?'),
        (["autoplay", "grandma.toml"], "grandma.toml: is not a Tiled map"),
        (["autoplay", "puddle.tmx", "--log", "no/such/log"], "cannot be written"),
        (["simulate", "puddle.tmx", "--ticks", "1", "--inputs", "gone.jsonl"], "gone.jsonl: cannot be read"),
        (["shot", "puddle.tmx", "--time", "0", "--size", "320x180", "-o", "no/such.png"], "cannot be written"),
    ],
)
def test_a_missing_file_gets_one_message_and_status_1(folder, capfd, arguments, named):
    status, out, err = run(capfd, *arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert named in err


@pytest.mark.parametrize(
    "arguments",
    [
        ["fly"],
        ["simulate", "cove"],
        ["simulate", "cove", "--ticks", "-1"],
        ["play", "cove", "--set", "met"],
        ["shot", "cove", "--size", "0x0", "-o", "x.png"],
    ],
)
def test_bad_usage_is_status_2(arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2


def test_a_route_that_names_nothing_on_the_map_is_refused(folder, capfd):
    (folder / "puddle.route.toml").write_text('[[leg]]\nboth = [{ do = "go", at = "gaet" }]')
    assert run(capfd, "autoplay", "puddle.tmx") == (
        1,
        "",
        'puddle.route.toml: leg 1: object "gaet" is unknown. Did you mean "gate"?\n',
    )


@pytest.mark.slow
def test_bots_finish_a_plain_map_and_an_unfinished_run_is_status_1(folder, capfd):
    status, out, _ = run(capfd, "autoplay", "puddle.tmx", "--json")
    assert (status, json.loads(out)["levels"][0]["completed"]) == (0, True)
    (folder / "puddle.route.toml").write_text('[[leg]]\nboth = [{ do = "use", at = "grandma" }]')
    status, out, _ = run(capfd, "autoplay", "puddle.tmx", "--json")
    assert (status, json.loads(out)["levels"][0]["completed"]) == (1, False)


def duckies(*arguments):
    return subprocess.Popen([sys.executable, ROOT / "main.py", *arguments], stdout=subprocess.PIPE, text=True)


@pytest.mark.slow
def test_shot_draws_a_plain_map_at_the_size_asked_for(folder):
    with duckies("shot", "puddle.tmx", "--time", "1", "--size", "1280x720", "-o", "still.png") as process:
        assert (process.communicate()[0], process.returncode) == ("", 0)
    still = pygame.image.load(folder / "still.png")
    assert still.size == (1280, 720)
    assert len({tuple(still.get_at((x, y))) for x in range(0, 1280, 16) for y in range(0, 720, 16)}) > 500


@pytest.mark.slow
def test_autoplay_finishes_the_chapter_and_a_seed_gives_the_same_log_in_another_process(folder):
    for process in [duckies("autoplay", "cove", "--seed", "7", "--json", "--log", name) for name in ("a", "b")]:
        with process:
            (result,) = json.loads(process.communicate()[0])["levels"]
        assert (process.returncode, result["level"], result["completed"]) == (0, "cove", True)
    assert (folder / "a").read_bytes() == (folder / "b").read_bytes()
    log = [json.loads(line) for line in (folder / "a").read_text(encoding="utf-8").splitlines()]
    assert any(entry["event"] == "catch" and entry["caught"] for entry in log)
    assert any(entry["event"] == "boss_health" and entry["health"] == 0 for entry in log)
    assert {"tick": result["ticks"] - 1, "event": "level_complete", "level": "cove"} in log


def test_the_simulation_loads_without_pygame():
    probe = "import sys, game.sim.world, game.bots.pair; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=ROOT, check=False).returncode == 0


def test_a_letter_that_the_pipes_code_page_lacks_is_printed_as_an_escape(folder, monkeypatch):
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert main(["check", "Ł♪é.tmx"]) == 1
    assert pipe.buffer.getvalue().decode("cp1252").startswith(r"\u0141\u266aé.tmx")
