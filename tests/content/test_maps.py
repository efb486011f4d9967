import base64
import dataclasses
import gzip
import struct
import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from shapely import Point

from game.content.files import ContentError
from game.content.tables import load_tables
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import properties_xml, tmx

SPAWNS = "".join(
    f'<object id="{n}" type="spawn" x="{n * 100}" y="100">{properties_xml({"player": n})}<point/></object>'
    for n in (1, 2)
)
TILESET = f'<tileset firstgid="1" name="t"><tile id="0">{properties_xml({"terrain": "Foam"})}</tile></tileset>'
GIDS = [int(8 <= column < 12 and 3 <= row < 7) for row in range(10) for column in range(20)]
PACKED = struct.pack("<200L", *GIDS)


@pytest.fixture
def load(tmp_path):
    def load(objects="", extra="", files=None, **attributes):
        for name, text in (files or {}).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        path = tmp_path / "my level.tmx"
        path.write_text(tmx(f"{extra}<objectgroup>{SPAWNS}{objects}</objectgroup>", **attributes), encoding="utf-8")
        return open_level(str(path))

    return load


def thing(kind, shape="", attributes='x="640" y="320" width="128" height="64"', **properties):
    return f'<object id="41" name="it" type="{kind}" {attributes}>{properties_xml(properties)}{shape}</object>'


def layer(data, **attributes):
    written = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'{TILESET}<layer name="Walls" width="20" height="10"><data {written}>{data}</data></layer>'


@pytest.mark.parametrize(
    "painted",
    [
        layer(",".join(map(str, GIDS)), encoding="csv"),
        layer(",".join(str(gid and gid | 0xA0000000) for gid in GIDS), encoding="csv"),
        layer("".join(f'<tile gid="{gid}"/>' for gid in GIDS)),
        layer(base64.b64encode(PACKED).decode(), encoding="base64"),
        layer(base64.b64encode(zlib.compress(PACKED)).decode(), encoding="base64", compression="zlib"),
        layer(base64.b64encode(gzip.compress(PACKED)).decode(), encoding="base64", compression="gzip"),
    ],
    ids=["csv", "flipped", "xml", "base64", "zlib", "gzip"],
)
def test_painted_tiles_become_one_rounded_wall_in_any_encoding(load, painted):
    (wall,) = load(extra=painted).slabs
    assert (wall.look, wall.outline.bounds) == ("foam", pytest.approx((512, 192, 768, 448), abs=3))
    assert not wall.outline.contains(Point(520, 200))


@pytest.mark.parametrize(
    ("wall", "inside", "outside"),
    [
        (thing("wall"), (760, 380), (700, 390)),
        (thing("wall", "<ellipse/>"), (760, 352), (645, 325)),
        (thing("wall", "<capsule/>"), (680, 323), (643, 323)),
        (thing("wall", attributes='x="640" y="320" width="128" height="64" rotation="90"'), (600, 440), (700, 350)),
        (
            thing("wall", '<polygon points="0,0 100,0 0,100"/>', 'x="640" y="320" rotation="180"'),
            (620, 300),
            (660, 340),
        ),
        (thing("wall", attributes='gid="1" x="640" y="320" width="64" height="64"'), (670, 290), (670, 350)),
        (thing(" Wall ").replace("type=", "class="), (760, 380), (700, 390)),
    ],
    ids=["rectangle", "ellipse", "capsule", "rotated", "polygon", "tile", "class"],
)
def test_a_wall_has_the_shape_that_tiled_shows(load, wall, inside, outside):
    (slab,) = load(wall, TILESET).slabs
    assert slab.outline.contains(Point(inside))
    assert not slab.outline.contains(Point(outside))


def test_templates_and_group_offsets_reach_their_objects(load):
    inherited = properties_xml({"top": 70, "look": "soap"})
    template = f'<template><object type="platform" width="64" height="64">{inherited}</object></template>'
    placed = (
        f'<object id="9" template="step.tx" x="100" y="200">{properties_xml({"Top": " 90 ", "width": "mine"})}</object>'
    )
    grouped = f'<group offsetx="10.5"><objectgroup offsety="20" visible="0">{placed}</objectgroup></group>'
    (slab,) = load(extra=grouped, files={"step.tx": template}).slabs
    assert (slab.top, slab.look, slab.outline.bounds) == (90, "soap", (110.5, 220, 174.5, 284))


BOMB = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"objects": thing("plaet")}, 'object 41 "it" at (640, 320): class "plaet" is unknown. Did you mean "plate"?'),
        ({"objects": thing("tutorial")}, 'property "prompt" is missing'),
        ({"objects": thing("tutorial", prompt="jmup")}, 'Did you mean "jump"?'),
        ({"objects": thing("platform", top="high")}, 'property "top" cannot be "high"'),
        ({"objects": thing("platform", top="nan")}, 'property "top" cannot be "nan"'),
        ({"objects": thing("platform", top=10, bottom=20)}, "must be less than"),
        ({"objects": thing("platform", look="goo")}, 'cannot look like "goo"'),
        ({"objects": thing("door", when="met == 1")}, '"met == 1" is not a condition'),
        ({"objects": thing("plate", opens=2)}, "points at object 2, which is no door"),
        ({"objects": thing("npc", dialogue="gone.toml")}, "gone.toml is missing"),
        ({"objects": thing("wall", "<point/>", 'x="1" y="1"')}, "needs an area"),
        ({"objects": thing("wall", '<polygon points="0,0 90,90 90,0 0,90"/>')}, "crosses itself"),
        ({"objects": thing("wall", attributes='x="inf" y="1"')}, 'object 41 "it": x is "inf"'),
        ({"objects": thing("spawn", attributes='x="-99" y="1"', player=1)}, "outside the map"),
        ({"objects": thing("wall") * 2}, "needs an id of its own"),
        ({"objects": "<object/>" * 20_001}, "the limit is 20,000"),
        ({"objects": "<object"}, "line 3"),
        ({"extra": '<tileset firstgid="1" source="gone.tsx"/>'}, "gone.tsx is missing"),
        ({"extra": layer("1,0", encoding="csv")}, 'layer "Walls": has 2 tiles'),
        ({"extra": layer("0," * 999 + "0", encoding="csv")}, "more tiles than the map has"),
        ({"extra": layer("<tile/>" * 2_500_001)}, "2,500,000 XML elements"),
        ({"objects": thing("boat", course=0)}, 'property "course" is missing'),
        ({"extra": layer("", encoding="base64", compression="lzma")}, "Tile Layer Format"),
        ({"extra": layer(BOMB, encoding="base64", compression="zlib")}, "unpacks to more"),
        ({"extra": properties_xml({"format": 2})}, "is format 2"),
        ({"orientation": "isometric"}, "Orthogonal"),
        ({"tilewidth": 0}, "tiles of no size"),
        ({"tilewidth": 9000}, "the limit of 65,536"),
        ({"extra": properties_xml({"scale": 0})}, "from 0.1 to 16"),
        ({"columns": 1025}, "the limit of 1024"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_broken_map_is_refused_with_the_file_the_place_and_the_cause(load, tmp_path, arguments, message):
    with pytest.raises(ContentError) as refusal:
        load(**arguments)
    assert str(refusal.value).startswith(str(tmp_path))
    assert message in str(refusal.value)


def test_a_map_needs_both_spawns(tmp_path):
    (tmp_path / "empty.tmx").write_text(tmx(""))
    with pytest.raises(ContentError, match='class "spawn" with the property player = 1'):
        open_level(str(tmp_path / "empty.tmx"))


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_damaged_map_either_plays_or_is_refused(tmp_path, data):
    painted = layer(",".join(map(str, GIDS)), encoding="csv")
    whole = tmx(f"{painted}<objectgroup>{SPAWNS}{thing('platform', top=9)}</objectgroup>")
    pieces = whole.split('"')
    pieces[data.draw(st.sampled_from(range(1, len(pieces), 2)))] = data.draw(
        st.sampled_from(["", "-1", "0", "1e99", "nan", "x", "2.5", "door", "wall", "999999"])
    )
    (path := tmp_path / "damaged.tmx").write_text('"'.join(pieces))
    try:
        frame = World(open_level(str(path))).frame
    except ContentError as refusal:
        assert str(refusal).startswith(str(path))
    else:
        assert all(0 <= duck.y <= 1024 * 64 for duck in frame.ducks)


def test_a_default_that_names_a_row_which_is_gone_is_refused(tmp_path):
    (tmp_path / "pond.tmx").write_text(tmx(f"<objectgroup>{SPAWNS}{thing('prop')}</objectgroup>"))
    with pytest.raises(ContentError, match='look "buoy" is unknown'):
        open_level(str(tmp_path / "pond.tmx"), dataclasses.replace(load_tables(), props={}))
