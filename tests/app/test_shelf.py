"""The game's own Shelf, in the real program, with tiny chapters behind it."""

import math

import pygame
import pytest

from game.app.navigation.states import AppState
from game.app.play.shelf_mode import shelf_variables
from game.app.saves.save_game import SaveGame
from game.content.maps.loading import SHELF
from game.core.command import TICK
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.couch import key_event
from tests.support.tiny_campaign import begin, draw, finish, leave, on_disk, playing
from tests.support.tub import DUSTIN

USE = pygame.K_e


@pytest.fixture
def home(couch, ship, tmp_path):
    names = "cove", "foam", "blocks", "boat", "chase", "drain"
    for name in names:
        draw(tmp_path, name, do="found_polo = 1")
    ship(tmp_path, *names)
    couch.context.window.resize((640, 360))
    couch.app.flow.title()
    return couch


def walk(game, *spots):
    held = set()

    def steer(keys):
        for key in held ^ keys:
            pygame.event.post(key_event(key, key in keys, 0))
        held.symmetric_difference_update(held ^ keys)
        game.app.update(TICK)

    for x, y in spots:
        for _ in range(400):
            duck = game.duck(DUSTIN)
            if math.hypot(x - duck.x, y - duck.y) < 30:
                break
            ways = {pygame.K_d: x - duck.x, pygame.K_a: duck.x - x, pygame.K_s: y - duck.y, pygame.K_w: duck.y - y}
            steer({key for key, far in ways.items() if far > 16})
        steer(set())


def present(frame, kind):
    return [thing for thing in frame.things.values() if thing.kind == kind]


def test_a_new_save_finds_grandma_and_the_way_to_chapter_one(home):
    begin(home, "The Shelf")
    frame = home.frames[-1]
    assert [npc.model for npc in present(frame, "npc")] == ["grandma"] and not present(frame, "playmate")
    walk(home, (1100, 510), (790, 520))
    home.type(USE)
    home.until(lambda: home.state is AppState.PLAYING and playing(home) == "cove")


def test_the_shelf_fills_from_the_save_and_a_game_leads_back_to_it(home):
    begin(home)
    finish(home, "The Shelf")
    home.wait_for(AppState.PLAYING)
    assert home.frames[-1].variables["rescued"] == 1 and len(present(home.frames[-1], "playmate")) == 1
    walk(home, (1300, 520), (1700, 500), (1900, 560), (1975, 500))
    home.type(USE)
    home.until(lambda: home.state is AppState.PLAYING and playing(home) == "polo")
    home.type(pygame.K_ESCAPE)
    home.choose("Leave the game")
    home.choose("Leave")
    home.wait_for(AppState.PLAYING)
    assert playing(home) == "shelf" and home.duck(DUSTIN).x > 1900


def test_clothes_and_talk_are_saved(home, user_folder):
    begin(home, "The Shelf")
    walk(home, (1050, 740))
    home.type(USE)
    home.until(lambda: home.frames[-1].talk)
    home.until(lambda: home.app.update(0.1) or not home.frames[-1].talk, 30)
    walk(home, (1050, 860), (800, 860), (730, 770))
    home.type(USE)
    assert home.state is AppState.DRESSING_UP
    home.run(30)
    home.type(pygame.K_SPACE, pygame.K_ESCAPE)
    home.run(5)
    leave(home)
    saved = on_disk(home, user_folder)
    assert saved["shelf"] == {"shelf_grandma": 1} and saved["belongings"]["outfits"][0]


def test_a_save_overrides_all_that_the_map_sets():
    level = open_level(str(SHELF))
    full, bare = World(level).frame, World(level, variables=shelf_variables(SaveGame())).frame
    assert {name for name, number in bare.variables.items() if number} == {"reached_cove", "next_chapter"}
    assert present(full, "pet") and not present(bare, "pet")
