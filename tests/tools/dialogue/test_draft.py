import contextlib
import difflib
import itertools
import os
import re
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.debug.watcher import Watcher
from game.content.dialogue import load_graph
from game.content.files import ContentError
from game.core.paths import ASSETS
from game.sim.registry import open_level
from game.tools.check import examine
from game.tools.dialogue.editor.model.cards import links_of
from game.tools.dialogue.editor.model.draft import ChangedOnDiskError, Draft, RefusedError
from game.tools.dialogue.editor.model.layout import WIDTH, lay_out
from game.tools.dialogue.editor.model.live_check import check_cards
from game.tools.dialogue.editor.model.wording import wrapped
from tests.support.tub import a, map_from

TALK = """# Grandma, by the gate.
format = 1

[nodes.start]
kind = "start"
next = ["Hello"]

# She has been waiting.
[nodes.hello]  # first words
kind    = "line"
Speaker = 'Grandma'
text    = "Café?"  # not tea
next = [
    "yes",  # the polite one
    "no",
]

# ---- Answers ----

[nodes.yes]
kind = "choice"
text = "Yes"
next = ["done"]

# Rude.
[nodes.no]
kind = "choice"
text = "No"

[nodes.done]
kind = "end"

[nodes.done.quest]
id = "fetch"
text = "Find Pip"
"""
INLINE = """[nodes]
# The way in.
start = { kind = "start", next = ["hello"] }
hello = { kind = "line", speaker = "pip", text = "Hi", next = ["yes", "no"] }
yes.kind = "choice"
yes.text = \"\"\"Yes
[nodes.not_one]
\"\"\"
no = { kind = "end", quest = { id = "a", text = "b" } }
"""
SAVED_AS = {
    "plain": TALK,
    "windows": "\ufeff" + TALK.replace("\n", "\r\n"),
    "unfinished": TALK.rstrip(),
}


@pytest.fixture(params=SAVED_AS)
def draft(request, tmp_path):
    (path := tmp_path / "talk.toml").write_bytes(SAVED_AS[request.param].encode())
    return Draft(path)


def saved(draft):
    """The lines that saving changes."""
    before = draft.path.read_bytes().decode()
    draft.save()
    after = draft.path.read_bytes().decode()
    assert after.count("\r\n") == after.count("\n") * ("\r\n" in before)
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def test_a_one_line_edit_is_a_one_line_diff(draft):
    draft.write("hello", "text", 'Tea, "dear"?')
    assert saved(draft) == ['- text    = "Café?"  # not tea', '+ text    = "Tea, \\"dear\\"?"  # not tea']
    draft.write("hello", "speaker", "pip")
    assert saved(draft) == ["- Speaker = 'Grandma'", '+ Speaker = "pip"']
    draft.write("done", "quest.receiver", "pip")
    assert saved(draft) == ['+ receiver = "pip"']
    draft.move({"yes": (10.2, -40)})
    assert saved(draft) == ["+ at = [10, -40]"]
    draft.link("hello", "done")
    assert saved(draft) == ['+     "done",']
    draft.unlink([("hello", "no")])
    assert saved(draft) == ['-     "no",']


def test_a_rename_keeps_the_nodes_place_and_takes_its_links_along(draft):
    draft.rename("hello", "Good day")
    draft.rename("done", "over")
    assert [line[2:] for line in saved(draft) if line[0] == "+"] == [
        'next = ["Good day"]',
        '[nodes."Good day"]  # first words',
        'next = ["over"]',
        "[nodes.over]",
        "[nodes.over.quest]",
    ]
    with pytest.raises(RefusedError, match="Another node"):
        draft.rename("yes", " NO ")


def test_a_deleted_node_takes_only_its_own_comment_and_undo_brings_back_every_byte(draft):
    before = draft.path.read_bytes()
    draft.delete(["hello", "no"])
    gone = saved(draft)
    assert [line for line in gone if line.startswith("- #")] == ["- # She has been waiting.", "- # Rude."]
    assert list(load_graph(draft.path).nodes) == ["start", "yes", "done"]
    draft.undo()
    draft.save()
    assert draft.path.read_bytes() == before


def test_a_scene_is_written_from_nothing(tmp_path):
    draft = Draft(tmp_path / "new" / "scene.toml")
    ask = draft.add("line", "start")
    first = draft.add("choice", ask)
    second = draft.add("choice", first)
    between = draft.add("line", ask)
    end = draft.add("end", second)
    for name in (ask, first, second, between):
        draft.write(name, "text", name)
    draft.promote(between, 1)
    draft.write(end, "quest.id", "go")
    draft.write(end, "quest.text", "Go")
    draft.save()
    following = {name: node.next for name, node in load_graph(draft.path).nodes.items()}
    assert following == {"start": (ask,), ask: (between,), between: (second, first), first: (), second: (end,), end: ()}
    assert draft.path.read_text().endswith('\n\n[nodes.end]\nkind = "end"\nquest = { id = "go", text = "Go" }\n')


def test_typing_is_undone_a_field_at_a_time(draft):
    for field, value in [("text", "Y"), ("text", "Ya"), ("do", ["+a"]), ("do", ["+ab"])]:
        draft.write("yes", field, value)
    draft.undo()
    assert draft.cards["yes"].fields == {"kind": "choice", "text": "Ya", "next": ["done"]}
    draft.undo()
    assert not draft.is_unsaved
    draft.redo()
    assert draft.is_unsaved
    assert draft.cards["yes"].text("text") == "Ya"


def test_a_file_that_changed_on_disk_is_overwritten_only_when_asked(draft):
    draft.write("yes", "text", "Mine")
    draft.path.write_text(theirs := TALK.replace('"No"', '"Theirs"'), encoding="utf-8")
    with pytest.raises(ChangedOnDiskError):
        draft.save()
    assert draft.path.read_text(encoding="utf-8") == theirs
    draft.save(overwrite=True)
    assert load_graph(draft.path).nodes["yes"].text == "Mine"


def test_a_save_that_fails_leaves_the_file_and_the_edits(draft, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = draft.path.read_bytes()
    draft.write("yes", "text", "Mine")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ContentError, match="No space left"):
        draft.save()
    assert draft.is_unsaved
    assert [path.read_bytes() for path in draft.path.parent.iterdir()] == [before]


def test_rescued_edits_replace_neither_the_file_nor_an_earlier_rescue(draft):
    copies = [draft.path]
    for text in ("First", "Second"):
        draft.write("yes", "text", text)
        copies.append(draft.rescue())
    assert [load_graph(path).nodes["yes"].text for path in copies] == ["Yes", "First", "Second"]


@pytest.mark.parametrize("text", ['[nodes.start\nkind = "start"', TALK.replace("format = 1", "format = 2"), "a = 1"])
def test_a_file_that_is_no_conversation_of_this_version_is_not_opened(tmp_path, text):
    (path := tmp_path / "talk.toml").write_text(text, encoding="utf-8")
    with pytest.raises(ContentError, match=r"talk\.toml"):
        Draft(path)


def test_a_watching_game_picks_up_a_save_and_nothing_before_it(tmp_path):
    pytest.importorskip("watchfiles", exc_type=ImportError)
    (tmp_path / "talk.toml").write_text(TALK, encoding="utf-8")
    (path := tmp_path / "tub.tmx").write_text(map_from("1 2 G", G=a("npc", name="grandma", dialogue="talk.toml"))[0])
    with contextlib.closing(Watcher(open_level(str(path)), examine)) as watcher:
        draft = Draft(tmp_path / "talk.toml")
        draft.write("hello", "text", "Tea?")
        assert examine(path).level.graphs["talk.toml"].nodes["hello"].text == "Café?"
        draft.save()
        edits = (time.sleep(0.02) or watcher.next_edit() for _ in range(3000))
        level = next(edit.baseline.level for edit in edits if edit and edit.baseline)
    assert level.graphs["talk.toml"].nodes["hello"].text == "Tea?"


def test_search_looks_in_names_words_and_quests(draft):
    assert (draft.find("CAFE\u0301"), draft.find("pip"), draft.find("ye")) == (["hello"], ["done"], ["yes"])


def test_problems_belong_to_their_cards_before_anything_is_saved(draft):
    draft.rename("yes", "Yes")
    draft.write("Yes", "when", ["met >"])
    assert [(name, each.code) for name, each in check_cards(draft.path, draft.cards).problems] == [("Yes", "bad-value")]


def test_the_games_own_conversations_save_unchanged_and_lay_out_with_no_overlap(tmp_path):
    for source in (ASSETS / "dialogue").rglob("*.toml"):
        (path := tmp_path / "copy.toml").write_bytes(source.read_bytes())
        (draft := Draft(path)).save()
        assert path.read_bytes() == source.read_bytes()
        draft.move({"start": (300, 20)})
        spots = lay_out(draft.cards, links_of(draft.cards), dict.fromkeys(draft.cards, 100))
        for (x, y), (other_x, other_y) in itertools.combinations(spots.values(), 2):
            assert abs(x - other_x) >= WIDTH or abs(y - other_y) >= 100


WORDS = st.text(st.sampled_from("a#\"'\\[]é\n\x1b\x7f. "), max_size=6)
EDITS = {
    "text": lambda draft, name, other, words: draft.write(name, "text", words),
    "do": lambda draft, name, other, words: draft.write(name, "do", words.split()),
    "quest": lambda draft, name, other, words: draft.write(name, "quest.text", words),
    "rename": lambda draft, name, other, words: draft.rename(name, words),
    "line": lambda draft, name, other, words: draft.add("line", name),
    "choice": lambda draft, name, other, words: draft.add("choice", name),
    "kind": lambda draft, name, other, words: draft.change_kind(name, "end"),
    "link": lambda draft, name, other, words: draft.link(name, other),
    "promote": lambda draft, name, other, words: draft.cards[name].items("next") and draft.promote(name, -1),
    "delete": lambda draft, name, other, words: draft.delete([name]),
    "undo": lambda draft, name, other, words: draft.undo(),
}


@settings(max_examples=150)
@given(
    st.sampled_from([*SAVED_AS.values(), INLINE]),
    st.lists(st.tuples(st.sampled_from(list(EDITS)), st.integers(0, 9), st.integers(0, 9), WORDS), max_size=8),
)
@pytest.mark.slow
def test_whatever_is_edited_reads_back_as_it_was_shown(text, edits):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "talk.toml")).write_bytes(text.encode())
        draft = Draft(path)
        for edit, first, second, words in edits:
            names = list(draft.cards) * 10
            with contextlib.suppress(RefusedError):
                EDITS[edit](draft, names[first], names[second], words)
        draft.save()
        assert {n: card.fields for n, card in Draft(path).cards.items()} == {
            n: c.fields for n, c in draft.cards.items()
        }


@pytest.mark.parametrize(
    ("kind", "field", "value", "named"),
    [
        ("end", "quest.text", "Find Pip", 'Fill in "Quest id" or'),
        ("end", "quest.id", "pip", 'Fill in "Quest" or'),
        ("end", "quest.receiver", "pip", '"Quest" and "Quest id"'),
        ("end", "next", ["spare"], '"Leads to"'),
        ("line", "speaker", "", '"Speaker"'),
        ("line", "text", "", '"Text"'),
        ("line", "duration", "soon", '"Seconds"'),
        ("line", "duration", 0.0, '"Seconds"'),
        ("line", "voice", "take2", '"Voice"'),
        ("line", "when", ["mte >= 1"], '"Effects"'),
        ("line", "when", 3, '"Only if"'),
        ("line", "quest", {"id": "pip", "text": "Find Pip"}, '"Remove quest"'),
        ("line", "at", "here", '"Remove at"'),
        ("line", "kind", "start", 'the kind "start"'),
    ],
)
def test_problems_name_the_fields_on_screen_and_speak_no_toml(tmp_path, kind, field, value, named):
    draft = Draft(tmp_path / "talk.toml")
    name = draft.add(kind, "start")
    if kind == "line":
        draft.write(name, "text", "Hello")
    draft.write(name, field, value)
    said = " ".join(problem.message for _, problem in check_cards(draft.path, draft.cards).problems)
    assert named in said
    assert not re.search(r'`|= ["\[{]', said)


def test_a_card_wraps_by_the_rules_of_its_language():
    assert wrapped("Et les canetons ? Oui", 16, 3) == "Et les\ncanetons ? Oui"
    assert wrapped("お風呂の中。最後のひとつ", 10, 2) == "お風呂の\n中。最後の..."
