"""The Tiled project, `new` and `kit`, and maps as the real Tiled saves them."""

import dataclasses
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest

from assets.source.tiled import toys
from assets.source.tiled.decorate_map import dressed
from assets.source.tiled.files import kit_texts
from game.cli import main
from game.content.maps.basic_classes import PlatformProperties
from game.content.tables import load_tables
from game.core.paths import LEVELS
from game.kinds.registry import CLASSES
from game.sim.registry import open_level
from game.tools.check import check
from tests.support.paths import ROOT
from tests.support.tub import properties_xml, tmx

ADVICE = "Run: python -m assets.source.tiled"
SPAWNS = "".join(f'<object id="{n}" template="templates/spawn-{n}.tx" x="{n * 99}" y="99"/>' for n in (1, 2))


@pytest.fixture
def mine(tmp_path):
    assert main(["new", str(tmp_path / "my levels" / "pond")]) == 0
    return tmp_path / "my levels"


def play_of(path):
    return dataclasses.replace(open_level(str(path)), name="", path=None, sources=())


def test_the_project_is_what_the_declarations_give_today():
    assert [toy.key for toy in toys.every_toy(load_tables()) if not toy.picture.exists()] == [], ADVICE
    texts = kit_texts(load_tables())
    on_disk = {name: (LEVELS / name).read_text(encoding="utf-8") for name in texts if (LEVELS / name).exists()}
    assert [name for name in texts if on_disk.get(name) != texts[name]] == [], ADVICE


def test_the_project_has_every_class_with_its_properties():
    types = json.loads((LEVELS / "duckies.tiled-project").read_bytes())["propertyTypes"]
    members = {entry["name"]: {each["name"]: each for each in entry.get("members", ())} for entry in types}
    assert all({*members[kind], "when"} == set(CLASSES[kind].__struct_fields__) for kind in CLASSES)
    assert (members["plate"]["opens"]["type"], members["npc"]["dialogue"]["type"]) == ("object", "file")


def test_every_template_loads_and_the_projects_defaults_are_the_games(mine):
    names = [path.stem for path in sorted((mine / "templates").iterdir()) if not path.stem.startswith("spawn")]
    needs = {
        "boat": ("course", "course"),
        "spyglass": ("sees", "landmark"),
        "trampoline": ("who", "npc"),
        "tug_of_war": ("ball", "landmark"),
    }
    wired = {name: properties_xml({key: 3 + names.index(kind)}) for name, (key, kind) in needs.items()}
    placed = "".join(
        f'<object id="{n}" template="templates/{name}.tx" x="640" y="320">{wired.get(name, "")}</object>'
        for n, name in enumerate(names, 3)
    )
    (mine / "all.tmx").write_text(tmx(f"<objectgroup>{SPAWNS}{placed}</objectgroup>"))
    with_project = play_of(mine / "all.tmx")
    assert {each.kind for each in with_project.objects.values()} == set(CLASSES)
    assert {(each.x, each.y) for each in with_project.objects.values() if each.kind == "chest"} == {(640, 320)}
    (mine / "duckies.tiled-project").unlink()
    assert play_of(mine / "all.tmx") == with_project


def test_a_default_that_the_designer_changes_in_the_project_is_played(mine):
    types = mine / "kit" / "objecttypes.xml"
    types.write_text(types.read_text().replace('name="top" type="float" default="44"', 'name="top" default="70"'))
    step = '<object id="3" template="templates/platform.tx" x="300" y="300"/>'
    (mine / "step.tmx").write_text(tmx(f"<objectgroup>{SPAWNS}{step}</objectgroup>"))
    assert play_of(mine / "step.tmx").objects[3].properties == PlatformProperties(top=70)


def test_bots_finish_the_starter_level(mine):
    assert main(["autoplay", str(mine / "pond.tmx")]) == 0


def test_new_overwrites_nothing_and_kit_keeps_what_it_replaces(mine, capsys):
    for name in ("pond.tmx", "terrain.tsx"):
        (mine / name).write_text("my work")
    assert [main(["new", str(mine / name)]) for name in ("pond.tmx", "pond.tmx/x", "Tom & Él")] == [1, 1, 0]
    assert {(mine / name).read_text() for name in ("pond.tmx", "terrain.tsx")} == {"my work"}
    assert "terrain.tsx differs" in capsys.readouterr().err
    assert main(["kit", str(mine)]) == 0
    assert (mine / "terrain.tsx.old").read_text() == "my work"
    assert check([mine / "Tom & Él.tmx"]) == []


def test_pictures_and_shores_change_nothing_in_play(mine):
    cells = ",".join(str((3 < x < 9 and y > 4) + 4 * (x > 12 and 2 < y < 7)) for y in range(10) for x in range(20))
    points = '<object id="3" type="float" x="500" y="99" rotation="30"><point/></object>'
    painted = f'<layer width="20" height="10"><data encoding="csv">{cells}</data></layer>'
    (path := mine / "bare.tmx").write_text(
        tmx(f'<tileset firstgid="1" source="terrain.tsx"/>{painted}<objectgroup>{SPAWNS}{points}</objectgroup>')
    )
    bare = play_of(path)
    path.write_text(text := dressed(path, toys.numbered(load_tables()), load_tables()))
    assert "<point" not in text and cells[:200] not in text.replace("\n", "")
    assert play_of(path) == bare


def test_the_level_made_in_tiled_by_following_the_manual_is_clean(tmp_path):
    shutil.copytree(ROOT / "tests" / "samples" / "tiled-1.8", tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOT / "game/tools/tiled_kit/starter.toml", tmp_path / "pond-dylan.toml")
    page = (ROOT / "docs" / "first-level.md").read_text(encoding="utf-8")
    (tmp_path / "otto.toml").write_text(textwrap.dedent(re.search(r"(    format.*?)\nDrag", page, re.DOTALL)[1]))
    main(["kit", str(tmp_path)])
    assert check([tmp_path]) == []
    (path := tmp_path / "pond.tmx").write_text(path.read_text().replace('"stays" type="bool" value="true"', '"stays"'))
    assert [problem.code for problem in check([path])] == ["unreachable"]


ODDITIES = """
<group name="g" offsetx="10.5" offsety="-3.25"><objectgroup offsetx="7" visible="0">
 <object id="20" template="templates/wall.tx" x="1500" y="700" width="90" rotation="30"/>
 <object id="21" template="templates/platform.tx" x="1700" y="100" rotation="-45"><ellipse/></object>
 <object id="22" type="wall" x="1600" y="900" rotation="200"><polygon points="0,0 90,5 40,70.5"/></object>
 <object id="23" type="platform" gid="2147483652" x="1000" y="900" width="100" height="50" rotation="10"/>
 <object id="24" gid="1073742843" x="1300" y="800" width="50" height="50" rotation="90"/>
 <object id="25" template="templates/hint.tx" x="900" y="500"><properties>
  <property name="text">Two
lines</property><property name="width" value="mine"/><property name="color" type="color" value="#ff102030"/>
 </properties></object>
 <object id="26" x="5" y="5" width="90" height="20"><text>A note</text></object>
</objectgroup></group>
"""


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
@pytest.mark.parametrize(
    "options", [[], ["--embed-tilesets", "--detach-templates", "--resolve-types-and-properties", "--minimize"]], ids=len
)
def test_a_map_plays_the_same_once_the_real_tiled_has_saved_it(mine, options):
    path, saved = mine / "pond.tmx", mine / "saved.tmx"
    path.write_text(path.read_text().replace("</map>", f"{ODDITIES}</map>"))
    apart = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(mine.parent), "XDG_CONFIG_HOME": str(mine.parent)}
    subprocess.run(["tiled", *options, "--export-map", "tmx", path, saved], env=os.environ | apart, check=True)
    assert len(play_of(saved).objects) == 17
    assert play_of(saved) == play_of(path)


@pytest.mark.slow
def test_a_designer_can_measure_the_frames_of_their_own_level(mine):
    command = [sys.executable, "main.py", "bench", "--level", mine / "pond.tmx", "--json"]
    figures = json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)
    assert {"frame_ms_median", "frame_ms_p99", "frame_ms_worst", "peak_mb"} <= figures.keys()
    assert 0 < figures["frame_ms_median"] < figures["frame_ms_p99"]
