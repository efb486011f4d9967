"""Finding a game and playing it, in the real program."""

import pygame
import pytest

from game.app.navigation.states import AppState
from game.app.play.game_mode import GameMode
from game.content.tables import load_tables
from game.kinds.games.contest import contest_in
from game.tools.virtual_pad import A, Y
from tests.support.tiny_campaign import LANE, begin, draw, on_disk
from tests.support.tub import a


@pytest.mark.parametrize("key", load_tables().games)
def test_each_game_has_the_title_of_its_row_and_begins_from_two_pads(couch, key):
    pads = couch.plug(), couch.plug()
    couch.context.seats.seat_pads_first()
    couch.app.flow.start_level(GameMode(couch.app.flow, key, lambda: None), least_seconds=0)
    couch.wait_for(AppState.PLAYING)
    level = couch.screen.session.level
    assert level.title == load_tables().games[key].title
    couch.run(30)
    for pad in pads:
        couch.tap(pad, A)
    assert couch.frames[-1].things[contest_in(level)].state == "countdown"


def test_done_leads_back_to_where_the_game_was_chosen(couch):
    pads, flow = (couch.plug(), couch.plug()), couch.app.flow
    couch.context.seats.seat_pads_first()
    flow.start_level(GameMode(flow, "race", flow.title, {"dustin_wins": 99}), least_seconds=0)
    couch.wait_for(AppState.PLAYING)
    contest = contest_in(couch.screen.session.level)
    couch.run(30)
    for pad in pads:
        couch.tap(pad, A)
    pads[1].button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, True)  # to the one flag that her head start leaves
    for _ in range(100):
        couch.app.frame(0.1)
    assert couch.frames[-1].things[contest].state == "choosing"
    couch.tap(pads[0], Y)
    assert couch.state is AppState.TITLE


def test_a_game_is_saved_as_soon_as_it_is_found(couch, ship, tmp_path, user_folder):
    draw(tmp_path, "first", LANE.replace("1 .", "1 T"), T=a("toy_box", game="lilies"))
    ship(tmp_path, "first")
    couch.app.flow.title()
    begin(couch)
    couch.type(pygame.K_e)
    couch.run(30)
    assert on_disk(couch, user_folder)["games"] == ["lilies"]
