"""Pictures are shared between the thread that draws and those that load."""

import gc
import threading
import time
import weakref

import pygame
import pytest

from game.bots.pair import BotPair
from game.core.command import TICK
from game.gfx.cache import clear_cache
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.offscreen import offscreen
from game.ui.game_view import GameView

pytestmark = pytest.mark.preloads


@pytest.mark.slow
def test_no_picture_that_is_kept_for_every_thread_is_ever_locked_for_resampling(monkeypatch):
    locked = []

    def noting(resample):
        def note(source, *rest):
            if threading.current_thread() is threading.main_thread():  # another's copy may be in use at the end
                locked.append(weakref.ref(source.get_abs_parent()))
            return resample(source, *rest)

        return note

    def play(screen):
        level = open_level("cove")
        world, bots, picture = World(level), BotPair(level), GameView(level, screen.size)
        for _ in range(40):
            for _ in range(10):
                picture.feed(world.step(bots.commands(world.frame)))
            picture.draw(screen, 1.0, 10 * TICK)

    clear_cache()
    for name in ("scale", "smoothscale", "smoothscale_by", "rotate", "rotozoom"):
        monkeypatch.setattr(pygame.transform, name, noting(getattr(pygame.transform, name)))
    with offscreen((640, 360)) as screen:
        play(screen)
        gc.collect()
        assert len(locked) > 1000
        assert {source() for source in locked} == {None}


def test_no_sheet_is_being_decoded_when_pygame_quits(monkeypatch):
    from game.app.loop import App
    from game.gfx import atlas

    app, loaded = App(), []
    monkeypatch.setattr(atlas, "_load_sheet", lambda name, *_: (time.sleep(0.5 * (not loaded)), loaded.append(name)))
    loader, quit_pygame, alive = atlas.Atlas(1.0).load_soon(["dustin"]), pygame.quit, []
    monkeypatch.setattr(pygame, "quit", lambda: (alive.append(loader.is_alive()), quit_pygame()))
    app.close()
    assert loaded and alive == [False]
