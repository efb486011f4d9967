"""No command loses a file of the user's."""

import json
import os
import shutil
import socket
from contextlib import suppress
from pathlib import Path

import pygame
import pytest

from game.content.atomic_files import store_new
from game.content.files import ContentError
from game.recording.reader import Recording
from game.tools.files.output import Output, Streams, drafts, write_files
from game.tools.files.output_kinds import LOG, PICTURE, RECORDING
from tests.support.videos import run

SMALL = "--time 0 --size 320x180"
CUTS = '[music]\nfile = "tune.mp4"\n[[clip]]\nsource = "old.duckrec"\nlength = 0.1\n'


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    pytest.importorskip("av", exc_type=ImportError)
    folder = tmp_path_factory.mktemp("originals")
    assert run("new", folder / "pond.tmx") == 0
    run("autoplay", folder / "pond.tmx", "--record", folder / "old.duckrec", "--log", folder / "old.log")
    assert run("video", folder / "old.duckrec", "--end", 0.1, "--size", "320x180", "-o", folder / "tune.mp4") == 0
    (folder / "site").mkdir()
    for name, text in {
        "site/index.html": "<title>My site</title>",
        "script.jsonl": '{"tick": 30, "player": 1}\n',
        "notes.png": "not a picture",
        "notes.mp4": "not a video",
        "cuts.toml": CUTS,
    }.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def folder(originals, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(originals, tmp_path / "mine"))
    os.link("terrain.png", "twin.png")
    return tmp_path / "mine"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("autoplay pond.tmx --log pond.tmx", "is read by this command"),
        ("autoplay pond.tmx --log site/../pond-dylan.toml", "is read by this command"),
        ("autoplay pond.tmx --log pond.route.toml", "is read by this command"),
        ("autoplay pond.tmx --log script.jsonl", "is not a log"),
        ("autoplay pond.tmx --log old.duckrec", "is not a log"),
        ("autoplay pond.tmx --log site", "is a folder"),
        ("autoplay pond.tmx --log x --record site/../x", "is the same file as x"),
        ("autoplay pond.tmx --log x --record x/run.duckrec", "is a folder"),
        ("autoplay pond.tmx --record old.duckrec --log nodir/x", "cannot be written"),
        ("autoplay pond.tmx --record new/er/run.duckrec --log nodir/x", "cannot be written"),
        ("play pond.tmx --log old.log --record pond.tmx", "is read by this command"),
        ("play pond.tmx --log old.log --record script.jsonl", "is not a Duckies recording"),
        ("host pond.tmx --bot --port 0 --log terrain.tsx", "is read by this command"),
        ("host pond.tmx --bot --port 0 --log old.log --public 127.0.0.1:99999", "99999"),
        (f"shot pond.tmx {SMALL} -o pond-dylan.toml", "is not a PNG picture"),
        (f"shot pond.tmx {SMALL} -o notes.png", "is not a PNG picture"),
        (f"shot pond.tmx {SMALL} -o terrain.png", "is read by this command"),
        (f"shot pond.tmx {SMALL} -o twin.png", "is read by this command"),
        (f"shot cuts.toml {SMALL} -o old.duckrec", "is not a PNG picture"),
        ("video old.duckrec --end 0.1 --size 320x180 -o notes.mp4", "is not an MP4 video"),
        ("video cuts.toml --size 320x180 -o tune.mp4", "is read by this command"),
        ("report old.duckrec -o site", "is not a playtest report"),
        ("report old.duckrec -o old.log", "a file is where its folder should be"),
        ("report script.jsonl -o new/er", "no recording here"),
    ],
)
def test_a_command_that_is_refused_says_why_and_changes_nothing(folder, capfd, command, complaint):
    if command.startswith("host"):
        pytest.importorskip("aioquic.quic.connection", exc_type=ImportError)
    before = contents(folder)
    assert run(*command.split()) == 1
    assert complaint in capfd.readouterr().err
    assert contents(folder) == before


@pytest.mark.parametrize("command", ["new other.tmx", "kit ."])
def test_a_kit_that_cannot_be_written_whole_is_not_written_in_part(folder, command):
    shutil.rmtree("templates")
    Path("templates").write_text("in the way")
    Path("terrain.tsx").write_text("my work")
    before = contents(folder)
    assert run(*command.split()) == 1
    assert contents(folder) == before


def test_a_window_that_cannot_open_leaves_the_log_and_the_recording(folder, monkeypatch):
    def no_display(driver):
        raise ContentError("display", "", "there is none.")

    monkeypatch.setattr("game.app.crash.App", no_display)
    before = contents(folder)
    assert run("play", "pond.tmx", "--log", "old.log", "--record", "old.duckrec") == 1
    assert contents(folder) == before


def test_a_port_that_is_taken_leaves_the_log(folder):
    before = contents(folder)
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        assert run("host", "pond.tmx", "--bot", "--port", taken.getsockname()[1], "--log", "old.log") == 1
    assert contents(folder) == before


@pytest.mark.slow
def test_each_earlier_recording_is_kept_under_a_number_and_an_earlier_log_is_replaced(folder, capfd):
    for number in (1, 2):
        earlier = Path("old.duckrec").read_bytes()
        run("autoplay", "pond.tmx", "--seed", number, "--record", "old.duckrec", "--log", "old.log")
        assert capfd.readouterr().err == f"old.duckrec: the earlier file is kept as old-{number}.duckrec\n"
        assert Path(f"old-{number}.duckrec").read_bytes() == earlier != Path("old.duckrec").read_bytes()
    ticks = [json.loads(line)["tick"] for line in Path("old.log").read_text("utf-8").splitlines()]
    with Recording(Path("old.duckrec")) as recording:
        assert ticks == sorted(ticks) and ticks[-1] == recording.length - 2


@pytest.mark.parametrize(
    "command",
    [f"shot old.duckrec {SMALL} -o out.png", "report old.duckrec -o out"]
    + [f"video old.duckrec --end 0.05 --size 180x180 -o out.{suffix}" for suffix in ("mp4", "webm", "gif")],
)
def test_a_command_replaces_what_it_wrote_before(folder, command):
    assert [run(*command.split()) for _ in range(2)] == [0, 0]
    assert not list(folder.rglob(".*"))


def test_a_log_can_go_to_a_device(folder):
    assert run("autoplay", "pond.tmx", "--log", os.devnull) == run("autoplay", "pond.tmx")


def test_a_link_is_followed_both_to_refuse_and_to_write(folder):
    with suppress(OSError):
        Path("link.png").symlink_to("terrain.png")
    if not Path("link.png").is_symlink():  # Wine makes none, and raises nothing
        pytest.skip("this account cannot make links")
    assert run("shot", "pond.tmx", *SMALL.split(), "-o", "link.png") == 1
    assert run("shot", "old.duckrec", *SMALL.split(), "-o", "link.png") == 0
    assert Path("link.png").is_symlink() and pygame.image.load("terrain.png").size == (320, 180)


def test_a_file_that_appears_during_long_work_is_kept(tmp_path):
    with pytest.raises(ContentError, match="is not a PNG"), drafts([Output(tmp_path / "a.png", PICTURE)]):
        (tmp_path / "a.png").write_text("my work")
    assert contents(tmp_path) == {tmp_path / "a.png": b"my work"}


def test_when_one_stream_cannot_be_opened_the_others_are_put_back(folder):
    outputs = [Output(Path("old.duckrec"), RECORDING), Output(Path("old.log"), LOG), Output(Path("site/log"), LOG)]
    streams = Streams(outputs)
    shutil.rmtree("site")
    before = contents(folder)
    with pytest.raises(ContentError, match="cannot be written"):
        streams.file(outputs[0])
    assert contents(folder) == before


def test_of_several_files_none_is_written_if_one_is_refused(folder):
    before = contents(folder)
    with pytest.raises(ContentError, match=r"notes\.png"):
        write_files({Output(Path(name), PICTURE, makes_folder=True): b"" for name in ("new/1.png", "notes.png")})
    assert contents(folder) == before


def test_clips_of_the_same_second_are_all_kept(tmp_path):
    paths = [store_new(tmp_path / "clips/cove.duckrec", data) for data in (b"a", b"b", b"c")]
    assert [path.read_bytes() for path in paths] == [b"a", b"b", b"c"]
