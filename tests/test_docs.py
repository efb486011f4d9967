"""The manual keeps up with the game."""

import functools
import re
import subprocess
import sys
import textwrap
from typing import get_args

import pytest

from assets.source.tiled import reference
from game.content.dialogue import load_graph
from game.content.tables import load_tables
from game.core.events import Event
from game.kinds.registry import CLASSES
from tests.support.paths import ROOT

PAGES = ["README.md", "CHANGELOG.md", *sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md"))]
TOP_FOLDERS = ("game", "assets", "levels", "tests", "docs", "benchmarks", ".ci")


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


def test_the_readme_links_to_every_page():
    links = set(re.findall(r"\]\(([^)#]+)", page("README.md")))
    assert set(PAGES) - links == {"README.md", "CHANGELOG.md"}


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(name):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page(name)):
        target = (ROOT / name).parent / file if file else ROOT / name
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


@functools.cache
def sources():
    """Return the path of every file and folder of the project's own, each after a slash."""
    paths = [*ROOT.iterdir(), *(path for top in TOP_FOLDERS for path in (ROOT / top).rglob("*"))]
    return [f"/{path.relative_to(ROOT).as_posix()}" for path in paths if "__pycache__" not in path.parts]


@pytest.mark.parametrize("name", PAGES)
def test_every_path_and_module_that_a_page_names_exists(name):
    """A path from a top folder must be whole. A Python file may be named by the end of its path."""
    text = re.sub(r"```.*?```", "", page(name), flags=re.DOTALL)  # examples, whose files do not exist yet
    text = re.sub(r"/GROUP/NAME\.py", "", text)
    tops = "|".join(map(re.escape, TOP_FOLDERS))
    paths = re.findall(rf"(?<![\w/.-])(?:{tops})/[\w/.-]*\w", text)
    modules = [name.replace(".", "/") for name in re.findall(rf"(?<![\w/.])(?:{tops})(?!\.md)(?:\.\w+)+", text)]
    files = re.findall(r"[\w/]+\.py\b", text)
    assert [path for path in paths if f"/{path}" not in sources()] == []
    assert [module for module in modules if not {f"/{module}", f"/{module}.py"} & set(sources())] == []
    assert [file for file in files if not any(source.endswith(f"/{file}") for source in sources())] == []


@functools.cache
def defined_names():
    """Return the name of every class, function, alias and field in the project's code."""
    code = "".join(page(source[1:]) for source in sources() if source.endswith(".py"))
    return {*re.findall(r"(?:class|def) (\w+)", code), *re.findall(r"(?m)(?:^ *|self\.)(\w+)(?:: | = )", code)}


@pytest.mark.parametrize("name", PAGES)
def test_every_python_class_that_a_page_names_exists(name):
    mentions = re.findall(r"`([A-Z][a-z]\w*(?:\.\w+)?)[`(]", page(name))
    assert [mention for mention in mentions if not set(mention.split(".")) <= defined_names()] == []


# Runs in a process of its own, as kinds are found once, on import.
TRY_THE_EXAMPLE = """
import importlib, runpy, sys
for package in ("game.kinds.toys", "game.sim.things.toys", "game.view.things.toys"):
    importlib.import_module(package).__path__.append(f"{sys.argv[1]}/{package.replace('.', '/')}")
runpy.run_path(f"{sys.argv[1]}/tests/sim/test_squeaker.py")["test_a_squeaker_hops_only_for_a_quack_nearby"]()

import pygame
from game.tools.offscreen import offscreen
from game.view.world_renderer import WorldRenderer
from tests.support.tub import a, tub_from

def picture(**legend):
    tub, surface = tub_from("1 . S . 2", **legend), pygame.Surface((640, 360), 0, 32)
    renderer = WorldRenderer(tub.world.level, surface.size)
    renderer.feed(tub.frame)
    renderer.draw(surface, 1.0)
    return pygame.image.tobytes(surface, "RGB")

with offscreen((640, 360)):
    assert picture(S=a("landmark")) == picture(S=a("landmark")) != picture(S=a("squeaker"))
"""


def test_the_example_of_a_new_kind_plays_and_is_drawn(tmp_path):
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page("docs/architecture.md"), re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
    subprocess.run([sys.executable, "-c", TRY_THE_EXAMPLE, tmp_path], cwd=ROOT, check=True)
