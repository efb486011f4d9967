"""With none of the optional libraries, the game plays, and what needs one says so."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.app.loop import App
from game.app.navigation.states import AppState
from game.core.optional_features import FEATURES
from tests.support.paths import ROOT
from tests.support.tub import map_from
from tests.support.videos import run

LIBRARIES = {module.partition(".")[0] for feature in FEATURES for module in feature.modules}


@pytest.fixture
def bare(monkeypatch, tmp_path):
    for module in LIBRARIES.union(*(feature.modules for feature in FEATURES)):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.chdir(tmp_path)
    Path("pond.tmx").write_text(map_from("1 . 2")[0], encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("video pond.tmx -o pond.mp4", "Video needs the library av"),
        ("bench --only video", "Video needs the library av"),
        ("host --bot", "Online play needs the library cryptography"),
        ("join QUACK", "Online play needs the library cryptography"),
        ("dialogue edit talk.toml", "The editor needs the library dearpygui"),
    ],
)
def test_a_command_names_the_library_that_it_lacks(bare, capsys, command, complaint):
    assert run(*command.split()) == 1
    out, err = capsys.readouterr()
    assert not out and err.startswith(complaint) and err.count("\n") == 1
    assert os.listdir() == ["pond.tmx"]  # noqa: PTH208


def test_play_online_is_a_notice_over_the_title(bare, couch):
    couch.app.flow.title()
    couch.wait_for(AppState.TITLE)
    couch.choose("Play online")
    couch.wait_for(AppState.NOTICE)
    couch.choose("OK")
    assert couch.state is AppState.TITLE


def test_a_level_that_cannot_be_watched_is_still_played(bare, small_window, monkeypatch, capsys):
    ticks, play = [], App.run

    def play_briefly(app):
        def count(frame):
            ticks.append(frame.tick)
            if frame.tick == 3:
                pygame.event.post(pygame.Event(pygame.QUIT))

        app.flow.on_frame = count
        play(app)

    monkeypatch.setattr(App, "run", play_briefly)
    assert run("play", "pond.tmx", "--watch") == 0
    assert 3 in ticks and "--watch needs the library watchfiles" in capsys.readouterr().err


@pytest.mark.slow
def test_pictures_and_reports_need_none_of_them(bare, tmp_path):
    program = f"""
import sys
sys.modules.update(dict.fromkeys({LIBRARIES}))
import game.cli, game.tools.report.page, game.tools.soak
sys.exit(game.cli.main(sys.argv[1:]))
"""
    shot = ["shot", tmp_path / "pond.tmx", "--time", "0", "--size", "320x180", "-o", tmp_path / "pond.png"]
    subprocess.run([sys.executable, "-c", program, *shot], cwd=ROOT, check=True)
    assert pygame.image.load("pond.png").size == (320, 180)
