import functools
import itertools
import math

import pytest

from game.bots.pair import BotPair
from game.core.command import AT_REST, RestartCheckpoint, Teleport
from game.core.events import BossHealth, KnockedOut
from game.core.geometry import apart
from game.core.moves import MoveState
from game.sim.world import World
from game.tools.bot_run import bot_frames
from tests.support.tub import CROUCH, DARLENE, DUSTIN, JUMP, QUACK, SPRAY, Tub, a, tub_from

ATTACKS = {
    1: {"slam", "flop", "lick"},
    2: {"charge", "sweep", "peek", "rain"},
    3: {"slurp", "cannonball", "surge", "zoomies", "flop", "lick"},
}


def pool(number=1, soap=False):
    rows = [["."] * 21 for _ in range(19)]
    rows[9][6], rows[14][10], rows[9][10] = "1", "2", "Z"
    if number == 2:
        rows[5][6], rows[5][14], rows[13][6], rows[13][14] = "ABCD"
    bottles = {letter: a("bottle") for letter in "ABCD"}
    rows[4][10] = "S" if soap else "."
    dozer = a("dozer", fight=number, do="+clean", **({"soap": "S"} if soap else {}))
    return tub_from("\n".join(map(" ".join, rows)), Z=dozer, S=a("cargo"), **bottles)


def spray_him(tub, player, seconds):
    for _ in range(round(seconds * 60)):
        duck = tub.frame.duck(player)
        tub.hold(player, 1 / 60, hold=SPRAY, aim=(tub["Z"].x - duck.x, tub["Z"].y - duck.y))


@functools.cache
def fought(number):
    """A whole fight played by bots, and the world as each attack and each opening first begins."""
    tub, moments = pool(number, soap=number == 1), {}
    bots = BotPair(tub.world.level)
    while tub["Z"].state != "clean" and tub.frame.tick < 60 * 200:
        tub.pads = dict(zip((DUSTIN, DARLENE), bots.commands(tub.frame), strict=True))
        tub.step()
        if (moment := tub.frame.marks[0].attack if tub.frame.marks else tub["Z"].state) not in moments:
            moments[moment] = tub.world.snapshot()
    return tub, moments


def at_the_first(moment, number):
    whole, moments = fought(number)
    return Tub(World(whole.world.level, saved=moments[moment]), whole.letters)


def test_only_the_duck_he_is_not_chasing_can_wash_him():
    tub = pool()
    tub.until(lambda: tub["Z"].state == "chasing")
    assert tub.frame.chased is DUSTIN
    spray_him(tub, DUSTIN, 1)
    assert tub["Z"].mud == 1
    spray_him(tub, DARLENE, 1.5)
    assert tub["Z"].mud < 1


def test_at_first_only_a_jet_from_behind_washes_him():
    rows = [["."] * 21 for _ in range(19)]
    rows[9][6], rows[7][5], rows[9][10] = "12Z"
    tub = tub_from("\n".join(map(" ".join, rows)), Z=a("dozer"))
    tub.until(lambda: tub["Z"].state == "slam_windup")
    spray_him(tub, DARLENE, 1)
    assert (tub.darlene.stream.hits, tub["Z"].mud) == ("dozer", 1)


def test_a_pair_that_stands_still_and_sprays_washes_no_patch():
    tub = pool()
    for _ in range(60 * 45):
        for duck in tub.frame.ducks:
            tub.pad(duck.player, hold=SPRAY, aim=(tub["Z"].x - duck.x, tub["Z"].y - duck.y))
        tub.step()
    assert 50 < min(event.health for event in tub.events(BossHealth)) < 60


def test_when_he_catches_his_duck_he_turns_on_the_other_and_says_so():
    tub = pool()
    tub.until(lambda: tub.events(KnockedOut))
    assert (tub.events(KnockedOut)[0].player, tub.frame.chased, tub["Z"].setback) == (DUSTIN, DARLENE, "caught")


def test_soap_goes_on_from_behind_and_at_last_by_a_launch():
    tub, _ = fought(1)
    views = [frame.things[tub["Z"].id] for frame in tub.frames]
    needs = [need for need, _ in itertools.groupby(view.needs for view in views if view.state != "clean")]
    assert needs == ["water from behind", *["soap", "rinse"] * 2, "water from behind", "soap", "rinse"]
    assert all(now.mud == then.mud for then, now in itertools.pairwise(views) if then.needs == "soap")
    last = max(index for index, view in enumerate(views) if view.needs == "soap" and view.state != "clean")
    assert next(duck for duck in tub.frames[last].ducks if duck.carrying).z > 160


def test_with_no_soap_on_the_map_water_is_enough():
    tub = pool()
    *_, last = itertools.islice(bot_frames(tub.world, BotPair(tub.world.level)), 60 * 90)
    assert last.variables["clean"] == 1


def test_a_duck_that_pops_back_is_not_hit_by_the_same_blow():
    tub = at_the_first("sweep", 2)
    bots = BotPair(tub.world.level)
    while tub.frame.marks:
        tub.pads[DARLENE] = bots.commands(tub.frame)[1]
        tub.step()
    assert [event.player for event in tub.events(KnockedOut)] == [DUSTIN]


def test_a_double_knock_out_is_explained_and_followed_by_a_breather_and_another_attack():
    tub = at_the_first("flop", 1)
    tub.until(lambda: tub["Z"].setback == "both out")
    assert tub.events(BossHealth)[-1] == BossHealth(50, 60)
    back = tub.frame.tick
    tub.until(lambda: tub.frame.marks)
    assert tub.frame.tick - back > 60 * 4
    assert tub.frame.marks[0].attack == "slam"


@pytest.mark.parametrize("number", ATTACKS)
@pytest.mark.slow
def test_the_ducks_swap_roles_after_each_patch_until_he_is_clean(number):
    tub, _ = fought(number)
    turns = [chased for chased, _ in itertools.groupby(frame.chased for frame in tub.frames) if chased]
    assert turns[:6] == [DUSTIN, DARLENE] * 3
    health = [event.health for event in tub.events(BossHealth)]
    assert (health[0], health[-1]) == (70 if number == 2 else 60, 0)
    steps = {before - after for before, after in itertools.pairwise(health)}
    assert steps == ({1, 2, 3} if number == 2 else {1})  # one jump over his rope flings off several points
    assert tub.frame.variables["clean"] == 1


def test_once_clean_he_goes_back_to_the_middle():
    tub = at_the_first("clean", 1)
    before = apart(tub["Z"], tub.world.level.objects[tub["Z"].id])
    tub.wait(3)
    assert apart(tub["Z"], tub.world.level.objects[tub["Z"].id]) < 5 < before


@pytest.mark.parametrize("number", ATTACKS)
def test_every_attack_is_marked_on_the_water_for_a_second_and_can_be_escaped(number):
    tub, _ = fought(number)
    warned = set()
    for index, frame in enumerate(tub.frames):
        for mark in frame.marks:
            if mark.live:
                assert tub.frames[index - 59].marks[0].attack in (mark.attack, {"surge": "cannonball"}.get(mark.attack))
                warned.add(mark.attack)
    assert warned == ATTACKS[number]
    assert tub.events(KnockedOut) == []


@pytest.mark.parametrize(
    ("number", "attack"), [(2, "sweep"), (2, "rain"), (3, "slurp"), (3, "cannonball"), (3, "zoomies")]
)
def test_a_later_attack_catches_a_duck_that_does_nothing(number, attack):
    tub = at_the_first(attack, number)
    player = tub.frame.chased
    tub.until(lambda: not tub.frame.marks or tub.events(KnockedOut))
    tub.wait(1)
    assert KnockedOut(player, attack) in tub.events(KnockedOut)


def test_with_no_spill_in_its_lane_a_charge_bowls_a_duck_over():
    tub = pool(2)
    tub.until(lambda: tub["Z"].state == "panting")
    assert tub.events(KnockedOut) == [KnockedOut(DUSTIN, "charge")]


@pytest.mark.parametrize(
    ("number", "openings"), [(2, {"sprawled", "sweep", "hiding", "staring"}), (3, {"spluttering"})]
)
def test_in_a_later_fight_spray_only_washes_him_while_he_lies_open(number, openings):
    tub, _ = fought(number)
    washed = {frame.things[tub["Z"].id].state for frame in tub.frames[60:] if BossHealth in map(type, frame.events)}
    assert washed - {"shaking", "begging", "clean"} == openings
    tub = pool(number)
    tub.until(lambda: tub["Z"].state == "chasing")
    spray_him(tub, DARLENE, 1)
    assert tub.darlene.stream.hits == "dozer"
    assert tub["Z"].mud == 1


@pytest.mark.parametrize(("sprayers", "washes"), [((DUSTIN,), False), ((DARLENE,), False), ((DUSTIN, DARLENE), True)])
def test_his_crown_takes_both_jets_at_once(sprayers, washes):
    tub = at_the_first("begging", 3)
    before = tub["Z"].mud
    for _ in range(150):
        for player in sprayers:
            duck = tub.frame.duck(player)
            way = tub["Z"].x - duck.x, tub["Z"].y - duck.y
            tub.pad(player, way, SPRAY, way)
        tub.step()
    assert (tub["Z"].mud < before) == washes


def survives(attack, answer):
    tub = at_the_first(attack, 1)
    player = tub.frame.chased
    while tub.frame.marks:
        mark, duck = tub.frame.marks[0], tub.frame.duck(player)
        gap = math.dist((mark.x, mark.y), (duck.x, duck.y)) - mark.radius
        now = (mark.live and gap < 110) if attack == "flop" else mark.warning > 0.8
        if answer == "leave":
            tub.pad(
                player,
                (duck.x - mark.x + 1, duck.y - mark.y) if attack == "slam" else (mark.y - duck.y, duck.x - mark.x),
            )
        else:
            tub.pad(player, hold={"jump": JUMP, "duck": CROUCH, "nothing": 0}[answer] if now else 0)
        tub.step()
    return KnockedOut(player, attack) not in tub.events(KnockedOut)


@pytest.mark.parametrize(("attack", "works"), [("slam", "leave"), ("flop", "jump"), ("lick", "duck")])
def test_each_attack_has_its_own_answer(attack, works):
    assert survives(attack, works)
    assert not any(survives(attack, answer) for answer in {"nothing", "jump", "duck"} - {works})


def test_nothing_hits_a_rolling_duck():
    tub = pool()
    tub.until(lambda: tub.frame.marks and tub.frame.marks[0].warning > 0.95)
    tub.hold(DUSTIN, 1 / 60, (1, 0))
    tub.hold(DUSTIN, 0.25, (1, 0), CROUCH)
    mark = tub.frame.marks[0]
    assert mark.live
    assert math.dist((mark.x, mark.y), (tub.dustin.x, tub.dustin.y)) < mark.radius
    assert tub.dustin.state is MoveState.DODGING


def test_a_restart_keeps_the_patches_already_washed():
    tub = at_the_first("lick", 1)
    tub.step(RestartCheckpoint())
    assert tub.events(BossHealth) == [BossHealth(30, 60)]


def test_he_keeps_clear_of_a_bystander_who_is_between_him_and_his_duck():
    rows = [["."] * 21 for _ in range(19)]
    rows[9][1], rows[8][1], rows[9][6], rows[9][12] = "12GZ"
    tub = tub_from("\n".join(map(" ".join, rows)), Z=a("dozer", radius=900), G=a("npc", name="grandma"))
    tub.wait(12)
    places = [frame.things[tub["Z"].id] for frame in tub.frames]
    assert 200 < min(apart(dog, tub["G"]) for dog in places) < 260


def test_skipping_takes_both_ducks_and_no_spray():
    tub = at_the_first("sweep", 2)
    mud, bots = tub["Z"].mud, BotPair(tub.world.level)
    spray_him(tub, DARLENE, 1)
    assert tub["Z"].mud == mud
    for _ in range(60 * 25):
        tub.pads = {DUSTIN: bots.commands(tub.frame)[0], DARLENE: AT_REST}
        tub.step()
    assert tub["Z"].waits_for_one
    assert tub["Z"].mud == pytest.approx(mud - 0.5 / 7, abs=0.01)


@pytest.mark.parametrize(
    ("move", "hold", "is_caught"), [((0, 0), 0, False), ((0.3, 0), 0, True), ((0, 0), SPRAY, True)]
)
def test_a_peek_catches_a_duck_that_moves_or_sprays(move, hold, is_caught):
    tub = at_the_first("peek", 2)
    tub.until(lambda: tub["Z"].state == "peek")
    tub.hold(DUSTIN, 1, move, hold)
    assert tub.events(KnockedOut) == [KnockedOut(DUSTIN, "peek")] * is_caught


@pytest.mark.parametrize(("catcher_at", "stares"), [((300, 0), True), ((-300, 150), False)], ids=["over", "beside"])
def test_he_stares_only_at_a_squeaker_that_flies_over_him(catcher_at, stares):
    tub = at_the_first("staring", 2)
    tub.until(lambda: tub["Z"].state == "chasing")
    thrower, dozer = tub.frame.chased, tub["Z"]
    spots = {thrower: (-300, 0), thrower.partner: catcher_at}
    tub.step(*(Teleport(player, dozer.x + x, dozer.y + y) for player, (x, y) in spots.items()))
    tub.tap(thrower, QUACK)
    assert tub.frame.chased is thrower.partner
    spray_him(tub, thrower.partner, 0.3)
    assert tub["Z"].mud == dozer.mud
    spray_him(tub, thrower, 1)
    assert (tub["Z"].mud < dozer.mud) == stares
