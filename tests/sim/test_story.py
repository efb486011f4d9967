import pytest

from game.core.command import RestartCheckpoint, ticks
from game.core.events import BubbleChanged, KnockedOut, LineBegan, PromptChanged, QuestChanged
from game.core.moves import MoveState
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, SOUTH, WEST, a, tub_from

GRANDMA = """
format = 1
[nodes.start]
kind = "start"
next = ["again", "hello"]
[nodes.again]
kind = "line"
speaker = "grandma"
text = "Back so soon?"
when = ["met >= 1"]
duration = 1.5
[nodes.hello]
kind = "line"
speaker = "grandma"
text = "Will you help?"
do = ["+met"]
next = ["yes", "locked", "no"]
[nodes.yes]
kind = "choice"
text = "Of course!"
do = [">G"]
next = ["done"]
[nodes.locked]
kind = "choice"
text = "For a fish."
when = ["fish >= 1"]
[nodes.no]
kind = "choice"
text = "Ask Dylan."
next = ["dylan"]
[nodes.dylan]
kind = "line"
speaker = "dylan"
text = "Busy."
next = ["sigh"]
[nodes.sigh]
kind = "line"
speaker = "partner"
text = "Typical."
[nodes.done]
kind = "end"
quest = { id = "fetch", receiver = "grandma", text = "Find the ducklings" }
"""
PARLOUR = """
    1 . N . . . . . . . A . G
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    2 . Y . . . . . . . B . .
    . . . . . . . . ~ ~ . . .
"""


def parlour(picture=PARLOUR, **changes):
    legend = {
        "N": a("npc", name="Grandma", dialogue="grandma.toml"),
        "Y": a("npc", name="dylan"),
        "G": a("door"),
    }
    return tub_from(picture, files={"grandma.toml": GRANDMA}, **(legend | changes))


def said(tub):
    return [(line.speaker, line.text) for line in tub.events(LineBegan)]


def answer(tub, player, moves_down=0):
    tub.until(lambda: tub.frame.talk.choices)
    tub.wait(0.7)
    for _ in range(moves_down):
        tub.hold(player, 0.1, SOUTH)
        tub.wait(0.1)
    tub.tap(player, INTERACT)


def test_a_choice_opens_a_door_and_gives_a_quest_and_the_next_talk_remembers():
    tub = parlour()
    tub.tap(DUSTIN, INTERACT)
    tub.until(lambda: tub.frame.talk.choices)
    assert tub.frame.talk.choices == ("Of course!", "Ask Dylan.")
    answer(tub, DUSTIN)
    assert (tub["G"].state, tub.frame.quest, tub.dustin.state) == ("open", "Find the ducklings", MoveState.IDLE)
    tub.wait(0.7)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.talk.until - tub.frame.talk.since == ticks(1.5)
    assert said(tub) == [("grandma", "Will you help?"), ("grandma", "Back so soon?")]


def test_any_npc_with_a_part_begins_the_scene_and_many_may_speak():
    tub = parlour()
    tub.tap(DARLENE, INTERACT)
    answer(tub, DARLENE, moves_down=1)
    tub.until(lambda: tub.frame.talk is None)
    assert [speaker for speaker, _ in said(tub)] == ["grandma", "dylan", "dustin"]
    assert tub["G"].state == "closed"


def test_only_the_player_who_began_may_skip_and_the_partner_swims_on():
    tub = parlour()
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.5)
    tub.tap(DARLENE, INTERACT)
    assert (tub.frame.talk.player, tub.frame.talk.choices, len(said(tub))) == (DUSTIN, (), 1)
    tub.tap(DUSTIN, INTERACT)
    assert tub.frame.talk.choices
    tub.pad(DUSTIN, SOUTH)
    tub.hold(DARLENE, 0.5, SOUTH)
    assert (tub.dustin.x, tub.dustin.y) == pytest.approx(tub.place("1"), abs=2)
    assert tub.darlene.y > tub.place("2")[1] + 50


def test_when_both_ask_on_one_tick_there_is_one_conversation():
    tub = parlour()
    tub.pad(DARLENE, hold=INTERACT)
    tub.tap(DUSTIN, INTERACT)
    assert (len(said(tub)), tub.dustin.state, tub.darlene.state) == (1, MoveState.TALKING, MoveState.IDLE)


def test_the_partner_is_safe_during_a_conversation_but_cannot_use_it_to_cross_hot_water():
    tub = parlour("1 . N . ~ ~ ~ . G\n. . . . ~ ~ ~ . .\n2 . . . ~ ~ ~ . .")
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DARLENE, 5, EAST)
    assert tub.events(KnockedOut) == []
    assert max(frame.duck(DARLENE).x for frame in tub.frames) < 5 * 64


def test_a_restart_in_the_middle_of_a_conversation_loses_none_of_it():
    tub = parlour()
    tub.tap(DUSTIN, INTERACT)
    tub.step(RestartCheckpoint())
    answer(tub, DUSTIN)
    assert (tub["G"].state, tub.dustin.state) == ("open", MoveState.IDLE)


def test_the_receiver_of_a_quest_sets_off_and_its_waypoints_push_quests():
    tub = parlour(
        N=a("npc", name="grandma", dialogue="grandma.toml", route="A"),
        A=a("waypoint", next="B"),
        B=a("waypoint", do="quest meet: Meet Grandma"),
    )
    tub.tap(DUSTIN, INTERACT)
    answer(tub, DUSTIN)
    tub.until(lambda: tub.frame.quest == "Meet Grandma")
    assert (tub["N"].x, tub["N"].y) == tub.place("B")


def test_an_npc_can_use_a_pipe():
    tub = parlour(
        "1 . N . A . P # Q\n. . . . . . . # .\n2 . . . . . G # .",
        N=a("npc", name="grandma", dialogue="grandma.toml", route="A"),
        A=a("waypoint", use="P"),
        P=a("pipe", to="Q", only="grandma"),
        Q=a("pipe"),
    )
    tub.tap(DUSTIN, INTERACT)
    answer(tub, DUSTIN)
    tub.wait(3)
    assert (tub["N"].x, tub["N"].state) == (tub.place("Q")[0], "idle")


def test_a_bubble_shows_in_one_half_and_goes_only_beyond_the_leave_radius():
    tub = tub_from(
        "1 . . A B C . . N\n. . . . . . . . .\n2 . . . . . . . .",
        N=a("npc", name="grandma", show_radius=220, talk_radius=100, leave_radius=300),
    )
    shown = []
    for place in "BCBA":
        tub.swim(DUSTIN, to=place)
        shown.append(bool(tub.dustin.bubbles))
    assert shown == [False, True, True, False]
    assert tub.events(BubbleChanged) == [
        BubbleChanged(DUSTIN, "grandma", True),
        BubbleChanged(DUSTIN, "grandma", False),
    ]


def test_all_bubbles_hide_during_a_conversation_and_return_for_whoever_is_still_near():
    tub = parlour()
    tub.wait(0.1)
    assert all(duck.bubbles for duck in tub.frame.ducks)
    tub.tap(DUSTIN, INTERACT)
    assert not any(duck.bubbles for duck in tub.frame.ducks)
    tub.hold(DARLENE, 0.3, (0, -1))
    tub.swim(DARLENE, to="A")
    answer(tub, DUSTIN)
    assert (bool(tub.dustin.bubbles), tub.darlene.bubbles) == (True, ())


@pytest.mark.parametrize(
    ("last_two", "shown"),
    [
        (("done side", "done main"), ["Main", "Side", "Main", None]),
        (("done main", "done side"), ["Main", "Side", None]),
    ],
)
def test_a_side_quest_covers_the_main_one_and_a_buried_quest_can_be_finished(last_two, shown):
    effects = ("quest main: Main", "quest side: Side", *last_two)
    tub = tub_from(
        "1 . A . B . C . D\n2 . . . . . . . .", **{z: a("zone", do=do) for z, do in zip("ABCD", effects, strict=True)}
    )
    tub.hold(DUSTIN, 3, EAST)
    assert [event.text for event in tub.events(QuestChanged)] == shown


def test_a_zone_for_both_waits_for_both_and_starts_its_conversation_once():
    tub = parlour("1 . Z Z . N\n2 . Z Z . G", Z=a("zone", who="both", dialogue="grandma.toml"))
    tub.swim(DUSTIN, to="Z")
    assert tub.frame.talk is None
    tub.hold(DARLENE, 0.6, EAST)
    answer(tub, tub.frame.talk.player)
    tub.hold(DUSTIN, 1, WEST)
    tub.hold(DUSTIN, 1, EAST)
    assert len(said(tub)) == 1


def prompts(tub, player):
    return [event.name for event in tub.events(PromptChanged) if event.player == player]


def test_the_newest_prompt_shows_and_an_older_one_returns_when_it_is_left():
    tub = tub_from(
        "1 . M . J . . M . .\n2 . . . . . . . . .", M=a("tutorial", prompt="move"), J=a("tutorial", prompt="Jump")
    )
    tub.hold(DUSTIN, 3, EAST)
    assert prompts(tub, DUSTIN) == ["move", "jump", "move", None]
    assert prompts(tub, DARLENE) == []


def test_a_prompt_with_two_zones_hides_only_when_the_last_is_left():
    jump = a("tutorial", prompt="jump")
    tub = tub_from("1 . A . B A . B . .\n2 . . . . . . . . .", A=jump, B=jump)
    tub.hold(DUSTIN, 3, EAST)
    assert prompts(tub, DUSTIN) == ["jump", None]


def test_being_put_somewhere_far_away_keeps_the_prompt_counts_right():
    tub = tub_from("1 " + ". " * 40 + "J J\n2 " + ". " * 42, J=a("tutorial", prompt="jump"))
    for _ in range(2):
        tub.swim(DUSTIN, to="J")
        tub.step(RestartCheckpoint())
        assert tub.dustin.prompt is None
    assert prompts(tub, DUSTIN) == ["jump", None, "jump", None]


def test_a_hint_comes_to_a_pair_that_lingers_and_goes_when_they_solve_it():
    tub = tub_from(
        "H 1 . . P\n. 2 . . H",
        variables={"solved": 0},
        H=a("hint", text="Try the plate", after=3, when="solved = 0"),
        P=a("plate", do="+solved"),
    )
    tub.wait(2.9)
    assert tub.frame.hint is None
    tub.wait(0.2)
    assert tub.frame.hint == "Try the plate"
    tub.swim(DUSTIN, to="P")
    assert tub.frame.hint is None


@pytest.mark.parametrize(("tries_it", "seconds"), [(True, 4), (False, 8)])
def test_a_hint_leaves_once_read_and_sooner_if_tried_and_comes_back_if_they_are_still_stuck(tries_it, seconds):
    tub = tub_from("H 1 . .\n. 2 . H", H=a("hint", text="Press {jump}", after=3))
    tub.until(lambda: tub.frame.hint)
    shown_at = tub.frame.tick
    if tries_it:
        tub.tap(DUSTIN, JUMP)
    tub.until(lambda: not tub.frame.hint, 20)
    assert (tub.frame.tick - shown_at) / 60 == pytest.approx(seconds, abs=0.1)
    tub.wait(19)
    assert tub.frame.hint is None
    tub.wait(2)
    assert tub.frame.hint


def test_a_hint_waits_longer_for_a_pair_that_is_getting_somewhere():
    tub = tub_from("H 1 . Z .\n. 2 . . H", H=a("hint", text="Try the plate", after=5), Z=a("zone", do="+found"))
    tub.wait(3)
    tub.swim(DUSTIN, to="Z")
    tub.wait(3)
    assert tub.frame.hint is None
    tub.wait(2.5)
    assert tub.frame.hint


def test_a_prompt_that_gives_an_answer_waits_until_the_pair_has_been_stuck():
    tub = tub_from("T 1 . .\n. 2 . T", T=a("tutorial", prompt="plate", after=10))
    tub.wait(9.9)
    assert tub.dustin.prompt is None
    tub.wait(0.2)
    assert (tub.dustin.prompt, tub.darlene.prompt) == ("plate", "plate")


def test_a_collection_counts_any_variable():
    tub = tub_from(
        "1 . A . B C\n2 . . . . .",
        A=a("zone", do="+Shells"),
        B=a("zone", do="+shells"),
        C=a("collection", variable="shells", total=3),
    )
    tub.hold(DUSTIN, 2, EAST)
    assert (tub.frame.collection.label, tub.frame.collection.count) == ("Shells", 2)


def test_a_hint_comes_to_a_pair_that_keeps_failing_and_is_put_back_outside_it():
    picture = ". . . H ~ ~ ~\n1 . . ~ ~ ~ ~\n2 . . ~ ~ ~ H"
    tub = tub_from(picture, H=a("hint", text="Jump!", after=25))
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.hint, 20)
    assert len(tub.events(KnockedOut)) == 3


def test_a_hint_is_forgotten_by_a_pair_that_has_long_left_it():
    tub = tub_from("H 1 . . . . L\n. . H . 2 . .", H=a("hint", text="Try the plate", after=3), L=a("landmark"))
    tub.wait(60)
    tub.swim(DUSTIN, to="L")
    tub.wait(12)
    tub.pad(DUSTIN, WEST)
    tub.until(lambda: tub.dustin.x < 128)
    assert tub.frame.hint is None


def test_a_hint_turns_the_camera_of_a_duck_inside_it_toward_what_it_shows():
    tub = tub_from("H 1 . . . . L\n. . H . 2 . .", H=a("hint", text="Over there", shows="L"), L=a("landmark"))
    tub.wait(0.1)
    assert (tub.dustin.focus, tub.darlene.focus) == (tub.place("L"), None)
