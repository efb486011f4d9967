"""What is pointed out to a duck, and when."""

import itertools

import pytest

from game.content.rules import Quest, parse_effect
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, WEST, Tub, a, tub_from

WATER = ". " * 14


def pointers(tub, player=DUSTIN):
    """Each pointer that the duck has had, other than a reminder, as its reason and its x."""
    each = (frame.duck(player).pointer for frame in tub.frames)
    return [
        key for key, _ in itertools.groupby(it and it.reason != "reminder" and (it.reason, it.x) for it in each) if key
    ]


def sent_to(place, row=f"1 R 2 {WATER} L", **legend):
    return tub_from(row, R=a("rule", do=f"quest go at {place}: Go there"), L=a("landmark", name="Far Rock"), **legend)


@pytest.mark.parametrize(
    ("text", "quest"),
    [
        ("quest go: Meet at noon: now", Quest("go", "Meet at noon: now")),
        ("quest at: Go", Quest("at", "Go")),
        ("QUEST go  AT  Far   Rock : Go: now", Quest("go", "Go: now", place="far rock")),
    ],
)
def test_an_effect_may_name_its_quest_s_place(text, quest):
    assert parse_effect(text) == quest


def test_a_new_goal_is_pointed_out_once_and_again_when_a_duck_is_lost_until_it_arrives():
    tub = sent_to("far rock")
    x = tub.place("L")[0]
    tub.wait(15)
    assert pointers(tub) == [("goal", x)]
    tub.hold(DARLENE, 1, EAST)
    tub.wait(8)
    assert tub.dustin.pointer.reason == "lost" and tub.darlene.pointer.reason != "lost"
    tub.hold(DUSTIN, 1, EAST)
    assert tub.dustin.pointer
    tub.hold(DUSTIN, 2.5, EAST)
    assert pointers(tub) == [("goal", x), ("lost", x)] and not tub.dustin.pointer


def test_a_duck_that_pauses_is_reminded_of_its_goal_until_it_has_swum_a_while():
    tub = sent_to("far rock", f"1 R 2 {WATER * 3} L")
    tub.wait(10)
    assert (tub.dustin.pointer.reason, tub.dustin.pointer.x) == ("reminder", tub.place("L")[0])
    tub.hold(DARLENE, 2.5, EAST)
    assert tub.dustin.pointer and not tub.darlene.pointer


def test_the_goal_moves_on_from_the_soap_once_it_is_carried():
    tub = sent_to("c > far rock", f"1 C R 2 {WATER} L", C=a("cargo"))
    tub.wait(8)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(1)
    assert [x for _, x in pointers(tub)] == [tub.place("C")[0], tub.place("L")[0]]


def test_a_saved_game_does_not_point_the_same_goal_out_again():
    tub = sent_to("far rock")
    tub.wait(8)
    later = Tub(World(tub.world.level, saved=tub.world.snapshot()))
    later.wait(5)
    assert pointers(tub) and not pointers(later)


def test_of_several_places_a_duck_is_led_to_the_nearest_that_is_still_wanted():
    tub = sent_to("a | b|far rock", f"1 A R 2 B {WATER} L", A=a("duckling"), B=a("landmark", when="never = 1"))
    tub.swim(DUSTIN, "A")
    tub.wait(4)
    assert pointers(tub) == [("goal", tub.place("L")[0])]


def test_a_later_stage_waits_for_an_earlier_one_however_near_it_is():
    tub = sent_to("g > n", f"1 P R 2 N {WATER} G L", P=a("plate", opens="G"), G=a("door"), N=a("landmark"))
    tub.wait(4)
    assert tub.dustin.pointer.x == tub.place("G")[0]
    tub.swim(DUSTIN, "P")
    tub.wait(0.5)
    assert tub.world.progress.guides[0].goal == tub.letters["N"][0]


def test_a_goal_from_a_conversation_is_pointed_out_when_it_is_over():
    talk = """
        nodes.start = { kind = "start", next = ["hello"] }
        nodes.hello = { kind = "line", speaker = "grandma", text = "Off you go.", duration = 5, next = ["end"] }
        nodes.end = { kind = "end", quest = { id = "go", text = "Go", place = " Far Rock" } }
    """
    tub = tub_from(
        f"1 G . 2 {WATER} L",
        {"talk.toml": talk},
        G=a("npc", name="grandma", dialogue="talk.toml"),
        L=a("landmark", name="far rock"),
    )
    tub.tap(DUSTIN, INTERACT)
    tub.until(lambda: tub.dustin.pointer)
    assert not tub.frame.talk and pointers(tub) == [("goal", tub.place("L")[0])]


def test_a_gate_is_pointed_out_only_the_first_time_that_it_opens():
    tub = tub_from(f"1 . . P . . 2 {WATER} G", P=a("plate", opens="G"), G=a("door"))
    for _ in range(2):
        tub.swim(DUSTIN, "P")
        tub.wait(7)
        tub.swim(DUSTIN, "1")
    assert pointers(tub) == pointers(tub, DARLENE) == [("opened", tub.place("G")[0])]


def test_a_duck_that_may_be_thrown_is_not_glanced_away_from():
    tub = sent_to("far rock", f"1 R . S . . . . . . . 2 {WATER} L", S=a("seesaw", to="L"))
    tub.until(lambda: tub.darlene.pointer and tub.darlene.pointer.may_glance)
    assert tub.dustin.pointer and not tub.dustin.pointer.may_glance


def test_a_glance_ends_for_good_as_soon_as_the_stick_moves():
    tub = sent_to("far rock")
    tub.until(lambda: tub.dustin.pointer and tub.dustin.pointer.may_glance)
    tub.hold(DUSTIN, 1 / 60, WEST)
    assert not tub.dustin.pointer.may_glance
    tub.wait(1)
    assert not tub.dustin.pointer.may_glance and tub.darlene.pointer.may_glance


def test_the_star_leaves_a_place_as_soon_as_the_quest_moves_on():
    onward = a("zone", do="quest go at near rock: Come back")
    tub = sent_to("far rock", f"1 Z R 2 {WATER} L . N", Z=onward, N=a("landmark", name="Near Rock"))
    tub.wait(0.1)
    while not tub.dustin.pointer and len(tub.frames) < 900:
        tub.wait(0.1)
    tub.hold(DUSTIN, 1, EAST)
    assert pointers(tub) == [("goal", tub.place("L")[0]), ("goal", tub.place("N")[0])]
