"""The quick ways of painting give what the plain ways would."""

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame.surfarray import array3d

from game.gfx.atlas import Atlas
from game.gfx.pixels import opaque, tile
from game.gfx.strip_blitter import BlitJob, BlitLayer, LightTile, StripBlitter, at
from game.tools.offscreen import offscreen
from game.ui.game_view import GameView
from game.view.effects.particle_sprites import STAGES, Mote, all_motes, first_renderer, soap_bubble
from game.view.effects.particles import Swarm
from game.view.frame_blend import FrameBlend
from game.view.layers import SceneLayers
from game.view.scene import Scene
from game.view.terrain.plan import plan_of
from game.view.terrain.relief import Relief
from game.view.view_options import SplitLayout, ViewOptions
from tests.support.tub import DUSTIN, EAST, a, tub_from

SIZES = st.tuples(st.integers(1, 300), st.integers(1, 300))
CORNERS = st.tuples(st.integers(-300, 300), st.integers(-300, 300))


def speckled(size, seed):
    pixels = np.random.default_rng(seed).integers(0, 256, (size[1], size[0], 4), np.uint8)
    pixels[..., 3] = np.random.default_rng(seed).choice([0, 0, 0, 90, 254, 255, 255], size[::-1])
    return pygame.image.frombuffer(pixels.data, size, "BGRA")


def grey(levels, strips=1):
    tile = pygame.image.frombuffer(levels.data, levels.shape[::-1], "P")
    tile.set_palette([(level,) * 3 for level in range(256)])
    return LightTile(tile, strips)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(CORNERS, SIZES), min_size=1, max_size=2),
    st.lists(st.tuples(CORNERS, SIZES), max_size=8),
    st.integers(1, 4),
)
def test_strips_add_up_to_the_picture_that_whole_blits_make(views, sprites, strips):
    ground = pygame.Surface((1000, 1000), 0, 32)
    ground.fill("steelblue")
    light = grey(np.random.default_rng(0).integers(0, 60, (37 * strips, 90), np.uint8), strips)
    placements = [at(speckled(size, seed), corner) for seed, (corner, size) in enumerate(sprites)]
    beds = BlitLayer([at(ground, (-400, -400))])
    layers = [BlitLayer(placements[::2], pygame.BLEND_RGB_ADD), BlitLayer(placements[1::2])]
    jobs = [BlitJob(pygame.Surface(size, 0, 32), pygame.Rect(corner, size), beds, layers) for corner, size in views]
    StripBlitter().paint(jobs, light)
    for surface, view, _, _ in jobs:
        plain = ground.subsurface((0, 0), view.size).copy()
        tile(plain, opaque(light.tile), view.topleft, pygame.BLEND_RGB_ADD)
        for coat in layers:
            plain.fblits([(image, rect.move(-view.x, -view.y)) for image, rect in coat.placements], coat.flags)
        assert np.array_equal(array3d(surface), array3d(plain))


@pytest.mark.parametrize("born", [0.0, 7.3, 36_000.0])
def test_a_mote_flies_the_same_arc_however_late_in_the_game_it_is_born(born):
    swarm, first = Swarm(4), first_renderer(Mote.DROP, 0)
    swarm.add(born, 1.0, first, (100.5, 200.5), (40, -400), (0, 1600))
    assert swarm.at(born - 0.01, 1) == swarm.at(born + 1.01, 1) == []
    for age, x, y in ((0, 100, 200), (0.25, 110, 150), (0.75, 130, 350)):
        image, (left, top) = all_motes(1)[first + int(age * STAGES)]
        assert swarm.at(born + age, 1) == [at(image, (x + left, y + top))]


@pytest.mark.parametrize(
    "viewing", [ViewOptions(), ViewOptions(render_scale=50), *(ViewOptions(halves=it) for it in SplitLayout)]
)
def test_the_hud_looks_the_same_painted_with_the_tub_or_after_it(viewing):
    tub = tub_from("1 . T T T T . . . . 2", T=a("tutorial", prompt="jump"))
    tub.pad(DUSTIN, move=EAST)
    tub.wait(0.6)

    def drawn(**how):
        picture = GameView(tub.world.level, screen.size, viewing=viewing, hud=how.get("hud", True))
        picture.under_the_hud = how.get("between")
        for frame in tub.frames:
            picture.feed(frame)
        picture.draw(screen, 1, 1)
        return array3d(screen).astype(int)

    with offscreen((640, 360)) as screen:
        together, after, without = drawn(), drawn(between=lambda: None), drawn(hud=False)
    assert np.array_equal(together, after)
    assert np.any(together != without)


def test_a_fishing_line_only_ever_lightens_the_water():
    tub = tub_from("1 . . 2")
    scene = Scene(FrameBlend(tub.frame, tub.frame, 0), Atlas(1), plan_of(tub.world.level), [], [])
    scene.lines.append([(5, 5), (40, 31), (90, 38)])
    surface, water = pygame.Surface((100, 50), 0, 32), pygame.Surface((100, 50), 0, 32)
    water.fill((200, 200, 200))
    view = surface.get_rect()
    job = BlitJob(surface, view, BlitLayer([(water, view)]), SceneLayers(scene).seen_by(DUSTIN, view, []))
    StripBlitter().paint([job], grey(np.zeros((50, 100), np.uint8)))
    assert array3d(surface).min() >= 199 and array3d(surface).max() > 240


def test_foam_behind_a_soap_bubble_is_still_hidden_by_a_slab_in_front():
    rect, bank = pygame.Rect(0, 0, 60, 60), pygame.Surface((60, 60), pygame.SRCALPHA)
    bank.fill("white")
    foam, slab = Relief.blank(rect), Relief.blank(rect)
    foam.stand(bank, (0, 0), 60, 0, "round")
    foam.stand(soap_bubble(25).image, (4, 4), 300, 0, "clear")
    slab.image.fill("green")
    slab.heights[...] = 100
    slab.merge(foam)
    assert (array3d(slab.image) == (0, 255, 0)).all()
