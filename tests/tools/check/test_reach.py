"""What `check` says the ducks can and cannot get to."""

import pytest

from game.core.events import KnockedOut
from game.tools.check import check
from tests.support.tub import CROUCH, DUSTIN, EAST, JUMP, STILL, a, map_from, tub_from

GOAL, DUCKLING = a("goal"), a("duckling")


@pytest.fixture
def faults(tmp_path):
    def faults(picture, **legend):
        (path := tmp_path / "tub.tmx").write_text(map_from(picture, **legend)[0])
        return {problem.where.split('"')[1]: problem.code for problem in check([path]) if problem.severity == "error"}

    return faults


GATED = """
    1 . . . . . . . . D . . . . . . . . G
    2 P . . . . . . . D . . . . . . Q . G
"""
PLATE, WHEEL = a("plate", opens="D"), a("wheel", opens="D")


@pytest.mark.parametrize(
    ("legend", "found"),
    [
        ({}, "unreachable"),
        ({"D": a("door", open=True)}, None),
        ({"Q": PLATE}, "unreachable"),
        ({"P": PLATE}, "one-duck-only"),
        ({"P": PLATE, "Q": PLATE}, None),
        ({"P": PLATE, "D": a("door", stays=True)}, None),
        ({"P": PLATE, "Q": PLATE, "D": a("door", stays=True, needs_all=True)}, "unreachable"),
        ({"P": a("button", opens="D")}, None),
        ({"P": a("button", opens="D", seconds=3)}, None),
        ({"P": a("button", opens="D", seconds=0.2)}, "one-duck-only"),
        ({"P": a("chest", do=">d")}, None),
        ({"Q": a("chest", do=">d")}, "unreachable"),
        ({"P": a("chest", do="+key"), "D": a("wall", when="key < 1")}, None),
        ({"P": a("pipe", to="Q"), "Q": a("landmark")}, None),
        ({"P": a("pipe", to="Q", only="grandma"), "Q": a("landmark")}, "unreachable"),
        ({"P": a("wand")}, "unreachable"),
        ({"D": a("platform", top=600)}, "unreachable"),
        ({"D": a("platform", top=600, bottom=10)}, None),
        ({"D": a("platform", top=600), "P": a("wand")}, None),
        ({"D": a("platform", top=400), "P": a("plug", high=300)}, None),
        ({"D": a("door", open=True), "P": a("chest", do="+key"), "G": a("goal", needs="key >= 2")}, "never-holds"),
    ],
    ids=str,
)
def test_a_goal_beyond_an_obstacle(faults, legend, found):
    assert faults(GATED, **{"D": a("door"), "G": GOAL} | legend).get("G") == found


def strait(width):
    return f"1 . . . . . {'~ ' * width}. . G\n2 . P . . . {'~ ' * width}. . G"


def test_hot_water_is_crossed_by_a_jump_a_raft_or_a_bubble_and_not_otherwise(faults):
    assert faults(strait(5), G=GOAL) == {}
    assert faults(strait(20), G=GOAL) == {"G": "unreachable"}
    assert faults(strait(20), G=GOAL, P=a("float", look="lily")) == {}
    assert faults(strait(20), G=GOAL, P=a("wand")) == {}


def test_walls_hide_a_duckling_from_a_duck_just_beside_them(faults):
    assert faults("1 . . # . .\n2 . . # N .", N=DUCKLING) == {"N": "unreachable"}
    assert faults("1 . . . . .\n2 . . # N .", N=DUCKLING) == {}


def test_an_earlier_map_of_ones_own_may_have_set_a_variable(faults, tmp_path):
    picture, goal = "1 . . G\n2 . . G", a("goal", needs="key >= 1")
    assert faults(picture, G=goal) == {"G": "never-holds"}
    earlier = map_from("1 . . C\n2 . . .", C=a("chest", do="+key"))[0]
    leading = '<properties><property name="next" value="tub.tmx"/></properties><objectgroup>'
    (tmp_path / "first.tmx").write_text(earlier.replace("<objectgroup>", leading))
    assert faults(picture, G=goal) == {}


def test_a_cliff_that_takes_a_launch_leaves_the_launcher_behind(faults):
    picture = "1 . . T T T T T T T T G\n2 . . T T T T T T T T G"
    assert faults(picture, G=GOAL, T=a("platform", top=160)) == {}
    assert faults(picture, G=GOAL, T=a("platform", top=250)) == {"G": "one-duck-only"}


def leaps(width, flutter):
    """A run, a high jump, a flutter and a dive, played on the pad."""
    tub = tub_from(strait(width))
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.dustin.x > 6 * 64 - 24)
    tub.hold(DUSTIN, 1 / 60, STILL)
    tub.hold(DUSTIN, 1 / 60, STILL, CROUCH)
    for frames, buttons in ((flutter, JUMP), (1, 0), (36, JUMP), (1, CROUCH), (1, JUMP), (60, 0)):
        tub.hold(DUSTIN, frames / 60, EAST, buttons)
    return tub.dustin.x > (6 + width) * 64 and not tub.events(KnockedOut)


def test_the_widest_leap_that_a_duck_really_makes_is_allowed_and_a_much_wider_one_is_not(faults):
    widest = next(width for width in range(13, 3, -1) if any(leaps(width, flutter) for flutter in (40, 50)))
    assert faults(strait(widest), G=GOAL) == {}
    assert "G" in faults(strait(widest + 4), G=GOAL)
