"""What the ducks wear reaches both computers."""

from game.core.command import Command, Wear
from tests.support.tub import DARLENE, DUSTIN, INTERACT, a, tub_from

HOARD = "1 C . . . .\n. . . . . .\n2 . . . . ."


def test_each_side_sees_what_the_other_wears(online):
    game = online(tub_from(HOARD, C=a("chest", prize="crown")))
    game.hosts_pad = Command.of(hold=INTERACT)
    game.until(lambda: game.shown[-1].belongings.outfit(DUSTIN) == ("crown",))
    game.guest.ask(Wear(DARLENE, ("crown", "bow_tie")))
    game.until(lambda: game.shown[-1].belongings.outfit(DARLENE))
    assert (
        game.shown[-1].belongings.outfits == game.world.frame.belongings.outfits == (("crown",), ("bow_tie", "crown"))
    )


def test_a_guest_cannot_dress_the_hosts_duck(online):
    game = online(tub_from(HOARD))
    game.guest.ask(Wear(DUSTIN, ("party_hat",)))
    game.until(lambda: game.host.trouble)
    assert game.world.frame.belongings.outfits == ((), ())
