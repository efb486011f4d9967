"""Portals, the pet and his ball, the aquarium and the ducklings at play."""

import math

import pytest

from game.core.events import Opened
from game.core.geometry import apart
from tests.support.tub import DUSTIN, EAST, INTERACT, a, tub_from

YARD = """
    . . . . . . . . . . . . . . . .
    . . . P . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    1 . B . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . 2
"""


@pytest.mark.parametrize(("found", "opened"), [(0, []), (1, [Opened(DUSTIN, "game", "race")])])
def test_a_portal_opens_only_once_it_is_unwrapped(found, opened):
    portal = a("portal", opens="game", game="race", needs="found >= 1")
    tub = tub_from("1 . P . . 2", variables={"found": found}, P=portal)
    tub.hold(DUSTIN, 0.5, EAST)
    assert tub.dustin.verb == ("Lighthouse Laps" if found else "Not found yet")
    tub.tap(DUSTIN, INTERACT)
    assert tub.events(Opened) == opened and tub["P"].is_wrapped != found


@pytest.mark.parametrize("yard", [YARD, YARD.replace("B . . . .", "B . . . #")])
def test_the_pet_brings_the_ball_back_to_be_thrown_again(yard):
    tub = tub_from(yard, P=a("pet", ball="B"), B=a("fetch_ball"))
    tub.hold(DUSTIN, 0.3, EAST)
    tub.wait(0.5)
    tub.tap(DUSTIN, INTERACT)
    tub.until(lambda: tub["B"].state == "carried")
    farthest = max(frame.things[tub["B"].id].x for frame in tub.frames) - tub.place("B")[0]
    assert 100 < farthest < 256 if "#" in yard else farthest > 480
    tub.until(lambda: tub["P"].state == "sitting")
    assert apart(tub["B"], tub.dustin) < 70 and tub.dustin.verb == "Throw"


def test_the_pet_can_be_petted():
    tub = tub_from("1 . P . . . 2", P=a("pet", do="+pats"))
    tub.tap(DUSTIN, INTERACT)
    assert tub["P"].state == "petted" and tub.frame.variables["pats"] == 1


def test_the_aquarium_holds_only_what_was_caught():
    tub = tub_from("1 . A . . 2", variables={"caught_sock": 2, "caught_guppy": 0}, A=a("aquarium"))
    tub.step()
    assert tub["A"].fish == ("sock",)


def test_a_playmate_runs_about_its_place_and_is_no_find():
    tub = tub_from(YARD.replace("B", "."), P=a("playmate", radius=100))
    tub.wait(7)
    places = [(view.x, view.y) for frame in tub.frames[1:] if (view := frame.things[tub["P"].id])]
    assert max(math.dist(place, tub.place("P")) for place in places) <= 101
    assert max(x for x, _ in places) - min(x for x, _ in places) > 190
    assert tub.frame.tally.ducklings_total == 0
