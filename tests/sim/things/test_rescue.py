"""The great drain, the three stages of saving Dozer from it, and the tug of war."""

from game.core.command import RestartCheckpoint
from game.core.events import BossHealth, KnockedOut
from game.kinds.dog.attacks import FLOP
from game.kinds.rescue.tug_of_war import ON_THE_MARK
from game.ui.hud.fight import threat_to
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, NORTH, QUACK, SOUTH, SPRAY, WEST, a, tub_from


def at_a_clog(**clog):
    tub = tub_from("P 1 . 2 . . C", P=a("plug"), C=a("clog", seconds=1, do="+washed", **clog))
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    tub.pad(DARLENE, hold=SPRAY, aim=EAST)
    return tub


def bring_the_water_to_the_clog(tub):
    def is_level():
        tub.pad(DUSTIN, NORTH if tub["C"].above > 0 else SOUTH)
        return tub["C"].is_level

    tub.until(is_level)
    tub.pad(DUSTIN)


def test_a_clog_washes_only_while_the_water_is_level_with_it():
    tub = at_a_clog(height=90)
    tub.wait(2)
    assert tub["C"].share_left == 1
    bring_the_water_to_the_clog(tub)
    tub.wait(1.1)
    assert (tub["C"].state, tub.frame.variables["washed"]) == ("washed", 1)


def test_a_half_washed_clog_slips_to_the_far_end_of_its_pole():
    tub = at_a_clog(height=90, slips=1)
    bring_the_water_to_the_clog(tub)
    tub.wait(3)
    assert 0.4 < tub["C"].share_left <= 0.5
    assert round(tub["C"].above + tub.frame.water) == -90


def test_the_drains_mud_hits_a_duck_that_stays_put_and_misses_one_that_leaves_its_mark():
    tub = tub_from(
        "1 . . . . . . . .\n. . . . G . . . .\n. . . . . . . . 2", G=a("great_drain", swirl=0, pull=0, spits=9)
    )
    tub.until(lambda: tub.frame.marks)
    tub.wait(2)
    assert tub.events(KnockedOut) == [KnockedOut(DARLENE, "spit")]
    tub.until(lambda: tub.frame.marks)
    tub.hold(DUSTIN, 0.7, EAST)
    tub.wait(2)
    assert len(tub.events(KnockedOut)) == 1


def in_the_pool(**legend):
    rows = [["."] * 17 for _ in range(17)]
    for letter, (x, y) in {"1": (1, 8), "2": (3, 8), "D": (8, 8), "T": (1, 12), "M": (2, 12), "B": (1, 5)}.items():
        rows[y][x] = letter
    return tub_from(
        "\n".join(map(" ".join, rows)),
        variables={"lifted": 0},
        D=a("castaway", radius=530, bubbles=1, untied="+untied", lifted="+lifted", do="+clean"),
        T=a("wand", when="untied >= 1 & lifted = 0", seconds=60),
        M=a("magnet", when="lifted >= 1", reach=900),
        B=a("scrubber", seconds=1),
    )


def toward(start, end):
    return end.x - start.x, end.y - start.y


def float_him(tub):
    """Darlene is given the wand. Dustin flies, washes his head and bumps him."""
    tub.wait(0.2)
    tub.hold(DARLENE, 0.8, hold=SPRAY, aim=WEST)
    tub.until(lambda: tub.dustin.riding)

    def has_bubble():
        dozer = tub["D"]
        is_near = dozer.splat and abs(complex(*toward(tub.dustin, dozer))) < 260
        way = toward(tub.dustin, dozer)
        tub.pad(DUSTIN, (0, 0) if is_near else way, SPRAY if dozer.splat else 0, way)
        return dozer.bubbles

    tub.until(has_bubble, 30)
    tub.pad(DUSTIN)
    tub.wait(2)


def test_his_head_cannot_be_washed_from_the_water():
    tub = in_the_pool()
    tub.wait(0.2)

    def is_hitting_him():
        tub.pad(DUSTIN, toward(tub.dustin, tub["D"]), SPRAY)
        return tub.dustin.stream and tub.dustin.stream.hits == "castaway"

    tub.until(is_hitting_him)
    tub.wait(0.5)
    assert tub["D"].splat == 1


def test_a_bubble_on_his_washed_head_lifts_him_and_the_rider_gets_the_next_tool():
    tub = in_the_pool()
    float_him(tub)
    assert (tub["D"].state, tub.dustin.tool, tub.darlene.tool) == ("aloft", tub["M"].id, None)
    assert tub.events(BossHealth)[-1] == BossHealth(10, 20)


def test_the_magnet_tows_him_only_by_a_clean_tag_and_a_spinning_brush_finishes_the_job():
    tub = in_the_pool()
    float_him(tub)
    tub.hold(DUSTIN, 0.5, hold=SPRAY, aim=toward(tub.dustin, tub["D"]))
    assert not any(thing.kind == "tin" for thing in tub.frame.things.values())

    def is_clean():
        dozer, brush = tub["D"], tub["B"]
        post = brush.x - 30 - tub.dustin.x, brush.y - 90 - tub.dustin.y
        tub.pad(DUSTIN, (post[0] / 60, post[1] / 60), SPRAY, toward(tub.dustin, dozer))
        way = toward(tub.darlene, dozer if dozer.splat else brush)
        tub.pad(DARLENE, way if abs(complex(*way)) > 330 else (0, 0), SPRAY, way)
        return dozer.state == "clean"

    tub.until(is_clean, 40)
    assert (tub.frame.variables["clean"], tub.events(BossHealth)[-1].health, tub.frame.chased) == (1, 0, None)


def on_the_chain():
    picture = "\n".join(
        [". . . . . . . ."] * 3 + [". . . . . 1 . .", "B . . . . T . .", ". . . . . 2 . ."] + [". . . . . . . ."] * 3
    )
    tub = tub_from(picture, B=a("landmark"), T=a("tug_of_war", ball="B", heaves=2, do="+free"))
    tub.wait(0.1)
    for player in (DUSTIN, DARLENE):
        tub.tap(player, INTERACT)
    return tub


def heave(tub, *players):
    tub.until(lambda: tub["T"].state == "heaving")
    for player in players:
        tub.tap(player, JUMP)
    tub.until(lambda: tub["T"].state != "heaving")


def test_a_heave_takes_both_ducks():
    tub = on_the_chain()
    heave(tub, DUSTIN)
    assert (tub["T"].state, tub["T"].loose) == ("slipped", 0)
    heave(tub, DUSTIN, DARLENE)
    assert tub["T"].loose == 0.5


def test_pressing_before_the_count_is_over_slips_and_says_so():
    tub = on_the_chain()
    tub.wait(1.2)
    tub.tap(DARLENE, JUMP)
    assert (tub["T"].state, tub["T"].was_early) == ("slipped", True)


def test_the_next_count_waits_until_the_chain_is_swung_to_its_mark():
    tub = on_the_chain()
    heave(tub, DUSTIN, DARLENE)
    tub.wait(4)
    assert tub["T"].state == "swinging"
    tub.pad(DUSTIN, NORTH)
    tub.pad(DARLENE, NORTH)
    tub.until(lambda: tub["T"].state == "counting")
    assert abs(tub["T"].angle - tub["T"].mark) <= ON_THE_MARK
    heave(tub, DUSTIN, DARLENE)
    assert (tub.frame.variables["free"], tub.dustin.riding) == (1, None)


def test_a_chorus_wants_both_quacks_at_about_the_same_time():
    tub = tub_from("1 . . . C . . . 2", C=a("chorus", do="+sat"))
    tub.tap(DUSTIN, QUACK)
    tub.wait(2)
    tub.tap(DARLENE, QUACK)
    assert (tub["C"].state, tub["C"].voices) == ("listening", (False, True))
    tub.tap(DUSTIN, QUACK)
    assert tub.frame.variables["sat"] == 1


def test_only_the_swimmer_is_told_to_jump_his_wave():
    tub = tub_from(
        ". . . . . . . . .\n. . . . . . . . .\nP 1 . . . . . D .\n. . 2 . C . . . K",
        P=a("plug"),
        D=a("castaway"),
        C=a("clog", height=0, seconds=0.1),
        K=a("clog"),
    )
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DARLENE, 0.5, hold=SPRAY, aim=EAST)
    tub.until(lambda: tub.frame.marks)
    assert [threat_to(player, tub.frame) for player in (DUSTIN, DARLENE)] == [None, FLOP]


def test_a_washed_clog_leaps_to_the_next_pole_and_spits_at_the_duck_that_holds_no_plug():
    tub = tub_from(
        "1 P . . . . . B\n. . . . . . . .\n2 . . A . . . .",
        P=a("plug"),
        A=a("clog", height=0, seconds=0.5, do="fled = 1"),
        B=a("clog", leaps_from="A", spits=1, when="fled >= 1"),
    )
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DARLENE, 1, hold=SPRAY, aim=EAST)
    assert (tub["A"].state, tub["B"].state) == ("washed", "leaping")
    tub.wait(6)
    assert tub["B"].state == "stuck"
    assert {event.player for event in tub.events(KnockedOut)} == {DARLENE}


def test_going_back_to_the_checkpoint_does_not_bring_back_the_tool_of_an_earlier_stage():
    tub = in_the_pool()
    float_him(tub)
    tub.wait(1.5)
    held = {duck.tool for duck in tub.frame.ducks}
    tub.step(RestartCheckpoint())
    tub.wait(0.5)
    assert {duck.tool for duck in tub.frame.ducks} == held
    assert [thing.kind for thing in tub.frame.things.values() if thing.kind in ("wand", "magnet")] == ["magnet"]
