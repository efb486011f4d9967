"""The ring in which ducklings wait out a fight."""

from game.core.geometry import apart
from tests.support.tub import DARLENE, a, tub_from


def test_a_duckling_waits_in_the_playpen_and_then_goes_back_to_its_own_duck():
    tub = tub_from(
        "1 . . . . . . . . R\n. . . . . . . . . .\n2 . D . . P . . . .",
        D=a("duckling"),
        P=a("plate", do="busy = 1", undo="busy = 0"),
        R=a("playpen", when="busy >= 1"),
    )
    tub.swim(DARLENE, to="P")
    tub.wait(2)
    assert apart(tub["D"], tub["R"]) < tub["R"].radius
    tub.swim(DARLENE, to="2")
    tub.wait(2)
    assert tub["D"].state == "following"
    assert apart(tub["D"], tub.darlene) < 160
