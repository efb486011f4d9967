"""What is drawn at (x, y - z) is hit there."""

import pytest

from game.core.projection import drawn_apart
from tests.support.bubbles import blow, keep_blowing, parts, with_the_wand
from tests.support.tub import DARLENE, DUSTIN, EAST, JUMP, SPRAY, a, map_from, tub_from

WATER = ". . . . . . . . . . . . . .\n"


def at_the_picture_of(thing, duck, up):
    """Return the right stick that points from the duck's beak to a point `up` above the thing's foot."""
    return thing.x - duck.x, (thing.y - thing.z - up) - (duck.y - duck.z - 40)


def nest_in_hot_water():
    picture = (
        WATER * 3
        + "W . . H H H H . . . . . . .\n1 . . H D H H 2 . . . . . .\n. . . H H H H . . . . . . .\n"
        + WATER * 2
    )
    legend = {"D": a("duckling"), "H": a("pool", look="hot")}
    text, _ = map_from(picture, W=a("wand"), **legend)
    tree = '<object id="90" type="perch" x="288" y="288"/></objectgroup>'
    tub = with_the_wand(picture, files={"tub.tmx": text.replace("</objectgroup>", tree)}, **legend)
    blow(tub, at_the_picture_of(tub["D"], tub.dustin, 40))
    tub.until(lambda: tub["D"].state == "carried", 2)
    return tub


def test_a_jet_aimed_at_the_picture_of_a_bubble_pushes_it_that_way():
    tub = nest_in_hot_water()
    tub.wait(1)
    (before,) = parts(tub, "bubble", "laden")
    tub.hold(DARLENE, 0.4, hold=SPRAY, aim=at_the_picture_of(before, tub.darlene, 30))
    (after,) = parts(tub, "bubble", "laden")
    assert tub.darlene.stream.hits == "bubble"
    assert after.x < before.x - 10 and after.y < before.y - 10


@pytest.mark.parametrize(("row", "is_blown"), [(4, True), (0, False)])
def test_a_dryer_blows_a_bubble_only_if_it_is_seen_in_the_draught(row, is_blown):
    """The first dryer's nozzle is drawn right beside the bubble, whose shadow is outside the lane."""
    rows = [WATER] * 10
    rows[6] = "1 W . . . 2 . . . . . . . .\n"
    rows[row] = ". . . F . . . . . . . . . .\n"
    tub = with_the_wand("".join(rows), F=a("dryer", spread=40))
    blow(tub)
    tub.until(lambda: tub.darlene.riding, 2)
    tub.wait(2)
    assert (tub.darlene.x > tub.place("2")[0] + 60) == is_blown


@pytest.mark.parametrize("row", range(3))
def test_a_jet_from_the_edge_of_a_quay_hits_the_sponge_below(row):
    rows = ["Q Q Q . . . .", "Q Q Q . S . .", "Q Q Q . . . ."]
    rows[row] = "Q Q 1" + rows[row][5:]
    picture = "\n".join(["Q Q Q . . . .", *rows, "Q Q Q . . . 2"])
    tub = tub_from(picture, Q=a("platform", top=260), S=a("sponge"))
    tub.hold(DUSTIN, 0.2, (0.6, 0))
    tub.wait(0.1)
    tub.hold(DUSTIN, 1 / 60, hold=SPRAY, aim=at_the_picture_of(tub["S"], tub.dustin, tub["S"].top))
    assert (tub.dustin.z, tub.dustin.stream.hits) == (260, "sponge")


@pytest.mark.parametrize("picture", ["1 . . X\n2 . . .", "X 2\n. .\n. .\n1 .", "1 2\n. .\n. .\nX ."])
def test_the_splash_is_on_the_wheel_from_every_side(picture):
    tub = tub_from(picture, X=a("wheel"))
    tub.hold(DUSTIN, 1, hold=SPRAY, aim=at_the_picture_of(tub["X"], tub.dustin, 84))
    jet, wheel = tub.dustin.stream, tub["X"]
    assert wheel.state == "on"
    assert drawn_apart(jet, wheel, wheel.z + 84 - jet.z) < 10


def test_a_star_is_taken_by_a_jump_that_is_seen_to_touch_it_and_not_from_the_water():
    tub = tub_from(". . . .\n1 . . .\n. . . .\n. . . 2", files=_with_star(32, 196))
    tub.wait(0.5)
    assert tub.frame.things[90].state == "waiting"
    tub.hold(DUSTIN, 0.6, hold=JUMP)
    assert tub.frame.things[90].state == "taken"


def _with_star(x, y):
    text, _ = map_from(". . . .\n1 . . .\n. . . .\n. . . 2")
    above = '<properties><property name="above" value="130"/></properties>'
    return {
        "tub.tmx": text.replace(
            "</objectgroup>", f'<object id="90" type="glow_star" x="{x}" y="{y}">{above}</object></objectgroup>'
        )
    }


@pytest.mark.parametrize("is_sprayed", [False, True])
def test_the_great_bubble_is_stopped_by_a_cloud_and_brushes_its_scraps_away(is_sprayed):
    bank = ". . . . . . . . T T . . . . . . . .\n"
    picture = bank + "W" + bank[1:] + "1 . . . H" + bank[9:] + bank + "2" + bank[1:]
    tub = with_the_wand(picture, H=a("hoop", bubbles=3, seconds=60), T=a("thicket", bottom=190))
    keep_blowing(tub, 3)
    tub.swim(DUSTIN, "H")
    tub.pad(DARLENE, (0.9, -0.45))
    tub.until(lambda: tub.darlene.riding)
    for player in DUSTIN, DARLENE:
        tub.pad(player, EAST)
    tub.wait(3)
    if is_sprayed:
        tub.hold(DARLENE, 2, EAST, SPRAY, aim=EAST)
    tub.hold(DARLENE, 4, EAST)
    assert (tub.dustin.x > 11 * 64) == is_sprayed
