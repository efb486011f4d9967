import pytest

from game.app.navigation.states import RULES, AppState, States
from game.app.timestep import MOST_TICKS, Timestep
from game.core.command import TICK

S = AppState


def after(*entered):
    states = States()
    for state in entered:
        states.enter(state)
    return states


def test_every_state_has_a_rule():
    assert set(RULES) == set(AppState)


def test_one_front_end_screen_replaces_another():
    assert list(after(S.SPLASH, S.TITLE, S.DUCK_SELECT, S.LOADING)) == [S.LOADING]


def test_a_pause_sits_on_top_of_a_conversation_and_gives_it_back():
    states = after(S.PLAYING, S.TALKING, S.PAUSED)
    assert list(states) == [S.PLAYING, S.TALKING, S.PAUSED]
    assert not states.is_live
    states.leave(S.PAUSED)
    assert list(states) == [S.PLAYING, S.TALKING]
    assert states.is_live


def test_nothing_can_be_paused_on_the_title():
    assert list(after(S.TITLE, S.PAUSED, S.TALKING, S.UNPLUGGED, S.AWAY)) == [S.TITLE]


def test_results_block_every_kind_of_pause():
    assert list(after(S.PLAYING, S.RESULTS, S.PAUSED, S.UNPLUGGED, S.AWAY)) == [S.PLAYING, S.RESULTS]


def test_a_confirmation_stays_on_top_of_what_comes_later():
    assert list(after(S.PLAYING, S.PAUSED, S.CONFIRMING, S.UNPLUGGED, S.NOTICE))[-1] is S.CONFIRMING


def test_leaving_a_level_takes_all_that_sat_on_it_and_listeners_hear_each_go():
    states = after(S.PLAYING, S.PAUSED, S.CONFIRMING)
    heard = []
    states.listen(lambda state, came: heard.append((state, came)))
    states.enter(S.TITLE)
    assert heard == [(S.CONFIRMING, False), (S.PAUSED, False), (S.PLAYING, False), (S.TITLE, True)]


@pytest.mark.parametrize("rate", [30, 60, 75, 144, 240])
def test_ten_seconds_are_600_ticks_on_any_display(rate):
    pace, ticks = Timestep(), 0
    for _ in range(10 * rate):
        ticks += pace.ticks_due(1 / rate)
        assert 0 <= pace.blend < 1
    assert ticks in (599, 600)


def test_the_game_does_not_race_after_a_stall():
    pace = Timestep()
    assert pace.ticks_due(30) <= MOST_TICKS
    assert sum(pace.ticks_due(TICK) for _ in range(60)) <= 61


def test_on_a_fast_display_every_press_gets_a_tick_at_once_yet_mashing_gains_no_time():
    pace, ticks = Timestep(), 0
    for frame in range(2400):
        pressed = frame % 25 == 0
        due = pace.ticks_due(1 / 240, hurry=pressed)
        assert due or not pressed
        ticks += due
    assert 599 <= ticks <= 602
