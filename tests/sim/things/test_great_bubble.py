"""The hoop, and the great bubble that both ducks steer."""

import pytest

from game.core.events import KnockedOut, Placed
from tests.support.bubbles import blow, count, keep_blowing, parts, with_the_wand
from tests.support.tub import DARLENE, DUSTIN, EAST, SPRAY, WEST, a

LONG_CHAT = f"""format = 1
nodes.start = {{ kind = "start", next = ["story"] }}
nodes.story = {{ kind = "line", speaker = "grandma", text = "{"And then we paddled on. " * 12}", next = ["done"] }}
nodes.done = {{ kind = "end" }}
"""


HOOP = """
    . . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    W . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    1 . . . H . . . . ~ ~ ~ ~ ~ ~ . . . L .
    . . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    . . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
    2 . . . . . . . . ~ ~ ~ ~ ~ ~ . . . . .
"""


def blown_into(soap, **extras):
    hoop = a("hoop", to="L", soapy="soap = 1", bubbles=3, seconds=3, do="+flown")
    picture = HOOP.replace(".", "R", 1) if extras else HOOP
    tub = with_the_wand(picture, variables={"soap": soap}, H=hoop, L=a("landmark"), **extras)
    keep_blowing(tub, 3)
    tub.wait(0.4)
    return tub


def in_the_great_bubble(**extras):
    tub = blown_into(soap=1, **extras)
    tub.swim(DUSTIN, "H")
    assert not tub.dustin.riding
    tub.pad(DARLENE, (0.8, -0.6))
    tub.until(lambda: tub.dustin.riding and tub.darlene.riding)
    tub.pad(DARLENE, EAST)
    return tub


def test_a_dry_hoop_takes_no_bubbles():
    assert not [part for part in blown_into(soap=0).frame.things.values() if part.kind == "great_bubble"]


def test_the_great_bubble_waits_for_both_ducks_and_lands_them_at_its_landmark():
    tub = in_the_great_bubble()
    keep_blowing(tub, 3, move=EAST)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: "flown" in tub.frame.variables)
    assert min(duck.x for duck in tub.frame.ducks) > 15 * 64
    assert not tub.events(KnockedOut)


def test_with_nobody_blowing_it_bursts_and_both_start_again_at_a_full_hoop():
    tub = in_the_great_bubble()
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: not tub.dustin.riding)
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    tub.wait(3)
    assert max(duck.x for duck in tub.frame.ducks) < 64 * 2
    assert "flown" not in tub.frame.variables
    assert (tub["H"].state, [bubble.x for bubble in parts(tub, "great_bubble", "waiting")]) == ("full", [tub["H"].x])


def test_a_burst_in_the_middle_of_a_chat_is_seen_before_the_ducks_are_put_back():
    tub = in_the_great_bubble(files={"chat.toml": LONG_CHAT}, R=a("rule", dialogue="chat.toml"))
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: not tub.dustin.riding)
    burst = tub.frame
    tub.until(lambda: tub.events(Placed))
    assert burst.talk
    assert tub.frame.tick - burst.tick > 15
    assert not tub.events(KnockedOut)


def over_the_sea(strip, hoop=None, **legend):
    """Both ducks are in a great bubble that lasts, and hold their sticks to the east, where that strip of map is."""
    water = ". " * (9 + len(strip.split()))
    picture = "\n".join([water, "W" + water[1:], "1 . . . H . . . . " + strip, water, water, "2" + water[1:]])
    tub = with_the_wand(picture, H=a("hoop", bubbles=1, seconds=60, **hoop or {}), **legend)
    blow(tub)
    tub.swim(DUSTIN, "H")
    tub.pad(DARLENE, (0.8, -0.6))
    tub.until(lambda: tub.darlene.riding)
    for player in DUSTIN, DARLENE:
        tub.pad(player, EAST)
    return tub


def test_the_great_bubble_bursts_only_at_the_third_prick_and_sets_off_again_from_the_last_flag():
    tub = over_the_sea("C . . . . . X . . . .", C=a("checkpoint"), X=a("thistle"))
    tub.until(lambda: count(tub, "pricked") == 1)
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    assert parts(tub, "great_bubble")[0].patches == 1
    while tub.dustin.riding:
        for player in DUSTIN, DARLENE:
            tub.pad(player, EAST if tub.dustin.x < tub["X"].x - 48 else WEST)
        tub.wait(0.1)
    assert count(tub, "pricked") == 3
    tub.until(lambda: tub.events(Placed))
    tub.wait(0.1)
    (bubble,) = parts(tub, "great_bubble")
    assert tub.dustin.riding and tub.darlene.riding
    assert (bubble.x, bubble.patches) == (pytest.approx(tub["C"].x, abs=20), 0)


def test_a_great_bubble_that_is_no_longer_whole_leaves_each_duck_in_one_of_its_own():
    tub = over_the_sea(". Z . .", {"whole": "bitten = 0"}, variables={"bitten": 0}, Z=a("zone", do="+bitten"))
    tub.until(lambda: tub.frame.variables["bitten"])
    tub.wait(0.5)
    assert not parts(tub, "great_bubble")
    assert len(parts(tub, "bubble", "ridden")) == 2
    assert min(duck.z for duck in tub.frame.ducks) > 200


def test_a_burr_that_was_after_the_great_bubble_pops_neither_half():
    cast = {"Z": a("zone", do="+bitten"), "B": a("burr")}
    tub = over_the_sea(". Z . . B", {"whole": "bitten = 0"}, variables={"bitten": 0}, **cast)
    tub.until(lambda: tub.frame.variables["bitten"])
    assert tub["B"].state in ("bristling", "chasing")
    for player in DUSTIN, DARLENE:
        tub.pad(player)
    tub.wait(3)
    assert len(parts(tub, "bubble", "ridden")) == 2


def rolled_away():
    water = ". " * 13
    picture = "\n".join([*[water] * 4, "W" + water[1:], "1 . . . . H . . . . . . .", "2" + water[1:], *[water] * 4])
    tub = with_the_wand(picture, H=a("hoop", bubbles=4, rolls=85))
    blow(tub)
    tub.until(lambda: parts(tub, "great_bubble", "leaking"), 8)
    return tub


def test_a_bubble_that_has_rolled_out_of_its_hoop_leaks_however_hard_one_duck_blows():
    tub = rolled_away()
    (before,) = parts(tub, "great_bubble")
    blow(tub, (1, 0.4))
    tub.wait(0.6)
    assert 0 < parts(tub, "great_bubble")[0].air < before.air
    assert "back into the hoop" in tub.frame.hint


def test_spray_pushes_a_loose_bubble_back_into_its_hoop():
    tub = rolled_away()
    tub.pad(DARLENE, hold=SPRAY, aim=(1, -0.1))
    tub.until(lambda: parts(tub, "great_bubble", "swelling"), 1.5)
    assert parts(tub, "great_bubble")[0].air > 0.1
