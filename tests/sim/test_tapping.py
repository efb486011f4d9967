"""A player who taps through a conversation."""

import pytest

from game.bots.partner.bot import with_the_talk_handed_over
from game.core.command import AT_REST, Command
from game.core.events import Chose, LineBegan
from game.core.moves import MoveState
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, SOUTH, a, tub_from

LINES = """
format = 1
[nodes]
start = { kind = "start", next = ["one"] }
one = { kind = "line", speaker = "barnaby", text = "I have a fine sponge here.", next = ["two"] }
two = { kind = "line", speaker = "barnaby", text = "Shall I throw it away?" }
"""
QUESTION = (
    LINES.replace('away?"', 'away?", next = ["yes", "no"]')
    + 'yes = { kind = "choice", text = "Yes" }\nno = { kind = "choice", text = "No" }'
)
RATES = [2, 3, 5, 8]  # taps a second


def chat(dialogue):
    barnaby = a("npc", name="barnaby", dialogue="talk.toml")
    tub = tub_from("1 . N\n. . .\n. . .\n2 . .", files={"talk.toml": dialogue}, N=barnaby)
    tub.tap(DUSTIN, INTERACT)
    return tub


def tap_away(tub, rate, seconds, button=INTERACT):
    for _ in range(rate * seconds):
        tub.wait(1 / rate - 2 / 60)
        tub.tap(DUSTIN, button)


@pytest.mark.parametrize("button", [INTERACT, JUMP])
@pytest.mark.parametrize("rate", RATES)
def test_tapping_answers_nothing_but_a_press_after_a_pause_does(rate, button):
    tub = chat(QUESTION)
    tap_away(tub, rate, 9, button)
    assert (tub.frame.talk.choices, tub.events(Chose)) == (("Yes", "No"), [])
    tub.wait(0.7)
    tub.tap(DUSTIN, button)
    tub.wait(0.3)
    assert tub.events(Chose) == [Chose(DUSTIN, "Yes")]
    assert tub.states(DUSTIN) == ["TALKING", "IDLE"]


def test_a_player_who_moves_to_an_answer_may_take_it_at_once():
    tub = chat(QUESTION)
    tap_away(tub, 5, 2)
    tub.hold(DUSTIN, 0.05, SOUTH)
    tub.tap(DUSTIN, INTERACT)
    assert tub.events(Chose) == [Chose(DUSTIN, "No")]


@pytest.mark.parametrize("rate", RATES)
def test_tapping_past_the_last_line_does_not_begin_the_talk_again(rate):
    tub = chat(LINES)
    tap_away(tub, rate, 4)
    assert (len(tub.events(LineBegan)), tub.dustin.state, tub.dustin.verb) == (2, MoveState.IDLE, None)
    tub.wait(0.7)
    assert tub.dustin.verb == "Talk"
    tub.tap(DUSTIN, INTERACT)
    assert len(tub.events(LineBegan)) == 3


def test_jump_answers_for_the_bots_duck_too():
    tub = chat(QUESTION)
    tub.until(lambda: tub.frame.talk.choices)
    tub.wait(0.3)
    pads = with_the_talk_handed_over(tub.frame, DUSTIN, (AT_REST, Command.of(hold=JUMP)))
    tub.pads = dict(zip((DUSTIN, DARLENE), pads, strict=True))
    tub.step()
    assert tub.events(Chose) == [Chose(DUSTIN, "Yes")]


@pytest.mark.parametrize(
    ("passing", "verb"), [(LINES.replace('away?"', 'away?", do = ["+heard"]'), "Talk"), (QUESTION, None)]
)
def test_a_line_in_passing_hides_talk_only_if_it_leads_to_a_choice(passing, verb):
    files = {"talk.toml": LINES, "passing.toml": passing}
    barnaby, rule = a("npc", name="barnaby", dialogue="talk.toml"), a("rule", dialogue="passing.toml")
    tub = tub_from("1 . N\n. . .\n. . .\n2 . R", files=files, N=barnaby, R=rule)
    tub.wait(0.5)
    assert tub.frame.talk
    assert tub.dustin.verb == verb
    tub.tap(DUSTIN, INTERACT)
    assert (tub.dustin.state is MoveState.TALKING) == ("heard" in tub.frame.variables) == bool(verb)


def test_a_duck_that_talks_from_too_close_backs_off_so_that_the_beaks_do_not_meet():
    tub = tub_from(
        ". . 1 . N\n. . . . .\n2 . . . .", files={"talk.toml": LINES}, N=a("npc", name="barnaby", dialogue="talk.toml")
    )
    tub.hold(DUSTIN, 1, EAST)
    assert tub["N"].x - tub.dustin.x < 110
    tub.tap(DUSTIN, INTERACT)
    tub.wait(1)
    assert tub["N"].x - tub.dustin.x == pytest.approx(130, abs=5)
