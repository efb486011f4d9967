"""Clips, the studio and photo mode, worked by one pad."""

import errno

import pygame
import pytest

from game.app.navigation.states import AppState
from game.app.studio import exporting
from game.app.studio.library import Entry
from game.app.studio.moments import Highlights
from game.cli import main
from game.core.command import AT_REST, Command, ticks
from game.recording.cut_list import read_cut_list
from game.recording.recorder import Recorder
from tests.support.tub import DUSTIN, EAST, WEST, tub_from

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")
START, BACK, LB = pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_LEFTSHOULDER
UP, LEFT, RIGHT = (getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{name}") for name in ("UP", "LEFT", "RIGHT"))
POND = "\n".join([". " * 16, ". 1 . 2" + " ." * 12, ". " * 16, ". " * 16])


@pytest.fixture
def clips(user_folder):
    (folder := user_folder / "clips").mkdir(parents=True)
    world = tub_from(POND).world
    with Recorder(folder / "swim.duckrec") as recorder:
        recorder.begin(world)
        for tick in range(ticks(12)):
            pads = Command.of(WEST if tick // 120 % 2 else EAST), AT_REST
            recorder.add(pads, (), world.step(pads))
    return folder


class Editor:
    def __init__(self, couch, folder):
        self.couch, self.folder, self.pad = couch, folder, couch.plug()
        couch.app.flow.title()
        couch.run()

    def tap(self, *buttons):
        self.couch.tap(self.pad, *buttons)

    def point(self, label):
        self.couch.point_out(self.pad, label)

    def choose(self, *labels):
        for label in labels:
            self.couch.app.screens.update(0.6)
            self.point(label)
            self.tap(A)

    def begin(self):
        self.choose("Clips", "swim", "Make a film")
        assert self.couch.state is AppState.STUDIO
        return self

    @property
    def film(self):
        (path,) = self.folder.glob("*.toml")
        return read_cut_list(path)


@pytest.fixture
def editor(couch, clips):
    return Editor(couch, clips)


@pytest.mark.parametrize(
    ("file", "title"),
    [
        ("cove-20260102-030405.duckrec", "Soap Dish Cove · 2026-01-02 03:04"),
        ("polo-20260102-030405-2.duckrec", "Spray Polo · 2026-01-02 03:04"),
        ("my-level-20260102-030405.duckrec", "my-level · 2026-01-02 03:04"),
        ("film-20260102-030405.toml", "2026-01-02 03:04"),
        ("best bits.duckrec", "best bits"),
    ],
)
def test_a_clip_with_no_name_is_listed_by_where_and_when_it_was_made(tmp_path, file, title):
    assert Entry(tmp_path / file, 0).title == title


def test_trimming_is_written_at_once_and_can_be_undone(editor):
    editor.begin().tap(RIGHT, RIGHT, UP, X, *[RIGHT] * 4, Y)
    assert [(clip.start, clip.length) for clip in editor.film.clips] == [(1.017, 2.0)]
    editor.tap(BACK)
    assert editor.film.clips[0].length == 4.983
    editor.tap(BACK, BACK, BACK)
    assert [(clip.start, clip.length) for clip in editor.film.clips] == [(0, 6)]


def test_slow_motion_begins_at_the_knob_and_keeps_the_out_point(editor):
    editor.begin().tap(*[RIGHT] * 4, START)
    editor.point("Speed from here")
    editor.tap(LEFT, LEFT, B)
    (clip,) = editor.film.clips
    assert [(key.time, key.speed) for key in clip.keys] == [(2, 1), (2.3, 0.3)]
    assert clip.played_by(clip.length) == pytest.approx(ticks(6), abs=1)


def test_a_camera_key_makes_a_move_from_the_start(editor):
    editor.begin().tap(RIGHT, RIGHT)
    editor.couch.screen._take_off()
    editor.pad.button(RIGHT, True)
    editor.couch.run(15)
    editor.pad.button(RIGHT, False)
    editor.tap(A)
    (clip,) = editor.film.clips
    assert clip.pan_at(0) == (0, 0) and 40 < clip.pan_at(0.5)[0] < clip.pan_at(1)[0]


def test_a_caption_is_typed_on_the_pad_and_a_film_opens_again(editor):
    editor.begin().tap(START)
    editor.choose("Caption")
    editor.tap(A, RIGHT, A, Y, A, X, A, START, B, B, B)
    assert editor.film.clips[0].caption == "Ab b" and editor.couch.state is AppState.TITLE
    editor.choose("Clips", f"Film: {Entry(editor.film.path, 0).title}", "Open in the studio")
    assert editor.couch.screen.clip.style.caption == "Ab b"


def test_a_cut_list_that_a_person_wrote_is_kept_when_the_studio_changes_it(editor):
    written = '# mine\n[[clip]]\nsource = "swim.duckrec"\nlength = 3\n'
    (editor.folder / "mine.toml").write_text(written)
    editor.choose("Clips", "Film: mine", "Open in the studio")
    editor.tap(RIGHT, X, RIGHT, X)
    assert [path.read_text() for path in editor.folder.glob("*.old")] == [written]
    assert editor.film.clips[0].start == 1


def test_the_preview_is_the_picture_that_is_exported(editor, tmp_path):
    editor.begin().tap(RIGHT, RIGHT, START)
    editor.choose("New clip from here")
    editor.tap(START)
    editor.choose("Comes in by")
    editor.tap(B, *[UP] * 15)
    editor.couch.run(15)
    preview = editor.couch.screen._picture.copy()
    film = editor.film.path
    editor.couch.leave()
    size = f"{preview.width}x{preview.height}"
    assert main(["shot", str(film), "--time", "6.25", "--size", size, "-o", str(tmp_path / "still.png")]) == 0
    ours, theirs = (
        pygame.surfarray.array3d(it).astype(int) for it in (preview, pygame.image.load(tmp_path / "still.png"))
    )
    # A seek starts spray and ripples afresh, so a few of those differ.
    assert (abs(ours - theirs).max(axis=2) > 40).mean() < 0.005


@pytest.mark.slow
def test_an_export_goes_to_the_videos_folder_and_a_cancelled_one_leaves_nothing(editor, user_folder):
    av = pytest.importorskip("av")
    editor.begin().tap(RIGHT, Y, START)
    editor.choose("Export", "A GIF to share", "Cancel")
    assert list((user_folder / "videos").iterdir()) == []
    editor.tap(START)
    editor.choose("Export", "A GIF to share")
    editor.couch.until(lambda: editor.couch.state is AppState.NOTICE, 90)
    (video,) = (user_folder / "videos").iterdir()
    assert str(video) in editor.couch.screen._text
    with av.open(str(video)) as opened:
        assert len(list(opened.decode(video=0))) == 8


def test_a_full_disk_is_said_plainly_and_the_film_is_saved_once_there_is_room(editor, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    editor.begin()
    with monkeypatch.context() as patch:
        patch.setattr("game.content.atomic_files.put_in_place", full)
        patch.setattr(exporting.tempfile, "mkdtemp", full)
        editor.tap(RIGHT, X, START)
        editor.choose("Export", "1080p video")
        assert "No space left" in editor.couch.screen._text
        editor.choose("OK")
    editor.tap(B)
    assert editor.film.clips[0].start == 0.5 and len(list(editor.folder.iterdir())) == 2


def test_a_clip_can_be_named_and_deleted_and_a_damaged_one_is_named_and_kept(editor):
    (editor.folder / "bad.duckrec").write_bytes(b"rubbish")
    editor.choose("Clips", "bad")
    assert [row.label for row in editor.couch.screen.menu.rows] == ["Name it", "Show the folder", "Delete"]
    editor.tap(B)
    editor.choose("swim", "Name it")
    editor.tap(A, START)
    editor.choose("A", "Delete", "Delete")
    assert [path.name for path in editor.folder.iterdir()] == ["bad.duckrec"]


@pytest.mark.slow
def test_photo_mode_poses_a_duck_and_saves_a_still_of_4k(couch, user_folder):
    pad = couch.plug()
    couch.play(tub_from(POND).world.level)
    couch.tap(pad, START)
    for label in ("Photos and clips", "Photo mode"):
        couch.choose(label)
    couch.run(2)
    plain = pygame.image.tobytes(couch.screen._picture, "RGB")
    couch.tap(pad, Y)
    assert pygame.image.tobytes(couch.screen._picture, "RGB") != plain
    couch.tap(pad, A)
    couch.until(lambda: couch.state is AppState.NOTICE, 90)
    (photo,) = (user_folder / "pictures").iterdir()
    assert pygame.image.load(photo).size == (3840, 2160)


def test_highlights_are_the_moments_around_what_happened(user_folder):
    tub, recorder = tub_from(POND), Recorder(None)
    highlights = Highlights(recorder.clip)
    recorder.begin(tub.world)
    plain_step = tub.step

    def step():
        plain_step()
        recorder.add(tuple(tub.pads.values()), (), tub.frame)
        highlights.see(tub.frame)

    tub.step = step
    tub.pound(DUSTIN)  # too soon: the seconds before it are of whatever was played last
    tub.wait(5 - tub.frame.tick / 60)
    assert not highlights
    tub.pound(DUSTIN)
    tub.wait(4)
    (clip,) = highlights.write("pond").clips
    assert clip.start < 5.5 < clip.start + clip.length and clip.length == 5


def test_a_logo_of_ones_own_and_a_zoom_show_in_a_still(clips, tmp_path):
    (logo := pygame.Surface((40, 20))).fill("red")
    pygame.image.save(logo, clips / "Logo.png")
    (clips / "card.toml").write_text('[[clip]]\nsource = "swim.duckrec"\nlength = 3\nlogo = "Logo.png"\nblur = true\n')
    still = ["--time", "2", "--size", "320x180", "-o", str(tmp_path / "still.png")]
    assert main(["shot", str(clips / "card.toml"), *still]) == 0
    assert pygame.image.load(tmp_path / "still.png").get_at((160, 90))[:3] == pytest.approx((255, 0, 0), abs=4)
    yellows = []
    for zoom in ("1", "2"):
        assert (
            main(["shot", str(clips / "swim.duckrec"), "--no-hud", "--zoom", zoom, "--framing", "dustin", *still]) == 0
        )
        yellows.append(
            pygame.mask.from_threshold(pygame.image.load(tmp_path / "still.png"), "gold", (50, 50, 70)).count()
        )
    assert yellows[1] > 2.5 * yellows[0] > 0
