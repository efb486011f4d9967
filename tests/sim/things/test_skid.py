from game.core.command import RestartCheckpoint
from game.core.events import Launched
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, SPRAY, a, tub_from


def slipped():
    tub = tub_from(
        """
        2 . . . . . . . . . . . .
        1 S . . . . K . . . . L .
        """,
        S=a("cargo"),
        K=a("skid", reach=200, to="L", slips="+slipped", do="+caught"),
        L=a("landmark"),
    )
    tub.tap(DUSTIN, INTERACT)
    assert tub.dustin.carrying
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub["K"].state == "flying")
    tub.hold(DUSTIN, 1)
    return tub


def test_soap_that_has_got_away_is_sprayed_to_its_place_and_only_then_picked_up():
    tub = slipped()
    assert (tub["K"].state, tub.dustin.carrying, tub.frame.variables["slipped"]) == ("sliding", None, 1)
    tub.pad(DUSTIN, (0.4, 0), SPRAY, EAST)
    tub.until(lambda: "caught" in tub.frame.variables)
    tub.swim(DUSTIN, to="L")
    tub.tap(DUSTIN, INTERACT)
    tub.swim(DUSTIN, to="K")
    assert tub.dustin.carrying == tub["S"].id


def test_a_restart_while_it_slides_puts_it_back_to_be_fetched_again():
    tub = slipped()
    tub.step(RestartCheckpoint())
    assert (tub["K"].state, tub["S"].state, (tub["S"].x, tub["S"].y)) == ("waiting", "resting", tub.place("S"))


def test_a_duck_is_launched_with_its_load():
    tub = tub_from("S 1 . 2", S=a("cargo"))
    tub.tap(DUSTIN, INTERACT)
    tub.pound(DARLENE)
    tub.wait(1.3)
    assert tub.events(Launched) == [Launched(DUSTIN)]
    assert tub.highest(DUSTIN) > 260
    assert tub.dustin.carrying


def test_a_checkpoint_that_wants_the_soap_counts_only_once_that_is_there():
    tub = tub_from(
        "S 1 . . . . . F\n. 2 . . . . . G", S=a("cargo"), F=a("checkpoint", brings="S", do="+there", radius=150)
    )
    tub.swim(DARLENE, to="G")
    tub.swim(DUSTIN, to="F")
    assert tub["F"].state == "off"
    tub.swim(DUSTIN, to="1")
    tub.tap(DUSTIN, INTERACT)
    tub.swim(DUSTIN, to="F")
    assert (tub["F"].state, tub.frame.variables["there"]) == ("on", 1)
