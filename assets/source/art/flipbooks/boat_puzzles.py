"""Builds the flipbooks for the Boat Run's puzzles. Each is a strip of six pages, since a boat costs many bytes."""

from collections.abc import Iterator

from assets.source.art.flipbooks.scene_parts import PARTNER, SPRAY, WEST, act, flipbooks, splash, stream
from assets.source.art.modelling import NOTHING, Model, ball, finish, heap
from assets.source.art.parts.face import Eyes
from assets.source.art.recipe import Recipe
from assets.source.art.things.boating.boat import hull
from assets.source.art.things.boating.cannon import cannon, duck_cannon
from assets.source.art.things.boating.clam import clam
from assets.source.art.things.boating.dive_ring import dive_ring
from assets.source.art.things.boating.gong import gong
from assets.source.art.things.boating.ramp import ramp
from assets.source.art.things.boating.umbrella import umbrella
from assets.source.art.things.pests.bath_bomb import bath_bomb
from assets.source.art.things.pests.shark import hammerhead
from assets.source.art.things.switches.target import jelly
from game.kinds.boating.boat import CANNON_SEAT, DECK

_LENGTH = 6
_GOLD_DOT = finish("#ffc526", glow=0.6)


def _boat(size: float = 0.4) -> Model:
    crewed = hull() + cannon().at(CANNON_SEAT, 0, DECK + 14) + act(0, {0: "idle"}, 0, 14).scaled(1.5).at(-20, 0, DECK)
    return crewed.scaled(size)


def _shot(x: float, z: float) -> Model:
    return ball(13, SPRAY).at(x, -30, z)


def _jelly(is_giggling: bool) -> Model:
    return jelly(finish("#ff9ae0"), 0.8, 1) if is_giggling else jelly(finish("#a58cf0"), 0.25, 0)


def _clam(page: int) -> Model:
    shell = clam((0, 26, 62, 62, 74, 74)[page], Eyes.HAPPY if page > 3 else Eyes.SHUT, 0.9 * (page > 3))
    shot = _shot(-10 + 60 * (page - 2), 60) if page in (2, 3) else NOTHING
    return _boat().at(-85) + shot + shell.scaled(1.2).at(90)


def _putt(page: int) -> Model:
    bomb = bath_bomb().roll(30).scaled(0.6).at((0, 0, 0, 35, 70, 0)[page] - 5, -30, 20) if page < 5 else NOTHING
    dots = heap(ball(7, _GOLD_DOT).at(x, -30, 14) for x in (34, 54, 74)) if page < 3 else NOTHING
    shot = _shot(-32, 46) if page == 2 else NOTHING
    return _boat(0.34).at(-98) + bomb + dots + shot + gong(page > 3).scaled(0.75).at(102, 20)


def _bait(page: int) -> Model:
    boat = _boat(0.3).at(0, 0, (0, 0, 55, 90, 90, 90)[page])
    shark = hammerhead(1 if page % 2 else -1).scaled(0.55).at((-105, -105, -100, -30, 45, 45)[page], -30, 6)
    return boat + shark + gong(page > 3).scaled(0.7).at(106, 20)


def _bounce(page: int) -> Model:
    x, z, pitch = ((-90, 0, 0), (-90, 0, 0), (-70, 0, 0), (10, 52, 8), (50, 100, 18), (85, 110, 0))[page]
    shot = _shot(0, 56) if page == 1 else NOTHING
    return _boat().pitch(pitch).at(x, 0, z) + shot + _jelly(page > 1).scaled(1.4, 1.4, 1.1).at(50)


def _glide(page: int) -> Model:
    x, z = ((-70, 30), (-50, 10), (-25, 0), (5, 30), (35, 50), (55, 44))[page]
    drop = ball(22, finish("#ff5a78", glow=0.6)).at(115, 0, 85) if page < 5 else NOTHING
    shot = _shot(x + 50, 8) if page == 3 else NOTHING
    return (_boat(0.36) + umbrella(56).at(-26, 14, 12)).at(x, -50, z + 10) + drop + shot


def _steam(page: int) -> Model:
    x, z, pitch = ((-95, 0, 0), (-70, 4, 6), (-25, 36, 16), (20, 84, 18), (60, 104, 4), (90, 80, -12))[page]
    return _boat(0.36).pitch(pitch).at(x, 0, z) + ramp().scaled(0.7, 0.7, 1).at(-10)


def _giggle(page: int) -> Model:
    water = stream(page, -90, -30, 36) if page in (1, 2) else NOTHING
    far = _jelly(page > 3) + umbrella(52).at(0, 10, 24)
    return act(page, {0: "idle", 4: "cheer"}, -115) + water + _jelly(page > 1).at(-5) + far.at(100, -40, 8)


def _cannonball(page: int) -> Model:
    x, z = ((-40, 52), (-10, 84), (45, 108), (100, 108), (100, 50), (100, 0))[page]
    flyer = act(page, {0: "idle", 5: "cheer"}, 0, turn=WEST if page == 5 else 0).scaled(0.85).at(x, 0, z)
    gunner = act(page, {0: "idle"}, 0, who=PARTNER).scaled(0.7).at(-128, -30)
    gun = duck_cannon().scaled(0.62).at(-72, 0, 4)
    return gunner + gun + flyer + dive_ring().scaled(0.6).at(100) + splash(page - 5, 100)


def recipes() -> Iterator[Recipe]:
    for scene in (_clam, _putt, _bait, _bounce, _glide, _steam, _giggle, _cannonball):
        yield from flipbooks(scene.__name__.lstrip("_"), scene, _LENGTH)
