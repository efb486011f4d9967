"""Bots take up a save file."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli import main
from tests.support.paths import TESTS

SAVES = TESTS / "samples" / "release-0.1" / "saves"


@pytest.mark.slow
def test_bots_finish_the_chapter_of_a_save_and_leave_the_file_as_it_was(tmp_path, capfd):
    save = Path(shutil.copy(SAVES / "cove.json", tmp_path))
    assert main(["autoplay", "--from", str(save), "--json"]) == 0
    (result,) = json.loads(capfd.readouterr().out)["levels"]
    assert (result["level"], result["completed"]) == ("cove", True)
    assert save.read_bytes() == (SAVES / "cove.json").read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"", "is damaged"),
        (b"\xff\xfe", "is damaged"),
        (b'{"format": 1, "chapters": {"cove": {"bookm', "is damaged"),
        (b'{"format": 1, "volume": 3}', "holds no chapter"),
        (b'{"format": 99}', "newer version"),
        (b'{"format": 1, "chapters": {"cove": {"bookmark": {"tick": 3}}}}', "chapters.cove.bookmark"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause_and_kept(tmp_path, capfd, content, cause):
    save = tmp_path / "slot1.json"
    if content is not None:
        save.write_bytes(content)
    assert main(["autoplay", "--from", str(save)]) == 1
    printed = capfd.readouterr()
    assert (printed.out, "slot1.json" in printed.err, cause in printed.err) == ("", True, True)
    assert content is None or save.read_bytes() == content


def test_a_save_and_a_level_together_are_bad_usage():
    with pytest.raises(SystemExit, match="2"):
        main(["autoplay", "cove", "--from", str(SAVES / "cove.json")])
