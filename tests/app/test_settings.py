from pathlib import Path

import pytest

from game.app.settings import Settings, SettingsFile
from tests.support.paths import TESTS

SAMPLES = TESTS / "samples"


def test_options_are_there_next_time_and_no_draft_is_left(user_folder):
    file = SettingsFile(user_folder)
    file.settings = Settings(music=20, speed=70)
    file.save()
    assert SettingsFile(user_folder).settings == Settings(music=20, speed=70)
    assert [path.name for path in user_folder.glob("*.json")] == ["settings.json"]


def test_nothing_is_written_until_something_changes(user_folder):
    SettingsFile(user_folder).save()
    assert not user_folder.exists()


def test_a_file_of_format_1_still_opens(tmp_path):
    (tmp_path / "settings.json").write_bytes((SAMPLES / "settings-1.json").read_bytes())
    file = SettingsFile(tmp_path)
    still = {"dustin.habits.rumble": 0, "darlene.habits.rumble": 0}
    assert file.settings == Settings(music=30, effects=60, voices=90, full_screen=True).changed(still)
    assert not file.complaints


def test_a_file_of_format_2_still_opens_however_it_was_saved(tmp_path):
    text = (SAMPLES / "settings-2.json").read_text()
    typed = text.replace('"mouse 3"', '" Mouse\xa03 "').replace('"melting"', '" MELTING"').replace('"lift"', '"Lift "')
    for saved in (text.encode(), typed.replace("\n", "\r\n").encode("utf-8-sig")):
        (tmp_path / "settings.json").write_bytes(saved)
        file = SettingsFile(tmp_path)
        assert not file.complaints
        assert (file.settings.left_keys["jump"], file.settings.viewing.halves) == ("mouse 3", "melting")
        assert (file.settings.darlene.assists.lift, file.settings.dustin.habits.dead_zone) == (True, 35)


def test_keys_stored_when_crouch_was_on_shift_keep_their_meanings(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 2, "left_keys": {"quack": "P", "jump": "c", "spray": "9"}}')
    file = SettingsFile(tmp_path)
    assert not file.complaints
    assert file.settings.left_keys == {"quack": "p", "jump": "c", "spray": "9", "crouch": "left shift"}
    assert file.settings.right_keys == {"crouch": "right shift"}


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "is damaged"),
        (b'{"format": 1, "mus', "is damaged"),
        (b"\xff\xfe\x00", "is damaged"),
        (b"[]", "is damaged"),
        (b'{"format": 1, "music": 900}', "music"),
        (b'{"format": 2, "left_keys": {"jump": "k"}}', '"k" would do two things'),
        (b'{"format": 2, "left_keys": {"pause": "p"}}', "pause cannot be rebound"),
        (b'{"format": 2, "dustin": {"habits": {"buttons": {"jump": "elbow"}}}}', '"elbow" is not one of'),
        (b'{"format": 2, "pads": {"03": "a:q7"}}', '"q7" is no button'),
        (b'{"format": 4, "music": {"left": 1}}', "newer version"),
    ],
)
def test_a_file_that_cannot_be_used_is_reported_and_kept(tmp_path, content, complaint):
    path = tmp_path / "settings.json"
    path.write_bytes(content)
    file = SettingsFile(tmp_path)
    assert file.settings == Settings()
    file.settings = Settings(music=0)
    file.save()
    (message,) = file.complaints
    assert str(path) in message
    assert complaint in message
    assert path.read_bytes() == content


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path):
    (tmp_path / "home").write_text("a file where the folder should be")
    file = SettingsFile(tmp_path / "home")
    for music in (0, 10):
        file.settings = Settings(music=music)
        file.save()
    (message,) = file.complaints
    assert "cannot be written" in message


@pytest.mark.parametrize("held_for", ["replace", "read_text"])
def test_after_a_scanner_has_held_the_file_the_next_change_saves_everything(tmp_path, monkeypatch, held_for):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "settings.json").write_text('{"format": 2, "voices": 5}')
    with monkeypatch.context() as scanner:
        scanner.setattr(Path, held_for, refuse)
        file = SettingsFile(tmp_path)
        file.settings = file.settings.changed({"music": 10})
        file.save()
    file.settings = file.settings.changed({"effects": 20})
    file.save()
    assert (SettingsFile(tmp_path).settings, len(file.complaints)) == (Settings(voices=5, music=10, effects=20), 1)


def test_two_copies_of_the_game_keep_each_others_changes(tmp_path):
    first, second = SettingsFile(tmp_path), SettingsFile(tmp_path)
    for file, changes in (
        (first, {"music": 10, "dustin.habits.rumble": 0, "pads": {"01": "a:b0"}, "left_keys": {"jump": "z"}}),
        (second, {"speed": 50, "dustin.assists.lift": True, "pads": {"02": "a:b1"}, "right_keys": {"jump": "z"}}),
        (first, {"music": 20}),
    ):
        file.settings = file.settings.changed(changes)
        file.save()
    both = Settings(music=20, speed=50, pads={"01": "a:b0", "02": "a:b1"}, right_keys={"jump": "z"})
    assert SettingsFile(tmp_path).settings == both.changed({"dustin.habits.rumble": 0, "dustin.assists.lift": True})


def test_a_file_that_a_newer_version_has_written_meanwhile_is_kept(tmp_path):
    file = SettingsFile(tmp_path)
    file.path.write_text('{"format": 99}')
    file.settings = Settings(music=0)
    file.save()
    assert (file.path.read_text(), "newer version" in file.complaints[0]) == ('{"format": 99}', True)


def test_a_file_of_format_3_still_opens(tmp_path):
    (tmp_path / "settings.json").write_bytes((SAMPLES / "settings-3.json").read_bytes())
    file = SettingsFile(tmp_path)
    changes = {"dustin.habits.dead_zone": 35, "darlene.assists.lift": True, "left_keys": {"jump": "9"}}
    assert file.settings == Settings(music=25, speed=80, window=(1280, 720), language="en").changed(changes)
    assert not file.complaints
