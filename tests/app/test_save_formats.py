"""Saves of each format open with their things as they were left."""

import json

import msgspec
import pytest

from game.app.inline_executor import InlineExecutor
from game.app.saves.bookmark import world_saved_in
from game.app.saves.slots import open_slots, read_save
from game.sim.save.delta import SaveDelta
from tests.support.paths import TESTS

RELEASED = TESTS / "samples/release-0.1/saves/cove.json"


def ids_of(bookmark, kind, state):
    things = bookmark["things"].items()
    return [int(key) for key, thing in things if (thing["kind"], thing["changes"].get("state")) == (kind, state)]


def released():
    save = json.loads(RELEASED.read_text())
    return save, save["chapters"]["cove"]["bookmark"]


def written(save, folder):
    (path := folder / "slot1.json").write_text(json.dumps(save))
    return path


@pytest.mark.parametrize("path", [RELEASED, TESTS / "samples/format-2/slot1.json"], ids=["format 1", "format 2"])
def test_open_doors_and_clean_mud_stay_so(path):
    _, bookmark = released()
    frame = world_saved_in(path).frame
    assert {frame.things[door].openness for door in ids_of(bookmark, "door", "open")} == {1}
    assert {frame.things[mud].share_left for mud in ids_of(bookmark, "mud", "clean")} == {0}
    assert (frame.tally.ducklings, frame.tally.album) == (6, {"shark": 1})


def test_mud_that_was_half_washed_in_format_1_still_is(tmp_path):
    save, bookmark = released()
    mud = ids_of(bookmark, "mud", "clean")[0]
    bookmark["things"][str(mud)]["changes"] = {"amount": 0.4}
    view = world_saved_in(written(save, tmp_path)).frame.things[mud]
    assert (view.state, view.share_left) == ("dirty", 0.4)


def test_the_earlier_checkpoints_of_format_1_are_upgraded_too(tmp_path):
    save, bookmark = released()
    bookmark["history"] = [dict(bookmark)]
    delta = msgspec.json.decode(read_save(written(save, tmp_path)).chapters["cove"].bookmark, type=SaveDelta)
    assert delta.history[0].things[ids_of(bookmark, "door", "open")[0]].changes["openness"] == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: json.dumps(json.loads(text) | {"chapters": [{"kind": "door", "changes": {"state": []}}]}),
        lambda text: '{"format": 1, "chapters": ' + "[" * 100_000 + "]" * 100_000 + "}",
    ],
    ids=["cut short", "misshapen", "too deep"],
)
def test_a_damaged_save_of_format_1_is_reported_and_kept(tmp_path, damage):
    (tmp_path / "slot1.json").write_text(text := damage(RELEASED.read_text()))
    slot = open_slots(tmp_path, InlineExecutor(), notices := [])[0]
    assert slot.saved_game is None and [heading for heading, _ in notices] == ["Saved game 1 was damaged"]
    assert (tmp_path / "slot1.damaged-1.json").read_text() == text
