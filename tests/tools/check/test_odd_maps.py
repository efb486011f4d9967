"""Whatever loads can be played, drawn and heard, and what would cost too much is refused."""

import dataclasses

import pytest

from game.bots.nav import grid
from game.content.files import ContentError
from game.content.tables import Character, FloatModel, PropModel, load_tables
from game.core.command import AT_REST
from game.kinds.registry import CLASSES
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.check import check
from game.tools.offscreen import offscreen
from game.view.scene import Scene
from game.view.world_renderer import WorldRenderer
from tests.support.odd_maps import SCREEN, play_roughly, try_odd_map
from tests.support.tub import properties_xml, tmx

PATHS = [kind for kind, about in CLASSES.items() if about.form == "path"]


@pytest.fixture(scope="module")
def screen():
    with offscreen(SCREEN) as surface:
        yield surface


@pytest.fixture
def pond(tmp_path):
    """Writes a map of two spawns and these objects, each as its class, its attributes and its content."""

    def written(*objects):
        spawns = [
            ("spawn", f'x="{320 + 120 * player}" y="520"', properties_xml({"player": player})) for player in (1, 2)
        ]
        body = "".join(
            f'<object id="{id_}" type="{kind}" {attributes}>{content}</object>'
            for id_, (kind, attributes, content) in enumerate([*spawns, *objects], 1)
        )
        (path := tmp_path / "pond.tmx").write_text(tmx(f"<objectgroup>{body}</objectgroup>", 36, 16))
        return path

    return written


def line(kind, points):
    return kind, 'x="500" y="500"', f'<polyline points="{points}"/>'


def codes(path):
    return [problem.code for problem in check([path])]


@pytest.mark.parametrize("kind", CLASSES)
@pytest.mark.slow
def test_an_odd_map_is_refused_by_cause_or_plays(kind, tmp_path, screen):
    assert any(try_odd_map(kind, seed, tmp_path, screen, 100) for seed in range(20)), "none of them loaded"


@pytest.mark.parametrize("kind", PATHS)
def test_a_path_that_is_too_short_or_too_long_is_refused(pond, kind):
    for points, code in (("0,0 0.01,0", "bad-shape"), ("0,0 500001,0", "over-limit")):
        objects = [line(kind, points)]
        if kind == "trampoline":  # it needs somebody to bounce, who will be object 4
            who = '<properties><property name="who" type="object" value="4"/></properties>'
            objects = [(*objects[0][:2], who + objects[0][2]), ("npc", 'name="grandma" x="800" y="600"', "")]
        assert [found for found in codes(pond(*objects)) if found != "idle-switch"] == [code]


def test_a_path_of_many_tiny_steps_plays(pond, screen):
    steps = " ".join(f"{number / 200},0" for number in range(300))
    play_roughly(open_level(str(pond(line("slide", steps)))), 0, screen, 11)


def test_a_waterfall_too_narrow_for_a_rainbow_plays(pond, screen):
    play_roughly(open_level(str(pond(("waterfall", 'x="500" y="400" width="12" height="200"', "")))), 0, screen, 11)


@pytest.mark.parametrize("kind", ["waterfall", "fan"])
def test_a_vast_thing_takes_no_more_pictures_than_a_large_one(pond, screen, monkeypatch, kind):
    scenes = []
    monkeypatch.setattr(Scene, "__post_init__", lambda it, made=Scene.__post_init__: (made(it), scenes.append(it)))

    def pictures(side):
        waterfall = f'x="{500 - side / 2}" y="{500 - side / 2}" width="{side}" height="{side}"', ""
        fan = 'x="700" y="500"', properties_xml({"reach": side, "width": side})
        world = World(open_level(str(pond((kind, *(fan if kind == "fan" else waterfall))))))
        renderer = WorldRenderer(world.level, SCREEN)
        renderer.feed(world.step((AT_REST, AT_REST)))
        renderer.draw(screen, 1)
        return len(scenes[-1].afloat) + len(scenes[-1].overhead) + len(scenes[-1].figures)

    assert 100 < pictures(50_000) < 1.2 * pictures(5000)


@pytest.mark.parametrize(("kind", "limit"), [("float", 300), ("duckling", 1000)])
def test_a_crowd_has_a_limit(pond, kind, limit):
    one = kind, 'x="900" y="600"', ""
    assert len(open_level(str(pond(*[one] * limit))).objects) == limit + 2
    [problem] = check([pond(*[one] * 2 * limit)])
    assert (problem.code, problem.where) == ("over-limit", f"object {limit + 3} at (900, 600)")
    assert f"{limit:,}" in problem.message


def test_a_bot_grids_only_as_much_of_a_door_as_is_on_the_map(pond, monkeypatch):
    world, asked = World(open_level(str(pond(("door", 'x="900" y="0" width="9000" height="9000"', ""))))), []
    monkeypatch.setattr(grid, "middle", lambda cell, real=grid.middle: asked.append(cell) or real(cell))
    grid.NavGrid(world.level).look(world.frame)
    assert 0 < len(asked) < world.level.width * world.level.height / grid.CELL**2


def test_floats_that_are_spread_out_are_no_heap(pond):
    floats = [("float", f'x="{n % 35 * 64 + 32}" y="{n // 35 * 64 + 32}"', "") for n in range(500)]
    assert len(open_level(str(pond(*floats))).objects) == 502


@pytest.mark.parametrize(
    ("table", "row", "kind"),
    [
        ("props", PropModel(40), "prop"),
        ("floats", FloatModel((80, 80), 30, 1, 1), "float"),
        ("cast", Character("Kraken", model="kraken"), "npc"),
    ],
)
def test_a_row_with_no_picture_stops_only_the_levels_that_show_it(pond, table, row, kind):
    tables = dataclasses.replace(load_tables(), **{table: {**getattr(load_tables(), table), "kraken": row}})
    assert open_level(str(pond()), tables)
    path = pond((kind, 'name="kraken" x="700" y="500"', properties_xml({"look": "kraken"})))
    with pytest.raises(ContentError, match=rf'{table}\.toml: row "kraken": its picture ".*kraken" is not baked'):
        open_level(str(path), tables)
