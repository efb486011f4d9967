import math
from itertools import groupby

import pytest

from game.audio.clips import take_counts
from game.content.tables import load_tables
from game.content.tables.reactions import all_answers
from game.core.events import Launched, LineBegan, Reacted, SoundPlayed
from game.core.frame import performer_id
from game.gfx.atlas import index
from tests.support.scenes import chain, line
from tests.support.tub import CROUCH, DARLENE, DUSTIN, EAST, JUMP, QUACK, SPRAY, a, tub_from

ROW = """
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . 1 . . X . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . 2
"""
CHARACTERS = sorted(load_tables().cast.keys() - {"dustin", "darlene", "dozer"})


def poke(tub, how):
    match how:
        case "spray":
            tub.hold(DUSTIN, 0.3, hold=SPRAY, aim=EAST)
        case "quack":
            tub.tap(DUSTIN, QUACK)
        case "pound":
            tub.hold(DUSTIN, 0.22, EAST)
            tub.pound(DUSTIN)
        case "bump":
            tub.hold(DUSTIN, 0.9, EAST)


def answers(tub, how):
    return [event for event in tub.events(Reacted) if event.to == how]


@pytest.mark.parametrize("how", ["spray", "quack", "pound", "bump"])
@pytest.mark.parametrize("tag", CHARACTERS)
def test_every_character_answers_every_poke_with_a_line(tag, how):
    tub = tub_from(ROW, X=a("npc", name=tag))
    poke(tub, how)
    if how == "pound":  # it may have bumped on the way, and be busy answering that
        tub.wait(5)
        tub.pound(DUSTIN)
    assert [event.who for event in answers(tub, how) if event.says][:1] == [tag]


@pytest.mark.parametrize("how", ["spray", "pound"])
def test_every_prop_answers(how):
    deaf = []
    for look in load_tables().props:
        tub = tub_from(ROW, X=a("prop", look=look))
        poke(tub, how)
        tub.wait(0.1)
        deaf += [look] * (not any(event.who == look for event in tub.events(Reacted)))
    assert deaf == []


@pytest.mark.parametrize("how", ["spray", "pound"])
def test_pipes_chests_and_the_toys_of_the_shelf_answer_too(how):
    things = {"pipe": {}, "chest": {}, "toy_box": {"game": "race"}, "portal": {"opens": "album"}}
    for kind, properties in things.items():
        tub = tub_from(ROW, X=a(kind, **properties))
        poke(tub, how)
        tub.wait(0.1)
        assert kind in [event.who for event in tub.events(Reacted)]


def test_lines_change_as_a_player_keeps_at_it_and_are_no_conversation():
    tub = tub_from(ROW, X=a("npc", name="dylan"))
    tub.hold(DUSTIN, 12, hold=SPRAY, aim=EAST)
    said = [event.says for event in answers(tub, "spray")]
    assert len(set(said[:3]) - {""}) == 3 and set(said[3:]) == {""}  # none comes round again so soon
    assert {frame.remark.text for frame in tub.frames if frame.remark} == set(said[:3])
    assert not tub.events(LineBegan) and not any(frame.talk for frame in tub.frames)


def test_a_line_waits_while_the_story_talks():
    talk = chain(line("pip", "Listen", "duration = 3"), is_scene=False)
    tub = tub_from(ROW.replace(".", "R", 1), {"t.toml": talk}, X=a("npc", name="dylan"), R=a("rule", dialogue="t.toml"))
    tub.hold(DUSTIN, 4.5, hold=SPRAY, aim=EAST)
    said = [event.says for event in answers(tub, "spray")]
    assert said[0] == "" and said[-1] == load_tables().reactions["dylan"].spray[0].says
    assert not any(frame.talk and frame.remark for frame in tub.frames)


def test_a_prop_gives_up_what_it_hides_once_and_only_to_its_own_poke():
    tub = tub_from(ROW, X=a("prop", look="buoy", on="spray", do="+found"))
    poke(tub, "quack")
    assert "found" not in tub.frame.variables
    tub.hold(DUSTIN, 4, hold=SPRAY, aim=EAST)
    assert tub.frame.variables["found"] == 1 and len(answers(tub, "spray")) > 2


def test_spray_shoves_the_partner_who_then_shakes_dry():
    tub = tub_from(". . . . . . . .\n. . . . . . . .\n1 . 2 . . . . .\n. . . . . . . .\n. . . . . . . .")
    tub.hold(DUSTIN, 0.6, hold=SPRAY, aim=EAST)
    assert tub.darlene.x > tub.place("2")[0] + 60
    assert answers(tub, "spray") == [Reacted("darlene", "spray", DUSTIN)]
    tub.wait(0.5)
    assert tub.frame.reactions[performer_id(DARLENE)].gesture == "shake"


@pytest.mark.parametrize(
    ("row", "legend"),
    [("1 . 2 . ~ ~", {}), ("1 . 2 . C C", {"C": a("current")}), ("1 . 2 P . .", {"P": a("plate")})],
)
def test_spray_never_shoves_the_partner_into_trouble_or_off_a_plate(row, legend):
    edge = ". . . . " + " ".join(cell if cell in "~C" else "." for cell in row.split()[4:])
    tub = tub_from("\n".join([edge, edge, row, edge, edge]), **legend)
    if "P" in legend:
        tub.swim(DARLENE, "P")
    tub.hold(DUSTIN, 4, hold=SPRAY, aim=EAST)
    assert answers(tub, "spray")
    assert tub.darlene.x < 4 * 64 - 20 and tub.frame.tally.knock_outs == 0
    assert "P" not in legend or tub["P"].state == "on"


def test_two_quacks_close_together_make_a_duet():
    tub = tub_from("1 . . . . . . . 2")
    tub.tap(DUSTIN, QUACK)
    tub.wait(1)
    tub.tap(DARLENE, QUACK)
    assert answers(tub, "quack") == []
    tub.tap(DUSTIN, QUACK)
    assert {event.who for event in answers(tub, "quack")} == {"dustin", "darlene"}


def test_the_duet_climbs_bar_by_bar_and_begins_again_after_a_rest():
    tub = tub_from("1 . . . . . . . 2")
    for rest in (1, 1, 5, 1):
        tub.tap(DARLENE, QUACK)
        tub.tap(DUSTIN, QUACK)
        tub.wait(rest)
    assert [event.name for event in tub.events(SoundPlayed)] == ["duet_1", "duet_2", "duet_3", "duet_1"]


def test_twenty_props_have_a_baked_trick_with_a_sound():
    tables, toys = load_tables(), set()
    for look, prop in tables.props.items():
        for answer in all_answers(tables.reactions[prop.reacts]):
            for act in (answer, answer.then):
                if act and act.pose:
                    assert f"prop/{look}/{act.pose}" in index() and act.sound in take_counts()
                    toys.add(look)
    assert len(toys) >= 20


def test_candles_go_out_and_light_again():
    tub = tub_from(ROW, X=a("prop", look="candles"))
    poke(tub, "spray")
    tub.wait(5)
    poses = (frame.reactions[tub["X"].id].pose if frame.reactions else "" for frame in tub.frames)
    assert [pose for pose, _ in groupby(poses)][-3:] == ["out", "light", ""]


@pytest.mark.parametrize("buttons", [0, JUMP, CROUCH, SPRAY])
def test_the_whale_throws_a_duck_up_but_never_across(buttons):
    tub = tub_from(ROW, X=a("prop", look="whale"))
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.events(Launched))
    start = tub.dustin.x, tub.dustin.y
    while tub.dustin.z < 100:
        tub.step()
    while tub.dustin.z > 30:
        tub.pad(DUSTIN, (-1, 0), hold=buttons * (tub.frame.tick // 4 % 2))
        tub.step()
    assert tub.highest(DUSTIN) > 250 and math.dist((tub.dustin.x, tub.dustin.y), start) < 5
    tub.hold(DUSTIN, 0.8, (-1, 0))
    assert tub.dustin.x < start[0] - 60
