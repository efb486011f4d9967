"""Cues, the scene mark and the clipboard, as the editor's model has them."""

import io
import json

import pytest

from game.cli import main
from game.content.dialogue import load_graph
from game.content.staging import STAGING_FIELDS
from game.core.paths import ASSETS
from game.tools.dialogue.editor.model import directions
from game.tools.dialogue.editor.model.clipboard import copied
from game.tools.dialogue.editor.model.directions import Row
from game.tools.dialogue.editor.model.draft import Draft, RefusedError
from game.tools.dialogue.editor.model.live_check import check_cards
from tests.support.tub import a, map_from

TALK = """format = 1  # as ever

[nodes.start]
kind = "start"
next = ["hello"]

[nodes.hello]
kind = "line"
speaker = "grandma"
text = "Hello"
next = ["Again", "bye"]

[nodes.again]
kind = "choice"
text = "Again"
next = ["hello"]

[nodes.bye]
kind = "choice"
text = "Bye"
"""


def draft_of(path, text=TALK):
    path.write_text(text)
    return Draft(path)


def type_in(draft, name, row, part, text):
    part = next(each for each in directions.parts_of(row.field) if each.name == part)
    draft.write(name, row.field, directions.typed(draft.cards[name], row, part, text))


def test_every_direction_can_be_added_twice_and_the_game_reads_it(tmp_path):
    draft = draft_of(tmp_path / "talk.toml")
    cue = draft.add("cue", "start")
    for field in [*STAGING_FIELDS] * 2:
        draft.write(cue, field, directions.with_another(draft.cards[cue], field))
    type_in(draft, cue, Row("hop", 1), "times", " 3")
    type_in(draft, cue, Row("hop", 1), "by", "10, -2.5")
    type_in(draft, cue, Row("look"), "look", "great tap, ducks")
    draft.write(cue, "move", directions.without(draft.cards[cue], Row("move", 0)))
    draft.save()
    graph = load_graph(draft.path)
    staging = graph.nodes[cue].staging
    assert graph.is_scene
    assert all(getattr(staging, field) for field in STAGING_FIELDS)
    assert [(hop.times, hop.by) for hop in staging.hop] == [(1, (0, 0)), (3, (10, -2.5))]
    assert (staging.look, len(staging.move)) == (("great tap", "ducks"), 1)


@pytest.mark.parametrize(
    "written",
    [
        'hop = { Who = "pip" }',
        'hop = [{ who = "pip" }, { who = "gus" }]',
        'hop = [\n    { who = "pip" },\n    { who = "gus" },  # last\n]',
        'hop.who = "pip"',
        '[[nodes.cue.hop]]\nwho = "pip"',
    ],
)
def test_a_direction_is_edited_however_it_was_written(tmp_path, written):
    text = f'scene = true\n{TALK}\n[nodes.cue]\nkind = "cue"\n{written}\n'
    draft = draft_of(tmp_path / "talk.toml", text)
    type_in(draft, "cue", Row("hop"), "who", "grandma")
    draft.write("cue", "hop", directions.with_another(draft.cards["cue"], "hop"))
    draft.save()
    hops = load_graph(draft.path).nodes["cue"].staging.hop
    assert [hop.who for hop in hops] == ["grandma", *["gus"] * ("gus" in written), "player"]
    assert draft.path.read_text().startswith(f"scene = true\n{TALK}")


def test_the_scene_mark_is_one_line_and_one_step_to_undo(tmp_path):
    draft = draft_of(tmp_path / "talk.toml")
    draft.mark_as_scene(True)
    assert draft.is_unsaved
    draft.save()
    assert draft.path.read_text() == TALK.replace("ever\n", "ever\nscene = true\n")
    draft.undo()
    draft.save()
    assert draft.path.read_text() == TALK
    draft = draft_of(draft.path, f"Scene = true  # staged\n{TALK}")
    draft.mark_as_scene(False)
    draft.save()
    assert draft.path.read_text() == f"Scene = false  # staged\n{TALK}"


def test_pasted_nodes_get_fresh_names_and_keep_their_links(tmp_path):
    draft = draft_of(tmp_path / "talk.toml")
    before, text = draft.cards, copied(draft.cards, ["start", "hello", "again"])
    assert draft.paste(text, "bye") == ["hello_2", "again_2"]
    assert draft.paste(text) == ["hello_3", "again_3"]
    draft.save()
    nodes = load_graph(draft.path).nodes
    assert (nodes["hello_2"].next, nodes["again_2"].next) == (("again_2", "bye"), ("hello_2",))
    draft.undo()
    draft.undo()
    assert draft.cards == before

    other = Draft(tmp_path / "other.toml")
    other.paste(text)
    other.save()
    assert load_graph(other.path).nodes["hello"].next == ("again",)


def test_each_conversation_of_the_game_is_the_same_when_pasted_into_a_new_file(tmp_path):
    for path in sorted((ASSETS / "dialogue").rglob("*.toml"))[::4]:
        source, copy = Draft(path), Draft(tmp_path / "new" / path.parent.name / path.name)
        names = copy.paste(copied(source.cards, source.cards))
        copy.save()
        nodes, originals = load_graph(copy.path).nodes, load_graph(path).nodes
        assert [nodes[name.lower()] for name in names] == [node for node in originals.values() if node.kind != "start"]


@pytest.mark.parametrize("text", ["", "Dear Grandma", "nodes = 3", '[nodes.start]\nkind = "start"'])
def test_a_clipboard_with_no_nodes_changes_nothing(tmp_path, text):
    draft = draft_of(tmp_path / "talk.toml")
    with pytest.raises(RefusedError, match="no nodes"):
        draft.paste(text)
    assert not draft.past


def staged(folder):
    """Return a draft whose cue marks the ducks at a jetty, far from the zone that starts it."""
    picture = "1 . . Z . . . . . . . . . J . . E\n2 . . . . . . . . . . . . . . . E"
    legend = {"Z": a("zone", dialogue="talk.toml"), "J": a("landmark", name="jetty"), "E": a("goal")}
    (folder / "pond.tmx").write_text(map_from(picture, **legend)[0])
    draft = draft_of(folder / "talk.toml")
    draft.write(draft.add("cue", "start"), "mark", {"who": "ducks", "at": "jetty"})
    draft.save()
    return draft


def test_the_live_check_knows_the_names_on_the_map(tmp_path):
    draft = staged(tmp_path)
    type_in(draft, "cue_1", Row("mark"), "at", "jety")
    result = check_cards(draft.path, draft.cards, is_scene=True)
    assert "jetty" in result.actors
    assert [name for name, problem in result.problems if 'Did you mean "jetty"' in problem.message] == ["cue_1"]


def test_play_can_begin_with_a_scene(tmp_path, monkeypatch, capsys):
    draft = staged(tmp_path)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1.5\n")))
    assert (
        main(["drive", "--size", "320x180", "--", "play", str(tmp_path / "pond.tmx"), "--scene", str(draft.path)]) == 0
    )
    answer = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert all(duck["x"] > 700 for duck in answer["ducks"])
