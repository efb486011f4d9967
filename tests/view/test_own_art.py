"""Maps with a designer's own pictures, in each form that Tiled can save them."""

import base64
import os
import shutil
import struct
import subprocess

import numpy as np
import pygame
import pytest
import zstandard

from game.content.artwork import FLIPPED_DIAGONALLY, FLIPPED_X, FLIPPED_Y
from game.content.files import ContentError
from game.core.command import AT_REST, ticks
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.check.level import examine
from game.view.camera.split_screen import Framing, Lens
from game.view.world_renderer import WorldRenderer
from tests.support.tub import DUSTIN, EAST, Tub, properties_xml, tmx

COLUMNS, ROWS, SIDE = 40, 24, 32
RED, GREEN, BLUE, GOLD = (220, 30, 30), (30, 200, 60), (20, 30, 200), (240, 190, 0)
FLIPS = [x | y | turn for x in (0, FLIPPED_X) for y in (0, FLIPPED_Y) for turn in (0, FLIPPED_DIAGONALLY)]
WALL, BLINKER = 3, 4
needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")

TILESET = f"""<tileset name="mine" tilewidth="32" tileheight="32" margin="2" spacing="4" tilecount="4" columns="2">
<image source="sheet.png" width="72" height="72"/>
<tile id="2">{properties_xml({"terrain": "blocks"})}</tile>
<tile id="3"><animation><frame tileid="3" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
</tileset>"""
OBJECTS = f"""<objectgroup name="Things">
<object id="1" type="spawn" x="100" y="700">{properties_xml({"player": 1})}<point/></object>
<object id="2" type="spawn" x="100" y="600">{properties_xml({"player": 2})}<point/></object>
<object id="3" gid="{1 | FLIPPED_X}" x="900" y="300" width="128" height="96"/>
<object id="4" gid="1" x="1100" y="200" width="64" height="64" rotation="90"/>
<object id="5" name="inky" type="npc" gid="2" x="700" y="500" width="96" height="96"/>
<object id="6" x="500" y="600" width="300" height="60"><text pixelsize="50" color="#ffffff">HELLO</text></object>
</objectgroup>"""


def cells():
    gids = np.zeros((ROWS, COLUMNS), np.uint32)
    gids[2:6, 2:34] = np.repeat([1 | flips for flips in FLIPS], 4)
    gids[8:10, 2:4], gids[19:, 10:12] = BLINKER, WALL
    return gids


@pytest.fixture
def folder(tmp_path):
    sheet = pygame.Surface((72, 72), pygame.SRCALPHA)
    for index, colour in enumerate((RED, GREEN, BLUE, GOLD)):
        sheet.fill(colour, (2 + index % 2 * 36, 2 + index // 2 * 36, 32, 32))
    sheet.fill(GOLD, (2, 2, 20, 8))  # so that every flip of the first tile looks different
    pygame.image.save(sheet, tmp_path / "sheet.png")
    (tmp_path / "mine.tsx").write_text(TILESET)
    return tmp_path


def write_map(folder, data=None, extra="", **attributes):
    data = data or f'<data encoding="csv">{",".join(map(str, cells().flat))}</data>'
    layers = '<imagelayer name="Sign" offsetx="300" offsety="300"><image source="sheet.png"/></imagelayer>'
    layers += f'<layer name="Floor" width="{COLUMNS}" height="{ROWS}">{data}</layer>'
    body = f'{extra}<tileset firstgid="1" source="mine.tsx"/>{layers}{OBJECTS}'
    (folder / "map.tmx").write_text(tmx(body, COLUMNS, ROWS, tilewidth=SIDE, tileheight=SIDE, **attributes))
    return folder / "map.tmx"


def picture(level, seconds=0.0):
    """Return the map's rectangle as the game draws it, a pixel to a pixel."""
    world, renderer = World(level), WorldRenderer(level, (1920, 1080), Framing.SHARED)
    renderer.lens = Lens(at=(level.width / 2, level.height / 2))
    for _ in range(ticks(seconds)):
        world.step((AT_REST, AT_REST))
    renderer.feed(world.frame)
    renderer.draw(surface := pygame.Surface((1920, 1080)), 0.0)
    left, top = map(round, renderer.to_screen(DUSTIN, 0, 0, 0))
    return surface.subsurface(surface.get_rect().clip(left, top, level.width, level.height))


def gist(level):
    places = {placed.id: (placed.kind, placed.x, placed.y) for placed in level.objects.values()}
    return (level.width, level.height), places, [slab.outline.bounds for slab in level.slabs], level.artwork


def tiled(*arguments):
    subprocess.run(arguments, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True)


@needs_tiled
def test_it_is_drawn_as_tiled_draws_it(folder):
    tiled("tmxrasterizer", "--no-smoothing", path := write_map(folder), folder / "theirs.png")
    theirs, ours = pygame.image.load(folder / "theirs.png"), picture(open_level(str(path)))
    is_drawn = pygame.surfarray.array_alpha(theirs)[: ours.width, :560] == 255  # above the wall and the text
    expected, drawn = (pygame.surfarray.array3d(it)[: ours.width, :560].astype(int) for it in (theirs, ours))
    alike = (np.abs(expected - drawn).max(axis=2) < 60)[is_drawn]
    assert is_drawn.sum() > 150_000 and alike.mean() > 0.98


def test_tiles_are_animated_and_texts_are_written(folder):
    level = open_level(str(write_map(folder)))
    assert [picture(level, seconds).get_at((96, 288))[:3] for seconds in (0.2, 0.7, 1.2)] == [GOLD, GREEN, GOLD]
    words = pygame.surfarray.array3d(picture(level).subsurface(500, 600, 300, 60))
    assert (words.min(axis=2) == 255).sum() > 1500


def test_a_tile_with_a_terrain_keeps_its_picture_on_top_and_has_the_rules(folder):
    level = open_level(str(write_map(folder)))
    assert picture(level).get_at((352, 640 - 104))[:3] == pytest.approx(BLUE, abs=20)  # through the steam
    tub = Tub(World(level))
    tub.hold(DUSTIN, 2, EAST)
    assert tub.dustin.x == pytest.approx(10 * SIDE - 28, abs=1)


def test_a_scale_enlarges_the_whole_map(folder):
    plain, large = (open_level(str(write_map(folder, extra=properties_xml({"Scale": scale})))) for scale in (1, 3))
    assert (large.width, large.objects[5].x) == (3 * plain.width, 3 * plain.objects[5].x)
    assert large.slabs[0].outline.bounds == tuple(3 * edge for edge in plain.slabs[0].outline.bounds)
    assert large.artwork.stamps[1].size == (384, 288) and large.artwork.is_pixel_art


def test_zstandard_gives_the_same_level(folder):
    expected, packed = gist(open_level(str(write_map(folder)))), zstandard.compress(cells().astype("<u4").tobytes())
    data = f'<data encoding="base64" compression="zstd">{base64.b64encode(packed).decode()}</data>'
    assert gist(open_level(str(write_map(folder, data)))) == expected


@needs_tiled
@pytest.mark.parametrize("infinite", [0, 1])
def test_json_as_tiled_saves_it_gives_the_same_level(folder, infinite):
    chunk = f'<chunk x="0" y="0" width="{COLUMNS}" height="{ROWS}">{",".join(map(str, cells().flat))}</chunk>'
    path = write_map(folder, f'<data encoding="csv">{chunk}</data>' * infinite, infinite=infinite)
    tiled("tiled", "--export-map", "tmx", path, folder / "saved.tmx")
    tiled("tiled", "--export-map", "json", path, folder / "saved.tmj")
    tiled("tiled", "--export-tileset", "json", folder / "mine.tsx", folder / "mine.tsj")
    (folder / "saved.tmj").write_text((folder / "saved.tmj").read_text().replace("mine.tsx", "mine.tsj"), "utf-8-sig")
    assert gist(open_level(str(folder / "saved.tmj"))) == gist(open_level(str(folder / "saved.tmx")))


def test_an_infinite_map_grows_to_hold_what_is_drawn(folder):
    chunk = f'<data encoding="csv"><chunk x="-16" y="-2" width="2" height="1">{WALL},{WALL}</chunk></data>'
    level = open_level(str(write_map(folder, chunk, infinite=1)))
    assert (level.width, level.height) == ((COLUMNS + 16) * SIDE, (ROWS + 2) * SIDE)
    assert (level.objects[1].x, level.objects[1].y) == (100 + 16 * SIDE, 700 + 2 * SIDE)
    assert level.slabs[0].outline.bounds[2:] == (2 * SIDE, SIDE)


def test_a_recording_keeps_the_pictures(folder):
    world = World(open_level(str(write_map(folder))))
    with Recorder(folder / "run.duckrec", "bots") as recorder:
        recorder.begin(world)
        recorder.add((AT_REST, AT_REST), (), world.step((AT_REST, AT_REST)))
    (folder / "sheet.png").unlink()
    with Recording(folder / "run.duckrec") as recording:
        assert recording.level(recording.takes[0]).artwork == world.level.artwork


def test_an_online_guest_gets_the_pictures(folder, online):
    game = online(Tub(World(open_level(str(write_map(folder))))))
    assert game.guest.replica.load().level.artwork == game.world.level.artwork


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.unlink(), "is missing"),
        (lambda file: file.write_text("not a picture"), "is no picture"),
        (lambda file: file.write_bytes(file.read_bytes()[:60]), "cannot be read"),
    ],
)
def test_a_picture_that_cannot_be_used_gets_a_warning_and_the_level_plays(folder, spoil, words):
    spoil(folder / "sheet.png")
    examined = examine(write_map(folder))
    assert any(words in it.message and it.severity == "warning" for it in examined.problems)
    assert picture(examined.level).size == (COLUMNS * SIDE, ROWS * SIDE)


def test_a_huge_picture_is_refused_before_it_is_decoded(folder):
    head = (folder / "sheet.png").read_bytes()
    (folder / "sheet.png").write_bytes(head[:16] + struct.pack(">2I", 60_000, 60_000) + head[24:])
    with pytest.raises(ContentError, match=r"sheet\.png: takes the map's pictures past the limit"):
        open_level(str(write_map(folder)))
