"""Chests and their prizes, what the ducks wear, and what is counted."""

import msgspec
import pytest

from game.content.files import ContentError
from game.content.maps.loading import chapters
from game.content.tables import load_tables
from game.core.command import PreviousCheckpoint, RestartCheckpoint, Wear
from game.core.events import Dressed, PrizeWon, Reacted
from game.kinds.finds.chest import SHOW_TIME, prizes_in
from game.sim.registry import open_level
from game.sim.save.carry_over import resumed
from game.sim.save.delta import Baseline, SaveDelta
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, QUACK, SPRAY, Tub, a, map_from, tub_from

HOARD = """
    1 . . . . . . .
    . . . . . . . .
    2 C . . . . . .
"""
RACE = """
    1 . . . . . . . . G
    . . . . . . . . . G
    2 . . . . . . . . G
"""


def opened(prize="crown", **properties):
    tub = tub_from(HOARD, C=a("chest", prize=prize, **properties))
    tub.tap(DARLENE, INTERACT)
    return tub


def chapter(folder, name, picture, **legend):
    (path := folder / f"{name}.tmx").write_text(map_from(picture, **legend)[0])
    return open_level(str(path))


def finish(tub):
    for duck in (DUSTIN, DARLENE):
        tub.pad(duck, EAST)
    tub.until(lambda: tub.frame.complete)
    return tub.frame


def test_a_prize_is_won_at_once_and_is_on_its_finder_after_the_show():
    tub = opened(" Crown ")
    assert (tub.frame.belongings.prizes, tub.frame.belongings.outfits) == (("crown",), ((), ()))
    tub.wait(SHOW_TIME)
    assert tub.frame.belongings.outfits == ((), ("crown",))
    assert (tub.events(PrizeWon), tub.events(Dressed)) == ([PrizeWon("crown", True)], [Dressed(DARLENE, ("crown",))])


def test_a_new_hat_replaces_the_old_one_and_leaves_the_glasses_on():
    tub = opened()
    tub.step(Wear(DARLENE, ("party_hat", "spectacles")))
    tub.wait(SHOW_TIME)
    assert tub.frame.belongings.outfit(DARLENE) == ("crown", "spectacles")


def test_a_chest_that_vanishes_as_it_opens_still_dresses_its_finder():
    tub = opened(when="secrets = 0")
    assert tub.frame.belongings.outfit(DARLENE) == ("crown",)


def test_a_game_saved_during_the_show_dresses_the_finder_when_it_is_loaded():
    tub = opened()
    baseline = Baseline(tub.world.level)
    stored = msgspec.json.encode(baseline.delta_of(tub.world.snapshot()))
    loaded = Tub(resumed(msgspec.json.decode(stored, type=SaveDelta), baseline, {}, tub.frame.belongings))
    loaded.wait(SHOW_TIME)
    assert loaded.frame.belongings.outfit(DARLENE) == ("crown",)


@pytest.mark.parametrize("order", [RestartCheckpoint(), PreviousCheckpoint()])
def test_going_back_takes_nothing_off(order):
    tub = opened()
    tub.wait(SHOW_TIME)
    tub.step(order)
    assert (tub.frame.belongings.prizes, tub.frame.belongings.outfit(DARLENE)) == (("crown",), ("crown",))


def test_a_duck_wears_only_what_the_pair_owns_and_one_thing_in_each_slot():
    tub = tub_from(RACE)
    tub.step(Wear(DUSTIN, ("party_hat", "paper_boat", "crown", "no such hat", "bow_tie")))
    assert tub.frame.belongings.outfits == (("bow_tie", "paper_boat"), ())


def test_a_misspelt_prize_is_refused_with_the_right_name():
    with pytest.raises(ContentError, match='Did you mean "crown"'):
        opened("crwon")


def test_a_chapters_chests_share_out_the_prizes_that_none_names(tmp_path):
    chests = {"A": a("chest"), "B": a("chest", prize="shower_cap"), "C": a("chest"), "D": a("chest")}
    level = chapter(tmp_path, "cove", "1 A B C D 2", **chests)
    assert list(prizes_in(level).values()) == ["snorkel", "shower_cap", "rubber_ring", ""]


def test_finishing_a_chapter_gives_its_present_and_another_level_gives_none(tmp_path):
    ends = [finish(Tub(World(chapter(tmp_path, name, RACE, G=a("goal"))))) for name in ("foam", "pond")]
    assert [frame.belongings.prizes for frame in ends] == [("flower_pot",), ()]


def test_glow_stars_and_a_named_duckling_off_the_way_are_in_the_tally():
    legend = {"s": a("glow_star"), "t": a("glow_star"), "d": a("duckling", name="puddle"), "G": a("goal")}
    tub = tub_from("1 . . s . . . G\n2 . . . . . . G" + "\n. . . . . . . ." * 5 + "\nt . . . d . . .", **legend)
    tub.swim(DUSTIN, to="s")
    tally = tub.frame.tally
    assert (tally.stars, tally.stars_total, tally.ducklings, tally.ducklings_total) == (1, 2, 0, 1)
    tub.swim(DARLENE, to="d")
    assert tub.frame.tally.ducklings == 1


def test_each_players_deeds_are_counted_from_what_they_did():
    tub = tub_from(RACE, G=a("goal"))
    for _ in range(3):
        tub.tap(DARLENE, QUACK)
        tub.wait(1.5)
    tub.hold(DUSTIN, 0.5, hold=SPRAY, aim=(0, 1))
    tub.wait(2)
    tub.tap(DUSTIN, QUACK)
    tub.tap(DARLENE, QUACK)
    assert tub.frame.tally.deeds is None
    his, hers = finish(tub).tally.deeds
    assert (his["quack"], his["soak_partner"], his["duet"], "get_soaked" in his) == (1, 1, 1, False)
    assert (hers["quack"], hers["get_soaked"], hers["duet"], "soak_partner" in hers) == (4, 1, 1, False)


def test_a_pound_among_the_ducklings_is_not_held_against_anyone():
    tub = tub_from(RACE.replace("1 .", "1 d"), G=a("goal"), d=a("duckling"))
    tub.swim(DUSTIN, to="d")
    tub.pound(DUSTIN)
    assert any(event.who == "duckling" for event in tub.events(Reacted))
    assert "pester" not in finish(tub).tally.deeds[0]


def test_every_prize_of_a_chapter_names_a_chapter_that_there_is():
    assert {row.chapter for row in load_tables().prizes.values()} == {"", *chapters()}
