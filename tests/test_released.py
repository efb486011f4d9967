"""Files that release 0.1 wrote. Every later release opens them whole."""

import json
import shutil
from dataclasses import replace

import pytest

from game.app.navigation.states import AppState
from game.bots.route import load_route
from game.cli import main
from game.recording.cut_list import read_cut_list
from game.recording.reader import Recording
from tests.support.paths import TESTS
from tests.support.tiny_campaign import begin

SAMPLES = TESTS / "samples" / "release-0.1"
DUCKLINGS_FOUND = {"cove": 6, "foam": 6, "blocks": 2, "boat": 3, "chase": 4, "drain": 3}


@pytest.mark.parametrize("chapter", DUCKLINGS_FOUND)
@pytest.mark.slow
def test_a_save_goes_on_from_the_middle_of_its_chapter_with_its_finds(couch, user_folder, chapter):
    (user_folder / "saves").mkdir(parents=True)
    shutil.copy(SAMPLES / "saves" / f"{chapter}.json", user_folder / "saves" / "slot1.json")
    couch.app.flow.title()
    begin(couch, "Continue")
    frame, level = couch.frames[-1], couch.screen.session.level
    spawn = next(placed for placed in level.objects.values() if placed.kind == "spawn")
    assert (couch.state, level.name) == (AppState.PLAYING, chapter)
    assert (frame.tally.ducklings, frame.tally.album) == (DUCKLINGS_FOUND[chapter], {"shark": 1})
    assert abs(frame.ducks[0].x - spawn.x) + abs(frame.ducks[0].y - spawn.y) > 1000


def test_a_recording_holds_every_chapter_to_its_end():
    with Recording(SAMPLES / "all-chapters.duckrec") as recording:
        endings = {recording.level(take).name: next(recording.beats(take.end - 1)).frame for take in recording.takes}
    assert list(endings) == list(DUCKLINGS_FOUND)
    assert [frame.tick for frame in endings.values()] == [16681, 14429, 13852, 14487, 15678, 18701]
    assert all(frame.complete for frame in endings.values())


def test_a_starter_level_passes_check_and_can_be_finished(capfd):
    assert main(["check", str(SAMPLES / "starter"), "--json"]) == 0
    assert json.loads(capfd.readouterr().out) == {"problems": []}
    assert main(["autoplay", str(SAMPLES / "starter" / "pond.tmx")]) == 0


def test_a_route_is_read_with_every_leg():
    with Recording(SAMPLES / "all-chapters.duckrec") as recording:
        level = replace(recording.level(recording.takes[0]), path=SAMPLES / "cove.tmx")
    assert len(load_route(level)) == (SAMPLES / "cove.route.toml").read_text().count("[[leg]]")


def test_a_cut_list_is_read_with_every_clip():
    cut_list = read_cut_list(SAMPLES / "trailer.toml")
    assert (len(cut_list.clips), cut_list.clips[-1].caption) == (15, "Six chapters for two")
