"""The tasks that a route can name."""

import re
from pathlib import Path

import msgspec
import pytest

from game.bots.pair import BotPair
from game.bots.partner.bot import Partner
from game.bots.route import load_route
from game.bots.task import task_classes
from game.content.files import ContentError
from game.core.command import AT_REST, Player
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import a, map_from

ROOT = Path(__file__).parents[2]
VALUES = {"until": '"fish > 0"', "level": "10", "count": "1", "via": '["X", "X"]', "bank": '["X", "X"]'}


def pond(folder, do, thing):
    """Returns a level whose route gives the task the object X for each name that it needs."""
    needed = (field.name for field in msgspec.structs.fields(task_classes()[do]) if field.required)
    fields = ", ".join(name + " = " + VALUES.get(name, '"X"') for name in needed)
    (folder / "pond.tmx").write_text(map_from("1 . . X . .\n2 . . . . .", X=thing)[0])
    (folder / "pond.route.toml").write_text(f'[[leg]]\nboth = [{{ do = "{do}", {fields} }}]')
    return open_level(str(folder / "pond.tmx"))


@pytest.mark.parametrize("kind", ["landmark", "plate"])
@pytest.mark.parametrize("do", sorted(task_classes()))
def test_a_task_at_the_wrong_class_is_refused_or_played_without_a_crash(tmp_path, do, kind):
    level = pond(tmp_path, do, a(kind))
    if task_classes()[do].expects:
        with pytest.raises(ContentError, match=f'"X" is of class "{kind}"'):
            load_route(level)
        return
    world, bots, partner = World(level), BotPair(level), Partner(level, Player.DARLENE)
    for _ in range(20):
        world.step((bots.commands(world.frame)[0], partner.command(world.frame)))
    assert bots.leg >= 0


def test_the_refusal_names_the_classes_that_fit(tmp_path):
    with pytest.raises(ContentError, match=r'leg 1.*task "shove" needs `at` to be of class "sponge" or "tug"'):
        load_route(pond(tmp_path, "shove", a("plate")))


def test_a_bot_waits_for_a_crane_that_is_not_there_yet(tmp_path):
    level = pond(tmp_path, "hitch", a("crane", when="fish > 0"))
    assert BotPair(level).commands(World(level).frame) == (AT_REST, AT_REST)


def test_each_task_is_listed_with_exactly_its_fields():
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8").split("## Tasks")[1].split("\n## ")[0]
    listed = {
        do: set(re.findall(r"`(\w+)`", fields)) for do, fields in re.findall(r"(?m)^\| `(\w+)` \| (\(?`.*?) \|", page)
    }
    assert listed == {do: set(task.__struct_fields__) for do, task in task_classes().items()}


def test_a_kinds_file_has_the_name_that_it_has_among_the_kinds():
    tasks = ROOT / "game" / "bots" / "tasks"
    files = [path.relative_to(tasks) for path in tasks.glob("*/*.py")]
    assert files
    assert [file for file in files if not (ROOT / "game" / "kinds" / file).exists()] == []
