"""Recordings of each format open with every thing as it was shown."""

import pytest

from game.content.files import ContentError
from game.recording.reader import Recording
from game.recording.verify import verify
from tests.support.paths import TESTS

RELEASED = TESTS / "samples/release-0.1/all-chapters.duckrec"
FORMAT_2 = TESTS / "samples/format-2/puddle.duckrec"

# Each kind in the released recording has a position, a thing's id, and what that thing then shows.
# The values were compared with the `amount`, `look`, `wire` and `cells` that the file holds.
VIEWS = {
    "ball": (47665, -26010, {"state": "flying"}),
    "barrel": (45025, -42000, {"state": "still"}),
    "bed": (75192, 197, {"state": "bare"}),
    "bell": (31112, 280, {"state": "off", "above": 300.0}),
    "berth": (31112, -34000, {"state": "empty", "look": "step_sponge"}),
    "boat": (47305, 26, {"state": "sailing", "speed": 0.867, "hearts": 3, "most_hearts": 3, "is_reeling": False}),
    "bollard": (31112, 114, {"state": "still"}),
    "bomb": (55705, -350460, {"state": "flying", "flown": 0.145}),
    "bomb_mark": (55705, -350461, {"state": "warning", "flown": 0.145}),
    "bottle": (67313, 244, {"state": "upright", "lean": 0.767}),
    "bubble": (20702, -43001, {"state": "ridden"}),
    "bullseye": (31112, -79000, {"state": "still", "rise": 300.0, "seesaw": 79}),
    "button": (8760, 124, {"state": "on", "time_left": 0.717}),
    "cannon": (45025, 42, {"state": "still"}),
    "cargo": (0, 141, {"state": "resting"}),
    "chaser": (61553, 63, {"state": "alerted", "mud": 1.0}),
    "checkpoint": (5880, 102, {"state": "off"}),
    "chest": (0, 93, {"state": "closed"}),
    "course": (45025, 1, {"state": "still"}),
    "crane": (38672, 153, {"state": "driven", "speed": 0.949}),
    "current": (45025, 189, {"state": "still", "speed": 640.0}),
    "dish": (0, 147, {"state": "empty"}),
    "door": (40832, 210, {"state": "open", "openness": 0.458}),
    "dozer": (11880, 165, {"state": "panting", "mud": 0.967, "opening": "distracted"}),
    "drop_mark": (31112, -297002, {"state": "ready", "drop": 200.0}),
    "dryer": (16742, 159, {"state": "on", "power": 1.0}),
    "duckling": (2520, 11, {"state": "following", "speed": 0.219}),
    "eddy": (45025, 81, {"state": "still"}),
    "fan": (59513, 247, {"state": "on"}),
    "fishing_spot": (0, 70, {"state": "still"}),
    "float": (0, 107, {"state": "afloat", "look": "raft"}),
    "fountain": (59513, 66, {"state": "still"}),
    "gloom": (92712, 282, {"state": "still", "darkness": 0.487}),
    "glow_star": (16742, 319, {"state": "waiting", "above": 220.0}),
    "goal": (16680, 203, {"state": "on", "share_inside": 0.5}),
    "great_bubble": (28862, -183001, {"state": "swelling", "air": 0.5}),
    "great_tap": (16742, 198, {"state": "still"}),
    "hoop": (28862, 183, {"state": "soapy"}),
    "lifebelt": (45025, 75, {"state": "stranded"}),
    "magnet": (31112, 108, {"state": "resting"}),
    "mud": (2640, 51, {"state": "dirty", "share_left": 0.603}),
    "npc": (0, 3, {"state": "idle", "model": "grandma"}),
    "pallet": (31112, -147000, {"state": "still", "mast": 470.0, "crane": 147}),
    "paw_prints": (59513, 48, {"state": "still"}),
    "perch": (16742, 63, {"state": "still"}),
    "pipe": (0, 7, {"state": "idle"}),
    "pirate": (55705, 350, {"state": "fleeing", "vigour": 0.938}),
    "plate": (61073, 30, {"state": "on", "pressure": 0.167}),
    "platform": (8160, 114, {"state": "still"}),
    "plug": (75192, 79, {"state": "slack", "level": 0.476}),
    "prop": (0, 19, {"state": "still", "look": "parasol"}),
    "puffer": (45025, 56, {"state": "still", "vigour": 1.0}),
    "ramp": (45025, 217, {"state": "still"}),
    "rapids": (45025, 370, {"state": "still"}),
    "reed": (16742, -74000, {"state": "still"}),
    "reeds": (16742, 74, {"state": "still"}),
    "sculpture": (16742, 130, {"state": "whole", "share_left": 1.0, "look": "swan"}),
    "seesaw": (34352, 79, {"state": "tipped", "tilt": 1.0}),
    "shark": (45025, 208, {"state": "still", "vigour": 1.0}),
    "sight": (47305, -26001, {"state": "free", "gunner": 2}),
    "sleeper": (59513, 21, {"state": "asleep", "mud": 1.0}),
    "slide": (59513, 157, {"state": "still"}),
    "sponge": (31112, 34, {"state": "afloat", "look": "step_sponge", "top": 110.0}),
    "stars": (45025, 53, {"state": "still", "left": b"\x01\x01\x01\x01\x01\x01"}),
    "target": (47185, 43, {"state": "on", "time_left": 0.706, "look": "bullseye"}),
    "thicket": (16742, 13, {"state": "still"}),
    "thistle": (16742, 80, {"state": "still"}),
    "tin": (35192, -108000, {"state": "pulled", "is_post": True, "magnet": 108}),
    "tuft": (18182, -13003, {"state": "thin", "share_left": 0.524, "flavour": "mint", "is_cloud": False}),
    "tug": (31112, 111, {"state": "afloat", "look": "tug"}),
    "wand": (23102, 43, {"state": "held", "toss": 0.8}),
    "watchdog": (65393, 182, {"state": "digging", "mud": 1.0}),
    "waterfall": (45025, 438, {"state": "still"}),
    "weight": (31112, -81001, {"state": "ready"}),
    "wheel": (3120, 57, {"state": "off", "speed": 0.454}),
    "whirlpool": (75192, 40, {"state": "still", "eye": 48.0}),
}


@pytest.fixture(scope="module")
def released():
    with Recording(RELEASED) as recording:
        yield recording


@pytest.mark.parametrize("kind", sorted(VIEWS, key=lambda kind: VIEWS[kind][0]))
def test_a_view_of_format_1_has_its_values_under_their_present_names(released, kind):
    position, number, expected = VIEWS[kind]
    view = next(released.beats(position)).frame.things[number]
    assert view.kind == kind
    assert {name: getattr(view, name) for name in expected} == pytest.approx(expected, abs=0.001)


def test_a_damaged_recording_of_format_1_is_reported_and_kept(tmp_path):
    data = bytearray(RELEASED.read_bytes())
    data[200] ^= 0xFF
    (path := tmp_path / "old.duckrec").write_bytes(data)
    with pytest.raises(ContentError, match=r"old\.duckrec.*damaged"), Recording(path) as recording:
        next(recording.beats())
    assert path.read_bytes() == data


def test_a_recording_of_format_2_still_opens():
    with Recording(FORMAT_2) as recording:
        last = next(recording.beats(recording.length - 1)).frame
        assert [(position, note.kind) for position, note in recording.notes] == [(120, "fun")]
    things = {view.kind: view for view in last.things.values()}
    assert (last.tick, things["float"].look, things["duckling"].state) == (120, "ball", "following")
    assert 0.4 < things["mud"].share_left < 0.7


def test_play_that_comes_out_otherwise_is_put_down_to_another_version():
    """If this fails, the rules have changed: raise RULES_VERSION."""
    with Recording(FORMAT_2) as recording:
        verdict = verify(recording)
    assert verdict.is_same or "It comes from another" in verdict.text, verdict.text
