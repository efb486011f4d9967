"""Terrain and sprites are ready before a picture needs them."""

import threading

import pygame
import pytest

from game.content.maps.loading import chapters
from game.core.command import TICK, Button, Command
from game.core.events import Placed
from game.core.moves import MoveState
from game.gfx import loader_throttle
from game.gfx.atlas import Atlas, stop_loading
from game.gfx.cache import clear_cache
from game.sim.registry import open_level
from game.sim.world import World
from game.ui.game_view import GameView
from game.view.frame_blend import FrameBlend
from game.view.look import look_of
from game.view.preload import sheets_for
from game.view.scene import Scene
from game.view.terrain.chunk_cache import ChunkCache
from game.view.terrain.plan import plan_of
from game.view.world_renderer import WorldRenderer
from game.view.zoom_stops import Pane, ZoomStops, scaled_rect
from tests.support.scenes import chain, cue
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, a, tub_from

pytestmark = pytest.mark.preloads

SIZE = (960, 540)


@pytest.fixture
def late(monkeypatch):
    """The chunks that a picture had to wait for."""
    cells, finish = [], ChunkCache._finish
    monkeypatch.setattr(ChunkCache, "_finish", lambda scenery, cell: cells.append(cell) or finish(scenery, cell))
    return cells


def watched(tub, late):
    """Draw every tick from now on."""
    renderer, screen, step = WorldRenderer(tub.world.level, SIZE), pygame.Surface(SIZE, 0, 32), tub.step

    def step_and_draw(*orders):
        step(*orders)
        renderer.feed(tub.frame)
        renderer.draw(screen, 1.0)

    tub.step = step_and_draw
    tub.wait(1)
    late.clear()


def long_tub(*rows):
    return "\n".join([". " * 80] * 5 + [row + ". " * (80 - len(row.split())) for row in rows] + [". " * 80] * 5)


def test_a_fast_view_finds_dear_terrain_already_painted(late):
    level = open_level("chase")
    scenery = ChunkCache(plan_of(level), Atlas(1))
    for picture in range(200):
        view = pygame.Rect(11 * max(0, picture - 60), 200, 960, 1080)
        scenery.under([view])
        if not picture:
            late.clear()
        scenery.work_ahead([view], [])
    assert late == []


def test_the_far_end_of_a_pipe_is_painted_during_the_trip(late):
    tub = tub_from(long_tub(". 1 A " + ". " * 66 + "B ", ". 2 "), A=a("pipe", to="B"), B=a("pipe"))
    watched(tub, late)
    tub.hold(DUSTIN, 0.2, EAST)
    tub.tap(DUSTIN, INTERACT)
    tub.until(lambda: tub.events(Placed))
    assert tub.dustin.x > 4000
    assert late == []


def test_a_distant_checkpoint_is_painted_while_both_ducks_see_stars(late):
    tub = tub_from(long_tub(*(f". {start} " + ". " * 66 + "~ ~ ~ " for start in ("1 C", "2 ."))), C=a("checkpoint"))
    tub.pad(DUSTIN, EAST)
    tub.pad(DARLENE, EAST)
    tub.until(lambda: tub.dustin.state is MoveState.KNOCKED_OUT)
    watched(tub, late)
    tub.until(lambda: tub.events(Placed))
    assert tub.dustin.x < 500
    assert late == []


class Noting(Atlas):
    def __init__(self):
        super().__init__(0.25)
        self.names = set()

    def sprite(self, name, *pose, **looks):
        self.names.add(name)
        return super().sprite(name, *pose, **looks)


@pytest.mark.parametrize("chapter", chapters())
@pytest.mark.slow
def test_every_thing_that_a_chapter_begins_with_has_its_sprites_loaded_ahead(chapter):
    level, atlas = open_level(chapter), Noting()
    frame = World(level).frame
    scene = Scene(FrameBlend(frame, frame, 1), atlas, plan_of(level), [], [])
    for thing in frame.things.values():
        if draw := look_of(thing.kind).draw:
            draw(scene, thing, level)
    assert len(atlas.names) > 10
    assert [name for name in atlas.names if not name.startswith(tuple(sheets_for(level)))] == []


def test_a_fight_loads_its_own_poses_and_not_those_of_the_others():
    first, second, third = (set(sheets_for(open_level(chapter))) for chapter in ("cove", "chase", "drain"))
    assert "dozer/slam_windup" in first - second
    assert "dozer/chasing" in second  # outside the fight he runs through water
    assert {"chase/dozer/sweep_windup", "chase/dozer/sprawled"} <= second - first
    assert "dozer/cannonball_windup" in third - first


def test_a_loading_thread_waits_for_a_frame_to_end_and_the_frame_itself_never_does(monkeypatch):
    monkeypatch.setattr(loader_throttle, "PATIENCE", 30)
    done = []
    loader = threading.Thread(target=lambda: done.extend(loader_throttle.in_turns(["ahead"])))
    with loader_throttle.a_frame_of_play():
        loader.start()
        loader.join(0.1)
        done.extend(loader_throttle.in_turns(["on the spot"]))
    loader.join()
    assert done == ["on the spot", "ahead"]


def test_a_prepared_level_makes_nothing_slow_on_the_spot_whatever_the_ducks_do_first():
    clear_cache()
    level = open_level("cove")
    world, picture, screen = World(level), GameView(level, (640, 360)), pygame.Surface((640, 360), 0, 32)
    picture.feed(world.frame)
    picture.prepare()
    stop_loading()
    before = loader_throttle.made_on_the_spot.copy()
    for button in (Button.CROUCH, Button.SPRAY, Button.QUACK, Button.JUMP, Button.CROUCH):
        for _ in range(12):
            with loader_throttle.a_frame_of_play():
                picture.feed(world.step((Command(127, 0, buttons=int(button)),) * 2))
                picture.draw(screen, 1.0, TICK)
    with loader_throttle.a_frame_of_play():
        Atlas(picture.renderer.scale, plan_of(level).palette.toys).sprite("dozer/slam_windup")  # at the far end
    assert loader_throttle.made_on_the_spot == before
    with loader_throttle.a_frame_of_play():
        Atlas(0.2).sprite("fish/guppy")
    assert loader_throttle.made_on_the_spot - before == {"sheets": 1}


@pytest.mark.slow
def test_the_sprites_of_the_largest_chapter_all_stay_loaded():
    clear_cache()
    level, atlas = open_level("cove"), Atlas(1)
    atlas.load_soon(sheets_for(level)).join()
    before = loader_throttle.made_on_the_spot.copy()
    with loader_throttle.a_frame_of_play():
        for name in ("dustin/idle", "darlene/paddle", "dozer/idle", "dozer/chasing"):
            atlas.sprite(name)
    assert loader_throttle.made_on_the_spot == before


def test_the_place_that_a_scene_cuts_to_is_painted_during_the_shot_before(late):
    scene = chain(cue('look = "ducks"', "wait = 2"), cue('look = "M"', "cut = true", "wait = 1"))
    tub = tub_from(
        long_tub(". 1 Z " + ". " * 66 + "M ", ". 2 "),
        {"scene.toml": scene},
        Z=a("zone", dialogue="scene.toml"),
        M=a("landmark"),
    )
    watched(tub, late)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.cutscene and tub.frame.cutscene.shot[0].x > 4000)
    assert late == []


def test_the_forecast_of_a_shot_knows_how_large_its_subject_is():
    scene = chain(cue('look = "ducks"', "wait = 1"), cue('look = "M"', "wait = 1"))
    cast = {"Z": a("zone", dialogue="scene.toml"), "M": a("sleeper")}
    tub = tub_from(long_tub(". 1 Z " + ". " * 66 + "M ", ". 2 "), {"scene.toml": scene}, **cast)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.cutscene and len(tub.frame.cutscene.next_shot) == 1)
    forecast = tub.frame.cutscene.next_shot
    tub.until(lambda: tub.frame.cutscene.shot[0].x > 4000)
    assert tub.frame.cutscene.shot == forecast


def test_the_poses_in_which_scenes_show_dozer_are_loaded_ahead():
    assert {"chase/dozer/chasing", "chase/dozer/asleep"} <= set(sheets_for(open_level("drain")))  # a hop, and a nap
    assert "chase/dozer/surprise" in sheets_for(open_level("chase"))
    assert "dozer/idle" in sheets_for(open_level("foam"))
    assert "dozer/slam" not in sheets_for(open_level("foam"))


def test_rehearsing_a_zoom_lays_out_no_more_than_the_pane_shows():
    stops, bands = ZoomStops(plan_of(open_level("cove")), 0.25), []
    view, ground = pygame.Rect(0, 600, 240, 280), pygame.Rect(0, 300, 240, 580)
    for zoom in [1.0] + [0.7] * 200:
        stops.work_ahead({DUSTIN: Pane(view, ground, zoom)}, [], lambda scaled, band: bands.append(band))
    assert (stop := stops.stop_of(DUSTIN, 0.7)) < 0.75
    assert bands
    assert scaled_rect(view, stop).contains(bands[0].unionall(bands))


def test_the_forecast_of_a_shot_leaves_out_a_namesake_who_is_not_there():
    scene = chain(cue('look = "ducks"', "wait = 1"), cue('look = "M"', "wait = 1"))
    cast = {"Z": a("zone", dialogue="scene.toml"), "M": a("sleeper"), "N": a("sleeper", name="M", when="later = 1")}
    tub = tub_from(long_tub(". 1 Z " + ". " * 30 + "N " + ". " * 30 + "M ", ". 2 "), {"scene.toml": scene}, **cast)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.cutscene and tub.frame.cutscene.next_shot and tub.frame.cutscene.next_shot[0].x > 1000)
    assert [it.x > 4000 for it in tub.frame.cutscene.next_shot] == [True]
