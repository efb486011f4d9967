"""An assist is offered after several tries, and only a held Quack takes it."""

import pygame
import pytest
from msgspec.structs import replace

from game.app.play.assist_offer import AssistOffer
from game.app.play.banners import Banners
from game.app.play.struggles import Remedy, Struggles
from game.core.command import Assists, Command, RestartCheckpoint, ticks
from game.core.events import Catch
from game.sim.registry import open_level
from tests.support.bubbles import aloft
from tests.support.tub import DARLENE, DUSTIN, EAST, a, map_from, tub_from

POOL = """
    . . 1 . ~ ~ ~ ~ . .
    . . . . ~ ~ ~ ~ . .
    2 . . . ~ ~ ~ ~ . .
"""


def offers(tub, player=DUSTIN, assists=Assists(), may_slow_down=True):  # noqa: B008
    """Return each offer with the number of knock-outs so far."""
    struggles, made = Struggles(), []
    for frame in tub.frames:
        struggles.see(frame, player)
        if remedy := struggles.remedy(assists, may_slow_down=may_slow_down):
            struggles.note_offer(remedy)
            made.append((remedy, frame.tally.knock_outs))
    return made


def scald(tub, times):
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.tally.knock_outs == times, seconds=200)
    tub.pad(DUSTIN)


def test_only_the_duck_in_trouble_is_asked_and_only_twice():
    tub = tub_from(POOL)
    scald(tub, 26)
    assert offers(tub) == [(Remedy.NO_KNOCK_OUTS, 4), (Remedy.NO_KNOCK_OUTS, 12)]
    assert offers(tub, DARLENE) == []


def test_a_new_checkpoint_begins_the_count_again():
    tub = tub_from("2 . . . . . F 1 . ~ ~ ~", F=a("checkpoint", radius=100))
    scald(tub, 3)
    tub.swim(DARLENE, to="F")
    scald(tub, 6)
    assert offers(tub) == []


@pytest.mark.parametrize(
    ("assists", "may_slow_down", "expected"),
    [
        (Assists(), True, []),
        (Assists(no_knock_outs=True), True, [(Remedy.SLOWER, 0)]),
        (Assists(no_knock_outs=True), False, []),
    ],
)
def test_going_back_with_no_knock_out_suggests_only_a_slower_game(assists, may_slow_down, expected):
    tub = tub_from(POOL)
    for _ in range(3):
        tub.step(RestartCheckpoint())
    assert offers(tub, DUSTIN, assists, may_slow_down) == expected


def test_a_tap_lets_the_offer_be_and_a_hold_takes_it(couch, tmp_path):
    (path := tmp_path / "pool.tmx").write_text(map_from(POOL)[0])
    couch.play(open_level(str(path)))
    offer = couch.screen.offers[DUSTIN]
    couch.swim(lambda: offer.showing, keys=[pygame.K_d])
    couch.type(pygame.K_q)
    couch.run(5)
    assert offer.showing
    assert not couch.context.settings.of(DUSTIN).assists.no_knock_outs
    couch.swim(lambda: not offer.showing, keys=[pygame.K_q])
    couch.run(2)
    assert [duck.assists.no_knock_outs for duck in couch.screen.session.world.ducks] == [True, False]


def test_an_offer_waits_for_a_flight_to_end(couch):
    offer, tub = AssistOffer(couch.context, Banners(), DUSTIN, sets_speed=True), aloft()
    offer.showing, flying = Remedy.NO_KNOCK_OUTS, tub.frame
    tub.until(lambda: not tub.darlene.riding, 20)
    for frame, is_kept in ((flying, True), (tub.frame, False)):
        for _ in range(ticks(9)):
            offer.tick(frame, DUSTIN, Command())
        assert bool(offer.showing) == is_kept


@pytest.mark.parametrize(("catches", "expected"), [("---", [(Remedy.EASY_FISHING, 0)]), ("--+--", [])])
def test_three_lost_fish_in_a_row_suggest_easier_fishing(catches, expected):
    tub = tub_from(POOL)
    tub.frames += [replace(tub.frame, events=(Catch(DUSTIN, "clownfish", caught=it == "+"),)) for it in catches]
    assert offers(tub) == expected
