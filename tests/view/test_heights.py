"""Whether a height can be read from the picture, and whether terrain comes, goes and floods without cuts."""

import dataclasses
import itertools

import numpy as np
import pygame
import pytest
import shapely
from msgspec.structs import replace

from game.content.level import SKY, TUB_FLOOR, Slab
from game.gfx.atlas import Atlas
from game.kinds.foam.thistle import HEAD_HEIGHT
from game.view.frame_blend import FrameBlend
from game.view.look import look_of
from game.view.scene import Scene
from game.view.terrain.materials import kerbs
from game.view.terrain.plan import plan_of
from game.view.world_renderer import WorldRenderer
from tests.support.bubbles import aloft
from tests.support.tub import DARLENE, DUSTIN, INTERACT, NORTH, a, tub_from

SIZE = (960, 540)
X, Y = 700, 900  # the north-west corner of what a test puts in the tub


def wide_tub(*rows, **legend):
    padded = [". " * 9 + row + " ." * (21 - len(row.split())) for row in rows]
    return tub_from("\n".join([". " * 30] * 14 + padded + [". " * 30] * 14), **legend)


class Picture:
    """Dustin's half, looked at by places on the map."""

    def __init__(self, renderer):
        self.renderer, self.surface = renderer, pygame.Surface(SIZE, 0, 32)
        renderer.draw(self.surface, 1.0)

    def at(self, x, y, z=0.0, reach=3):
        across, down = map(round, self.renderer.to_screen(DUSTIN, x, y, z))
        part = self.surface.subsurface(across - reach, down - reach, 2 * reach + 1, 2 * reach + 1)
        return pygame.surfarray.array3d(part).astype(int)


def picture_of(tub, *slabs):
    renderer = WorldRenderer(dataclasses.replace(tub.world.level, slabs=slabs), SIZE)
    renderer.lens = renderer.lens._replace(at=(X + 100, Y))
    renderer.feed(tub.frame)
    return Picture(renderer)


def block(top, east=0, width=160, look="porcelain"):
    return Slab(shapely.box(X + east, Y, X + east + width, Y + 300), TUB_FLOOR, top, look)


@pytest.fixture(scope="module")
def tub():
    return wide_tub("1 2")


@pytest.mark.parametrize("floor", [0, 44])
def test_the_taller_a_solid_the_longer_its_shadow_on_the_water_and_on_a_lower_top(tub, floor):
    under = [block(floor, east=160, width=300)] if floor else []
    bare = picture_of(tub, *under)

    def shaded(height):
        picture = picture_of(tub, block(floor + height), *under)
        places = [(X + 160 + east, Y + 200, floor) for east in range(60, 260, 10)]
        return sum(picture.at(*place).mean() < bare.at(*place).mean() * 0.85 for place in places)

    assert shaded(44) < shaded(150) < shaded(270)


def test_a_tall_solid_shows_a_dark_face_to_the_west(tub):
    picture = picture_of(tub, block(270, look="soap"))
    flank, top = picture.at(X - 14, Y + 200, 150).mean((0, 1)), picture.at(X + 80, Y + 150, 270).mean((0, 1))
    assert flank[0] > flank[1] + 20  # pink, and not the water
    assert flank.sum() < top.sum() * 0.75


@pytest.mark.parametrize(
    ("top", "beside", "stripe"),
    [
        (44, 0, None),
        (124, 0, kerbs.HIGH_JUMP),
        (230, 0, kerbs.LAUNCH),
        (340, 0, kerbs.OUT_OF_REACH),
        (230, 90, kerbs.HIGH_JUMP),
        (230, 180, None),
    ],
)
def test_an_edge_is_striped_for_the_move_that_climbs_it_from_the_floor_beside_it(tub, top, beside, stripe):
    picture = picture_of(tub, block(top, look="quay"), *([block(beside, east=-160)] if beside else []))
    edge = picture.at(X + 12, Y + 150, top, reach=6).reshape(-1, 3)
    colours = (kerbs.HIGH_JUMP, kerbs.LAUNCH, kerbs.OUT_OF_REACH)
    seen = [colour for colour in colours if (np.abs(edge - pygame.Color(colour)[:3]).max(1) < 22).sum() > 18]
    assert seen == ([stripe] if stripe else [])


def test_a_prop_in_a_bank_of_foam_is_not_sliced():
    tub = wide_tub("1 2 . . S", S=a("prop", look="shampoo"))
    prop = tub["S"]
    bank = Slab(shapely.Point(prop.x, prop.y).buffer(400), TUB_FLOOR, SKY, "foam")
    afloat, in_foam = (picture_of(tub, *slabs).at(prop.x, prop.y, 90, reach=14) for slabs in ([], [bank]))
    assert np.abs(afloat - in_foam).max() < 12


def test_the_land_stays_still_on_the_screen_while_the_water_climbs_it():
    tub = wide_tub("1 P . . . .", "2 . . L L L", P=a("plug"), L=a("platform", top=200))
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(1.5)
    before = len(tub.frames)
    tub.hold(DUSTIN, 1.3, NORTH)
    renderer, rows = WorldRenderer(tub.world.level, SIZE), []
    for number, frame in enumerate(tub.frames, 1):
        renderer.feed(frame)
        if number in (before, len(tub.frames)):
            Picture(renderer)
            rows.append([renderer.to_screen(player, *tub.place("L"), 200)[1] for player in (DUSTIN, DARLENE)])
    assert tub.frame.water == 110
    assert rows[1] == pytest.approx(rows[0], abs=4)


@pytest.mark.parametrize("floor", [0, 84])
def test_a_low_platform_comes_into_sight_over_many_frames(floor):
    tub = wide_tub(
        "1 2 . L L L",
        ". . . L L L",
        L=a("platform", top=floor + 12, look="soil", when="spilt >= 1"),
        variables={"spilt": 1},
    )
    x, y = tub.place("L")
    under = (Slab(shapely.Point(x, y).buffer(150), TUB_FLOOR, floor, "rim"),) if floor else ()
    renderer = WorldRenderer(dataclasses.replace(tub.world.level, slabs=under), SIZE)
    renderer.feed(replace(tub.frame, things={}))
    blues = []
    for tick in range(70):
        renderer.feed(replace(tub.frame, tick=tub.frame.tick + tick))
        if tick % 3 == 0:
            blues.append(Picture(renderer).at(x, y, floor, reach=10)[..., 2].mean())
    change = blues[0] - blues[-1]
    assert change > 80
    assert max(earlier - later for earlier, later in itertools.pairwise(blues)) < change / 4


def test_a_thistles_head_fades_where_it_covers_the_ring_of_a_rider_behind_it():
    rows = ["W . . . . .", "1 . . 2 . .", *[". . . . . ."] * 3, ". . . X . ."]
    tub = aloft("\n".join(rows), X=a("thistle"))

    def redness(frame):
        renderer = WorldRenderer(tub.world.level, SIZE)
        renderer.feed(frame)
        picture = Picture(renderer)
        red, green, _ = picture.at(*tub.place("X"), HEAD_HEIGHT, reach=8).mean((0, 1))
        return red - green

    jumping = replace(tub.frame, ducks=(tub.dustin, replace(tub.darlene, riding=0)))
    assert redness(tub.frame) < redness(jumping) - 40


def test_a_thistles_patch_is_not_drawn_behind_a_rider_who_is_safely_in_front():
    rows = [". . . X . .", *[". . . . . ."] * 2, "W . . . . .", "1 . . 2 . .", ". . . . . ."]
    tub = aloft("\n".join(rows), X=a("thistle"))

    def marks(frame):
        scene = Scene(FrameBlend(frame, frame, 1), Atlas(1), plan_of(tub.world.level), [], [])
        look_of("thistle").draw(scene, tub["X"], tub.world.level)
        return len(scene.afloat)

    jumping = replace(tub.frame, ducks=(tub.dustin, replace(tub.darlene, riding=0)))
    assert (marks(tub.frame), marks(jumping)) == (0, 1)
