"""The manual keeps up with the game."""

import re
import textwrap
from typing import get_args

import pytest

from assets.source.tiled import reference
from game.content.dialogue import load_graph
from game.content.tables import load_tables
from game.core.events import Event
from game.kinds.registry import CLASSES
from tests.support.paths import ROOT


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_reference_of_classes_is_current():
    assert page("docs/classes.md") == reference.page(load_tables()), "Run: python -m assets.source.tiled"


@pytest.mark.parametrize("kind", CLASSES)
def test_each_class_is_listed_with_exactly_its_properties(kind):
    section = page("docs/classes.md").split(f"### `{kind}`\n")[1].split("\n#")[0]
    assert set(re.findall(r"^\| `(\w+)`", section, re.MULTILINE)) | {"when"} == set(CLASSES[kind].__struct_fields__)


def test_each_event_of_the_log_is_listed():
    assert [
        event for event in get_args(Event) if f"`{event.__struct_config__.tag}`" not in page("docs/commands.md")
    ] == []


def test_the_example_conversation_loads(tmp_path):
    (tmp_path / "example.toml").write_text(
        textwrap.dedent(re.search(r"(    format.*?)\nEntering", page("docs/dialogue.md"), re.DOTALL)[1])
    )
    assert load_graph(tmp_path / "example.toml").nodes["done"].quest.receiver == "grandma"


def test_the_readme_links_to_every_page_and_every_link_leads_somewhere():
    links = set(re.findall(r"\]\((?!http)([^)#]+)", page("README.md")))
    assert {f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md")} <= links
    assert [link for link in links if not (ROOT / link).exists()] == []
