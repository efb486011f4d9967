"""`shot` and `video`, and cut lists, with what they write opened again."""

import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pygame
import pytest
import soundfile

from tests.support.paths import ROOT

pytest.importorskip("av", exc_type=ImportError)

import av

from game.content.files import ContentError
from game.content.maps.loading import chapters
from game.core.command import AT_REST, Command, ticks
from game.recording.cut_list import read_cut_list
from game.recording.film import Clip, Film, Key, Style
from game.recording.markers import named
from game.recording.reader import Recording
from game.sim.registry import open_level
from game.tools.progress import ProgressReporter
from game.tools.video.cutting import film_of
from game.tools.video.jobs import TRAILER
from game.tools.video.soundtrack import soundtrack
from game.tools.video.sources import Sources
from tests.support.scenes import SHOW, theatre
from tests.support.tub import EAST, QUACK, a, tub_from
from tests.support.videos import pictures_in, record, run, sound_in

SAMPLES = ROOT / "tests/samples/format-1"
SMALL = "--size", "320x180"
QUACKS = 90, 150


def paddle(frame):
    """Dustin sets off after a while. Darlene quacks, so that the Frames of QUACKS show it."""
    return Command.of(EAST) if frame.tick > 160 else AT_REST, Command.of(hold=QUACK * (frame.tick + 1 in QUACKS))


@pytest.fixture(scope="module")
def pond(tmp_path_factory):
    tub = tub_from("1 . . P . G\n2 . . . . .", P=a("plate", name="Big Plate", opens="G"), G=a("door"))
    return record(tmp_path_factory.mktemp("pond") / "pond.duckrec", tub.world, 300, paddle)


def shot(source, *options, folder):
    assert run("shot", source, *SMALL, *options, "-o", folder / "shot.png") == 0
    return pygame.surfarray.array3d(pygame.image.load(folder / "shot.png")).swapaxes(0, 1).astype(int)


def test_an_mp4_is_what_browsers_play_and_shows_what_a_shot_does(pond, tmp_path, capfd):
    path = tmp_path / "out.mp4"
    assert run("video", pond, "--start", 3, "--end", 3.5, *SMALL, "-o", path) == 0
    out, err = capfd.readouterr()
    assert not out and "100%" in err
    with av.open(str(path)) as video:
        picture, sound = video.streams.video[0], video.streams.audio[0]
        codec = picture.codec_context
        assert (codec.name, codec.pix_fmt, picture.average_rate, picture.frames) == ("h264", "yuv420p", 60, 30)
        assert (codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range) == (1, 1, 1, 1)
        assert (sound.codec_context.name, sound.duration * sound.time_base) == ("aac", 0.5)
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    off = pictures_in(path)[0] - shot(pond, "--time", 3, folder=tmp_path)
    assert np.abs(off).mean() < 9 and np.abs(off.mean(axis=(0, 1))).max() < 2.5


@pytest.mark.parametrize("name", ["out.mp4", "out.WebM"])
def test_a_sound_begins_on_the_frame_that_shows_its_cause(pond, tmp_path, name):
    options = "--start", 1, "--end", 2, "--fps", 3, "--no-music", *SMALL
    assert run("video", pond, *options, "-o", tmp_path / name) == 0
    loudness = np.abs(sound_in(tmp_path / name))
    assert np.argmax(loudness > loudness.max() / 3) / 48_000 == pytest.approx(0.5 + 0.01, abs=0.015)
    assert len(pictures_in(tmp_path / name)) == 3


def test_each_second_of_a_film_has_exactly_a_second_of_sound(pond):
    with Recording(pond) as recording:
        clips = Clip(recording, 0, 101, Style()), Clip(recording, 80, 79, Style(speed=0.3))
        assert sum(map(len, soundtrack(Film(clips), 0))) == 3 * 32_000


def test_music_can_be_left_out(pond):
    with Recording(pond) as recording:
        clips = (Clip(recording, 200, 30, Style(effects=0)),)
        assert np.abs(np.concatenate(list(soundtrack(Film(clips), 0)))).max() > 0.02
        assert not np.concatenate(list(soundtrack(Film(clips, "none"), 0))).any()


def test_a_gif_is_small_and_keeps_its_colours(pond, tmp_path):
    assert run("video", pond, "--start", 3, "--end", 3.4, "-o", tmp_path / "out.gif") == 0
    pictures = pictures_in(tmp_path / "out.gif")
    assert (len(pictures), pictures[0].shape) == (6, (270, 480, 3))
    assert np.abs(pictures[0].mean(axis=(0, 1)) - shot(pond, "--time", 3, folder=tmp_path).mean(axis=(0, 1))).max() < 8


def test_each_option_gives_another_picture(pond, tmp_path):
    choices = [(), ("--no-hud",), ("--pads",), *(("--framing", name) for name in ("dustin", "darlene", "shared"))]
    wide = record(tmp_path / "wide.duckrec", tub_from("1 " + ". " * 40 + "2").world, 90)
    assert len({shot(wide, "--time", 1.5, *options, folder=tmp_path).tobytes() for options in choices}) == len(choices)
    assert shot(pond, "--upright", folder=tmp_path).shape == (320, 180, 3)


def test_a_shot_of_a_recording_outlives_its_level(tmp_path):
    folder, path = shutil.copytree(SAMPLES, tmp_path / "levels"), tmp_path / "run.duckrec"
    run("autoplay", folder / "puddle.tmx", "--record", path)
    from_the_level = shot(folder / "puddle.tmx", "--time", 1, folder=tmp_path)
    shutil.rmtree(folder)
    assert np.array_equal(shot(path, "--time", 1, folder=tmp_path), from_the_level)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_an_interrupted_export_leaves_the_old_file_and_nothing_else(pond, tmp_path, blow):
    (path := tmp_path / "out.mp4").write_text(earlier := "....ftyp, as every MP4 begins")
    program = "import signal, game.cli; signal.signal(2, signal.default_int_handler); exit(game.cli.main())"
    command = [sys.executable, "-c", program, "video", pond, *SMALL, "-o", path]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as export:
        assert "10%" in export.stderr.readline()
        export.send_signal(blow)
        assert "Traceback" not in export.stderr.read()
    assert (export.returncode, list(tmp_path.iterdir()), path.read_text()) == (128 + blow, [path], earlier)


def test_what_cannot_be_filmed_is_refused_in_a_line(pond, tmp_path, capfd):
    (tmp_path / "junk.duckrec").write_text("junk")
    for source, output, options, complaint in (
        (tmp_path / "junk.duckrec", "out.mp4", (), "junk.duckrec: is not a Duckies recording"),
        (tmp_path / "lost.duckrec", "out.mp4", (), "lost.duckrec: cannot be read"),
        (pond, "no/folder.mp4", (), "folder.mp4: cannot be written"),
        (pond, "out.mp4", ("--start", 9), "lasts 5.00 s"),
    ):
        assert run("video", source, *options, "-o", tmp_path / output) == 1
        assert complaint in capfd.readouterr().err
    for output, *options in (["out.avi"], ["out.mp4", "--size", "641x360"], ["out.mp4", "--start", 2, "--end", 1]):
        with pytest.raises(SystemExit, match="2"):
            run("video", pond, *options, "-o", tmp_path / output)
    assert [path.name for path in tmp_path.iterdir()] == ["junk.duckrec"]


@pytest.fixture
def cut(pond, tmp_path):
    """The Film of a cut list that lies beside pond.duckrec."""
    shutil.copy(pond, tmp_path)

    def cut_from(text):
        (tmp_path / "cut.toml").write_bytes(text.encode())
        return film_of(read_cut_list(tmp_path / "cut.toml"), Sources(stack, ProgressReporter(quiet=True)))

    with ExitStack() as stack:
        yield cut_from


CLIP = '[[clip]]\nsource = "pond.duckrec"\nlength = 0.5\n'


def test_a_clip_is_found_by_what_happens_in_it(cut):
    def start(at):
        return cut(f"{CLIP}at = {{ {at} }}\nstart = -0.5").clips[0].start + ticks(0.5)

    assert start('event = "quack"') == QUACKS[0]
    assert start('event = "quack", nth = 2') == start('event = "quack", player = 2, after = 2') == QUACKS[1]
    assert 160 < start('near = "big plate", reach = 100') < start('object = "Big Plate", state = "on"') < 240


def test_a_clip_is_found_by_the_scene_that_begins_it(cut, tmp_path):
    def east(frame):
        return Command.of(EAST), AT_REST

    clip = CLIP.replace("pond", "show")
    with Recording(record(tmp_path / "show.duckrec", theatre(*SHOW).world, 200, east)) as recording:
        begins = next(beat.position for beat in recording.beats(0) if beat.frame.cutscene)
    assert cut(f'{clip}at = {{ scene = "Scene" }}').clips[0].start == begins > 0
    with pytest.raises(ContentError, match="never happens"):
        cut(f'{clip}at = {{ scene = "encore" }}')


def test_a_cut_list_reads_the_same_however_it_was_saved(cut):
    tidy = cut(f'{CLIP}framing = "shared"\ncaption = "Hello"').clips[0].style
    assert cut(f'\ufeff{CLIP} Framing = " SHARED "\nCAPTION = "Hello " '.replace("\n", "\r\n")).clips[0].style == tidy


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("format = 2", "format: is 2"),
        ("", "has no clips"),
        (CLIP + "zom = 2", 'clip 1: field "zom" is unknown. Did you mean "zoom"'),
        (CLIP + CLIP + "speed = 0", "clip 2: Expected `float` >= 0.05 - at `speed`"),
        (CLIP + "start = 4.8", "would run from 4.80 s to 5.30 s"),
        (CLIP + 'at = { object = "big plaet" }', 'Did you mean "big plate"'),
        (CLIP + 'at = { event = "quack", nth = 3 }', "happens only 2 times"),
        (CLIP + 'focus = "nobody"', 'object "nobody" is unknown'),
        (CLIP + "keys = [{ time = 1, zoom = 1 }, { time = 1, zoom = 2 }]", "needs a later time"),
        (CLIP + '[music]\ntrack = "titel"', 'music: track "titel" is unknown'),
        (CLIP + '[music]\nfile = "cut.toml"', "cannot be read as sound"),
    ],
)
def test_a_fault_in_a_cut_list_is_named(cut, text, complaint):
    with pytest.raises(ContentError, match=r"cut\.toml") as error:
        cut(text)
    assert complaint in str(error.value)


def test_keys_ease_the_lens_and_ramp_the_speed():
    style = Style(keys=(Key(1, zoom=1, speed=1), Key(2, pan=(40, 0)), Key(3, zoom=2, speed=0.5, pan=(0, 80))))
    assert [style.zoom_at(time) for time in (0, 2, 9)] == [1, 1.5, 2]
    assert [style.pan_at(time) for time in (0, 2.5, 9)] == [(40, 0), (20, 40), (0, 80)]
    assert [style.played_by(time) for time in (1, 3, 5)] == [60, 150, 210]


def test_a_cut_list_is_filmed_with_its_fades_captions_slow_motion_and_music(cut, tmp_path):
    soundfile.write(tmp_path / "hum.wav", 0.2 * np.sin(np.arange(4410) * 2 * np.pi * 100 / 44_100), 44_100)
    cut("""
        size = [320, 180]
        fps = 4
        music = { file = "hum.wav" }
        defaults = { source = "pond.duckrec", hud = false, length = 1, start = 1.25 }
        clip = [{ fade_in = 0.5 }, { caption = "Hello, <b>tub</b>" }, { speed = 0.5 }, { logo = true, zoom = 1.5 }]
    """)
    assert run("video", tmp_path / "cut.toml", "-o", tmp_path / "out.mp4") == 0
    pictures, sound = pictures_in(tmp_path / "out.mp4"), sound_in(tmp_path / "out.mp4")
    assert len(pictures) == 16
    assert pictures[0].max() < 8 and pictures[1].mean() == pytest.approx(pictures[2].mean() / 2, rel=0.1)
    lettered = np.abs(pictures[7] - pictures[3]).mean(axis=(1, 2))
    assert lettered[150:165].mean() > 4 * lettered[:100].mean()
    assert np.abs(pictures[15] - pictures[3]).mean() > 20
    assert np.argmax(np.abs(np.fft.rfft(sound[: 4 * 48_000]))) == 4 * 100
    assert np.argmax(np.abs(sound[96_000:]) > 0.17) / 48_000 == pytest.approx(0.52, abs=0.04)


def test_the_trailer_is_45_seconds_of_every_chapter_and_names_only_what_is_there():
    clips = read_cut_list(TRAILER).clips
    levels = {
        name: open_level(str(TRAILER.parent / name) if "/" in name else name)
        for name in {clip.source for clip in clips}
    }
    assert set(levels) >= set(chapters())
    assert sum(ticks(clip.length) for clip in clips) == ticks(45)
    for clip in clips:
        for name in filter(None, (clip.focus, clip.at and clip.at.object, clip.at and clip.at.near)):
            assert named(levels[clip.source], name)
