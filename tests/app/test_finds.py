"""Dressing up, the album and the results, in the real program."""

import json

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.navigation.states import AppState
from game.app.play.honours import Medal, awards, medal_for_finds, medal_for_time
from game.app.saves.save_game import Finds
from game.app.saves.slots import read_save
from game.content.tables import load_tables
from game.core.command import ticks
from game.core.deeds import Deed
from game.input.seats import BotSeat
from game.tools.virtual_pad import DOWN, RIGHT, START, UP, A, B
from tests.support.paths import TESTS
from tests.support.tiny_campaign import LANE, begin, draw, finish, leave, on_disk
from tests.support.tub import DARLENE, DUSTIN, a, tub_from

AWARDS = load_tables().awards
STAR = a("glow_star")
RELEASED = TESTS / "samples/release-0.1/saves"


@pytest.fixture
def pads(couch):
    pads = couch.plug(), couch.plug()
    couch.play(tub_from("1 . . .\n. . . .\n2 . . .").world.level)
    return pads


def open_from_pause(couch, pad, label):
    couch.tap(pad, START)
    couch.run(40)
    couch.point_out(pad, label)
    couch.tap(pad, A)
    couch.run(40)


def test_both_players_dress_at_once_and_cannot_take_what_is_still_hidden(couch, pads):
    open_from_pause(couch, pads[0], "Dressing up")
    for pad, button in zip(pads * 4, (A, DOWN, UP, A, A, RIGHT, RIGHT, A), strict=True):
        couch.tap(pad, button)
    couch.tap(pads[1], B)
    couch.run(2)
    assert couch.state is AppState.PLAYING
    assert couch.frames[-1].belongings.outfits == (("bow_tie", "party_hat"), ("spectacles",))


def test_looking_without_changing_goes_back_to_the_pause_menu(couch, pads):
    open_from_pause(couch, pads[0], "Dressing up")
    couch.tap(pads[0], A, A, B)
    assert couch.state is AppState.PAUSED


def test_a_player_alone_can_dress_the_bot_too(couch, pads):
    couch.context.seats.seat(couch.context.seats[DUSTIN], BotSeat())
    couch.app.flow.dress_up(couch.screen.session)  # as a thing in a level would
    couch.run(40)
    couch.tap(pads[0], A)
    couch.type(pygame.K_TAB)
    couch.tap(pads[0], A, B)
    couch.run(2)
    assert couch.frames[-1].belongings.outfits == (("party_hat",), ("paper_boat",))


@pytest.mark.parametrize("row", ["Dressing up", "Fish album"])
def test_pads_may_be_unplugged_while_it_is_open(couch, pads, row):
    open_from_pause(couch, pads[0], row)
    for pad in pads:
        pad.unplug()
        couch.run(3)
        couch.app.draw()
        assert couch.state is AppState.UNPLUGGED


def test_the_album_is_browsed_by_pad(couch, pads):
    open_from_pause(couch, pads[0], "Fish album")
    couch.tap(pads[1], RIGHT, DOWN)
    assert couch.screen.selected == "angelfish"


def test_a_prize_is_saved_and_is_still_worn_after_loading_and_in_the_next_chapter(game, user_folder, tmp_path):
    draw(tmp_path, "one", LANE.replace("1 .", "1 X"), X=a("chest", prize="crown"))
    begin(game)
    game.type(pygame.K_e)
    game.run(140)
    assert on_disk(game, user_folder)["belongings"]["outfits"] == [["crown"], []]
    leave(game)
    game.switch_off_and_on()
    begin(game, "Continue")
    assert game.frames[-1].belongings.outfit(DUSTIN) == ("crown",)
    game.key(pygame.K_s)
    game.run(15)
    game.key(pygame.K_s, down=False)
    finish(game, "Next chapter")
    assert (game.frames[-1].belongings.prizes, game.frames[-1].belongings.outfit(DUSTIN)) == (("crown",), ("crown",))


@pytest.mark.parametrize(("height", "is_all"), [(20, True), (600, False)])
def test_all_found_needs_the_stars_too(game, user_folder, tmp_path, height, is_all):
    draw(tmp_path, "one", LANE.replace("2 . . .", "2 . . s"), s=a("glow_star", above=height))
    begin(game)
    game.swim(until=lambda: game.state is AppState.RESULTS)
    assert (game.screen.medals[0] is Medal.GOLD) == is_all
    on_disk(game, user_folder)
    finds = read_save(user_folder / "saves/slot1.json").chapters["one"].finds
    assert (finds.ducklings, finds.stars_total, finds.is_everything) == (1, 1, is_all)


def test_the_results_reward_the_duck_that_quacked(game):
    begin(game)
    for _ in range(6):
        game.type(pygame.K_q)
        game.run(30)
    game.swim(until=lambda: game.state is AppState.RESULTS)
    his, hers = game.screen.awards
    assert (his.row, his.times) == (AWARDS["foghorn"], 6) and hers.row != his.row


@given(st.tuples(*[st.dictionaries(st.sampled_from(Deed), st.integers(0, 300))] * 2))
def test_the_two_awards_differ_and_are_true(deeds):
    won = awards(AWARDS, deeds)
    assert won[0].row != won[1].row
    for award, own in zip(won, deeds, strict=True):
        assert not award.row.deed or award.times == own[award.row.deed] >= award.row.least


def test_an_award_that_both_earned_goes_to_the_one_who_did_more():
    his, hers = awards(AWARDS, ({"quack": 70, "pound": 9}, {"quack": 200, "pound": 9}))
    assert (his.row, hers.row) == (AWARDS["bottom"], AWARDS["foghorn"])


def test_medals():
    assert [medal_for_time("cove", ticks(60 * minutes)) for minutes in (10, 10.1, 15.1)] == list(reversed(Medal))
    assert [medal_for_finds(Finds(8, 8, found, 3, {1: found}, 3)) for found in (1, 2, 3)] == list(Medal)
    assert medal_for_time("pond", 1) is medal_for_finds(Finds()) is None


def test_stars_add_up_over_runs_and_one_taken_twice_counts_once():
    def run(finds, *stars):
        tub = tub_from("s . . . . 1 . . . . t\n. . . . . . . . . . .\n. . . . . 2 . . . . .", s=STAR, t=STAR)
        for star in stars:
            tub.swim(DUSTIN, to=star)
        return finds.with_run(tub.frame.tally)

    twice = run(run(Finds(), "s"), "s")
    assert (twice.stars, twice.is_everything, run(twice, "t").is_everything) == (1, False, True)


def released_with(folder, change):
    save = json.loads((RELEASED / "cove.json").read_text())
    change(save["chapters"]["cove"])
    (path := folder / "slot1.json").write_text(json.dumps(save))
    return read_save(path)


def test_a_released_save_gains_the_prize_of_the_very_chest_that_it_had_opened(tmp_path):
    def only_the_island_chest(cove):
        cove["finds"]["secrets"] = 1
        cove["bookmark"]["things"]["93"]["changes"], cove["bookmark"]["things"]["99"]["changes"] = {}, {"state": "open"}

    assert released_with(tmp_path, only_the_island_chest).belongings.prizes == ("snorkel",)


def test_a_finished_chapter_of_a_released_save_gains_prizes_by_its_count_and_is_not_called_all_found(tmp_path):
    full = {"ducklings": 10, "ducklings_total": 10, "secrets": 2, "secrets_total": 2}
    saved = released_with(tmp_path, lambda cove: cove.update(bookmark=None, ended_with={}, finds=full))
    assert saved.belongings.prizes == ("shower_cap", "snorkel", "spare_duck")
    assert not saved.chapters["cove"].finds.is_everything


@pytest.mark.parametrize("path", sorted(RELEASED.iterdir()), ids=lambda path: path.stem)
def test_each_released_save_gains_a_prize_for_each_secret_and_each_finish(path):
    saved = read_save(path)
    due = sum(chapter.finds.secrets + chapter.is_finished for chapter in saved.chapters.values())
    assert len(load_tables().prizes.keys() & saved.belongings.prizes) == due


def test_a_save_of_format_3_still_opens():
    belongings = read_save(TESTS / "samples/format-3/slot1.json").belongings
    assert (belongings.prizes, belongings.outfit(DUSTIN), belongings.outfit(DARLENE)) == (("crown",), ("crown",), ())
