"""The size of the picture, its way into the window, and the pace of frames."""

import itertools
import random

import pygame
import pytest
from pygame._sdl2.video import Renderer

from game.app import window
from game.app.pacer import Pacer, exact_rate
from game.app.presenters import GpuPresenter, PlainPresenter
from game.gfx import loader_throttle
from tests.support.tub import tub_from


@pytest.fixture
def opened():
    """Opens a window with either presenter. SDL's software renderer stands in for a GPU."""
    pygame.display.init()
    windows = []

    def open_window(size, has_gpu):
        windows.append(it := pygame.Window(size=size))
        return it, GpuPresenter(it, Renderer(it, accelerated=0), vsync=False) if has_gpu else PlainPresenter(it)

    yield open_window
    for it in windows:
        it.destroy()


@pytest.mark.parametrize(
    ("size", "with_gpu", "plain"),
    [
        ((1280, 800), (1280, 800), (1280, 800)),
        ((1920, 1200), (1920, 1200), (1920, 1200)),
        ((2560, 1440), (1920, 1080), (1920, 1080)),
        ((3024, 1964), (1920, 1247), (1512, 982)),
        ((3440, 1440), (2580, 1080), (2580, 1080)),
        ((3840, 2160), (1920, 1080), (1920, 1080)),
        ((2160, 3840), (1080, 1920), (1080, 1920)),
        ((5120, 1440), (3155, 887), (2560, 720)),
    ],
)
def test_the_picture_has_the_windows_shape_and_about_1080p_at_most(opened, size, with_gpu, plain):
    assert [opened(size, has_gpu)[1].picture_size() for has_gpu in (True, False)] == [with_gpu, plain]


@pytest.mark.parametrize("has_gpu", [True, False])
@pytest.mark.parametrize("size", [(640, 360), (2048, 1152), (3840, 2160)])
def test_the_picture_fills_the_window_in_its_own_colours(opened, size, has_gpu):
    it, presenter = opened(size, has_gpu)
    picture = presenter.surface(presenter.picture_size())
    picture.fill((250, 120, 10))
    picture.fill((10, 60, 200), picture.get_rect(topleft=picture.get_rect().center))
    presenter.present(picture)
    shown = presenter._renderer.to_surface() if has_gpu else it.get_surface()
    assert shown.get_at((1, 1))[:3] == pytest.approx((250, 120, 10), abs=3)
    assert shown.get_at((size[0] - 2, size[1] - 2))[:3] == pytest.approx((10, 60, 200), abs=3)
    assert not picture.get_locked()


@pytest.mark.parametrize(("vsync", "asked"), [(None, (True, False)), (True, (True, True)), (False, (False, False))])
def test_vsync_is_on_by_default_and_only_the_option_accepts_a_software_gpu(monkeypatch, vsync, asked):
    calls = []
    monkeypatch.setattr(window, "gpu_presenter", lambda _, **how: calls.append(tuple(how.values())))
    window.Window(full_screen=False, vsync=vsync).close()
    assert calls == [asked]


def test_the_mouse_finds_a_menu_entry_in_a_4k_window(couch):
    couch.app.flow.title()
    couch.context.window.resize((3840, 2160))
    for _ in range(12):
        couch.app.update(0.1)
    couch.run()
    assert couch.context.window.surface.size == (1920, 1080)
    x, y = couch.screen.menu.rects[2].center
    couch.app.read(pygame.Event(pygame.MOUSEMOTION, pos=(2 * x, 2 * y), buttons=(0, 0, 0)))
    assert couch.screen.menu.selected == 2


def test_loader_threads_are_free_to_work_while_a_frame_of_play_is_presented(couch, monkeypatch):
    couch.play(tub_from("1 . 2").world.level)
    free = []
    for owner, step in ((couch.app, "draw"), (couch.context.window, "flip")):
        monkeypatch.setattr(owner, step, lambda: free.append(loader_throttle._between_frames.is_set()))
    couch.run()
    assert free == [False, True]


class Display:
    """A clock that passes only in work, in sleep that overruns, and in waits for a refresh."""

    def __init__(self, rate=None):
        self.now, self.sleeps, self._rate, self._rng = 0.0, 0, rate, random.Random(1)
        self.pacer = Pacer(lambda: self.now, self._sleep)

    def _sleep(self, seconds):
        self.now, self.sleeps = self.now + seconds + self._rng.uniform(0, 0.001), self.sleeps + 1

    def frames(self, count, rate, vsync):
        steps = []
        for _ in range(count):
            self.now += self._rng.uniform(0.001, 0.004)
            if self._rate:
                self.now = (int(self.now * self._rate) + 1) / self._rate + self._rng.uniform(0, 0.002)
            steps.append(self.pacer.next_frame(rate, vsync=vsync))
        return steps


@pytest.mark.parametrize("vsync", [False, True], ids=["off", "ignored by the driver"])
@pytest.mark.parametrize(("reported", "rate"), [(60, 60), (59, 59.94), (120, 120), (144, 144), (0, 60)])
def test_with_no_vsync_frames_come_at_the_displays_own_rate(reported, rate, vsync):
    display = Display()
    display.frames(40, exact_rate(reported), vsync)
    began = display.now
    display.frames(3000, exact_rate(reported), vsync)
    assert 3000 / (display.now - began) == pytest.approx(rate, abs=0.02)


@pytest.mark.parametrize("rate", [59.94, 60.05])
def test_with_vsync_the_display_sets_the_pace_and_motion_is_even_and_keeps_time(rate):
    display = Display(rate)
    steps = display.frames(3000, 60, vsync=True)
    assert display.sleeps == 0
    assert max(abs(first - second) for first, second in itertools.pairwise(steps)) < 0.0003
    assert sum(steps) == pytest.approx(display.now, abs=0.003)


def test_a_stall_is_not_followed_by_a_rush_of_frames():
    display = Display()
    display.now += 1
    began = display.now
    display.frames(10, 60, vsync=False)
    assert display.now - began > 8 / 60
