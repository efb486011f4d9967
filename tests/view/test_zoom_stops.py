"""A camera that has zoomed out is painted pixel for pixel, from what the full scale has made."""

import numpy as np
import pygame
import pytest

from game.gfx import atlas
from game.gfx.pixels import clear, shrunk_cleanly
from game.view.camera.follow import ZOOM_STOPS
from game.view.camera.split_screen import Lens
from game.view.terrain.chunk_cache import ChunkCache
from game.view.world_renderer import WorldRenderer
from tests.support.tub import DUSTIN, a, tub_from

SIZE = (960, 540)


def zoned(zoom):
    rows = [". . . . . . Z Z Z Z . . . . . .", ". . . . 1 . Z Z Z Z . # # . . .", ". . . . 2 . Z Z Z Z . . . . . ."]
    return tub_from("\n".join([". " * 16] * 5 + rows + [". " * 16] * 5), Z=a("camera_zone", zoom=zoom))


def watched(tub):
    renderer, screen, step = WorldRenderer(tub.world.level, SIZE), pygame.Surface(SIZE, 0, 32), tub.step

    def step_and_draw(*orders):
        step(*orders)
        renderer.feed(tub.frame)
        renderer.draw(screen, 1.0)

    tub.step = step_and_draw
    tub.wait(0.1)
    return renderer, screen


@pytest.mark.parametrize(("asked", "stop"), [(0.95, ZOOM_STOPS[1]), (0.7, ZOOM_STOPS[2])])
def test_a_zoom_rests_at_a_stop_where_no_pane_is_resized_and_nothing_is_made_twice(monkeypatch, asked, stop):
    tub, scales, resized = zoned(asked), set(), []
    load, paint, resize = atlas._load_sheet, ChunkCache._paint, pygame.transform.scale
    monkeypatch.setattr(atlas, "_load_sheet", lambda name, scale, light: scales.add(scale) or load(name, scale, light))
    monkeypatch.setattr(ChunkCache, "_paint", lambda cache, cell: scales.add(cache.atlas.scale) or paint(cache, cell))
    monkeypatch.setattr(pygame.transform, "scale", lambda it, *to: resized.append(to[0]) or resize(it, *to))
    renderer, _ = watched(tub)
    tub.until(lambda: tub.hold(DUSTIN, 0.1, (1, 0)) or tub.dustin.camera.zoom < 1)
    tub.wait(2)
    assert renderer.half(DUSTIN).size in resized
    resized.clear()
    tub.wait(0.2)
    assert renderer.scale_in(DUSTIN) == renderer.scale * stop
    assert renderer.half(DUSTIN).size not in resized
    assert scales == {renderer.scale}


def test_a_pane_at_a_stop_looks_like_the_full_picture_made_smaller():
    tub = zoned(0.7)
    tub.until(lambda: tub.hold(DUSTIN, 0.1, (1, 0)) or tub.dustin.camera.zoom < 1)
    pictures = []
    for lens in (Lens(), Lens(zoom=ZOOM_STOPS[2])):  # a film's zoom resizes the full picture
        renderer, screen = WorldRenderer(tub.world.level, SIZE), pygame.Surface(SIZE, 0, 32)
        renderer.lens = lens
        renderer.feed(tub.frame)
        renderer.draw(screen, 1.0)
        pictures.append(pygame.surfarray.array3d(screen.subsurface(renderer.half(DUSTIN))).astype(int))
    assert np.abs(pictures[0] - pictures[1]).mean() < 7


def test_shrinking_keeps_an_edge_bright_and_a_solid_part_solid():
    image = clear((256, 256))
    image.fill("white", (0, 0, 101, 256))
    small = shrunk_cleanly(image, (180, 180))
    row = [small.get_at((x, 90)) for x in range(180)]
    assert {pixel.a for pixel in row[:70]} == {255}
    assert min(pixel.r for pixel in row if pixel.a > 30) > 240
