"""The toys of Block Harbour that take both ducks."""

import math

import pytest

from game.core.command import RestartCheckpoint, Teleport
from game.kinds.harbour.crane import PalletView
from game.sim.world import World
from tests.sim.things.test_harbour import basin, gap, harbour, named, reloaded, spring, yard
from tests.support.tub import (
    CROUCH,
    DARLENE,
    DUSTIN,
    EAST,
    INTERACT,
    JUMP,
    NORTH,
    QUACK,
    SPRAY,
    WEST,
    Tub,
    a,
    tub_from,
)


def at(place, ducklings=0, **story):
    variables = {f"blocks_{name}": value for name, value in ({"met": 1, "tower": 1} | story).items()}
    return Tub(World(harbour(), at=place, variables=variables, ducklings=ducklings))


def thing(tub, name):
    return tub.frame.things[named(name).id]


def count(tub, variable):
    return tub.frame.variables[f"blocks_{variable}"]


def put(tub, player, where, dx=0, dy=0):
    tub.step(Teleport(player, where.x + dx, where.y + dy))


def drop_on(tub, player, where, dx=0):
    """Jumps onto something low from the water south of it."""
    put(tub, player, where, dx, 130)
    tub.pad(player, NORTH, JUMP)
    tub.until(lambda: tub.frame.duck(player).y < where.y + 25, 2)
    tub.pad(player)
    tub.wait(0.5)


def pound_hard(tub, player):
    spring(tub, player)
    tub.tap(player, CROUCH)


def pallet(tub):
    return next(it for it in tub.frame.things.values() if isinstance(it, PalletView))


def test_a_heavy_sponge_moves_for_two_jets_and_tells_one_why_not():
    tub = basin(heavy=True)
    tub.pad(DUSTIN, aim=EAST, hold=SPRAY)
    tub.wait(2)
    assert gap(tub["S"], tub.place("S")) < 1
    assert "together" in tub.frame.hint
    tub.pad(DARLENE, aim=EAST, hold=SPRAY)
    tub.until(lambda: tub["S"].state == "moored", 4)


@pytest.mark.parametrize(("pound", "target"), [(Tub.pound, "N"), (pound_hard, "F")], ids=["soft", "hard"])
def test_a_thrown_weight_passes_on_how_hard_it_was_pounded(pound, target):
    tub = tub_from(
        """
        . . . . . . . . . . . . . . . . . .
        1 . s . S . . . . . 2 . . p . W . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . .
        . . . . . . . . N . . . . . F . . .
        """,
        S=a("seesaw", to="N", far="F"),
        W=a("seesaw", to="S", load="weight"),
        N=a("landmark"),
        F=a("landmark"),
    )
    tub.swim(DUSTIN, "s")
    tub.hold(DARLENE, 0.5, EAST, JUMP)
    tub.swim(DARLENE, "p")
    pound(tub, DARLENE)
    tub.until(lambda: gap(tub.dustin, tub.place(target)) < 1 and not tub.dustin.riding, 5)


def test_no_pound_tips_a_stiff_see_saw():
    tub = at("long run", over=1, isles=1)
    drop_on(tub, DUSTIN, named("stiff see-saw"), 112)
    pound_hard(tub, DUSTIN)
    tub.until(lambda: thing(tub, "stiff see-saw").state == "strained", 1)
    tub.wait(0.1)
    assert "heavier" in tub.frame.hint


def test_grandma_throws_both_ducks_and_jumps_again_for_one_who_hopped_off():
    tub = at("last wall flag", stamped=1, tossed=1, perched=1)
    seesaw = named("last see-saw")
    put(tub, DUSTIN, seesaw, -200)
    tub.hold(DUSTIN, 0.3, EAST)
    tub.wait(2)
    assert thing(tub, "last see-saw").state == "ready"
    drop_on(tub, DARLENE, seesaw, -140)
    tub.hold(DARLENE, 0.6, WEST)
    tub.until(lambda: tub.dustin.riding, 2)
    tub.wait(3.5)
    assert (tub.dustin.x > seesaw.x + 500, tub.darlene.x < seesaw.x, count(tub, "vaulted")) == (True, True, 0)
    drop_on(tub, DARLENE, seesaw, -112)
    tub.until(lambda: count(tub, "vaulted"), 5)
    assert tub.darlene.x > seesaw.x + 500


@pytest.mark.parametrize(("pound", "state"), [(Tub.pound, "wobbling"), (pound_hard, "fallen")], ids=["soft", "hard"])
def test_a_skittle_with_a_hard_hat_falls_only_to_a_hard_throw_at_the_cross_hair(pound, state):
    tub = at("skittle alley", flung=1, skittles=5)
    tough = next(it for it in harbour().objects.values() if it.kind == "skittle" and it.properties.tough)
    put(tub, DUSTIN, named("spyglass"), 80)
    drop_on(tub, DARLENE, named("skittle see-saw"), -112)
    tub.tap(DUSTIN, INTERACT)
    while math.dist(sight := thing(tub, "spyglass").sight, (tough.x, tough.y)) > 12:
        tub.hold(DUSTIN, 1 / 60, (tough.x - sight[0], tough.y - sight[1]))
    pound(tub, DARLENE)
    tub.until(lambda: thing(tub, "skittle see-saw").state == "tipped", 1)
    tub.hold(DUSTIN, 0.5, WEST)  # too late to move this throw
    tub.until(lambda: tub.frame.things[tough.id].state == state, 2)


def tug_and_magnet():
    """Dustin has the magnet, and Darlene is beside the tug."""
    tub = tub_from(
        """
        . . . . . . . . . . .
        . . . . . . . . . . .
        . . . . . . . . . . .
        M 1 . . . . . T . 2 .
        . . . . . . . . . . .
        """,
        M=a("magnet"),
        T=a("tug", helm=True),
    )
    tub.tap(DUSTIN, INTERACT)
    return tub


def test_a_tug_with_a_helm_needs_one_duck_to_pull_and_the_other_aboard():
    tub = tug_and_magnet()
    tub.hold(DUSTIN, 1, aim=EAST, hold=SPRAY)
    assert "anchor" in tub.frame.hint
    tub.wait(0.5)
    tub.tap(DARLENE, INTERACT)
    tub.hold(DARLENE, 1, NORTH)
    assert gap(tub["T"], tub.place("T")) < 1


@pytest.mark.parametrize("steers", [True, False])
def test_its_skipper_steers_it_across_the_pull(steers):
    tub = tug_and_magnet()
    tub.tap(DARLENE, INTERACT)
    tub.pad(DARLENE, NORTH if steers else (0, 0))
    tub.hold(DUSTIN, 1.4, aim=EAST, hold=SPRAY)
    x, y = tub.place("T")
    assert tub["T"].x < x - 100
    assert (tub["T"].y < y - 60) == steers


def test_a_riders_spray_swings_the_pallet_beyond_the_cranes_reach_until_it_stops():
    tub = yard(20)
    tub.hold(DUSTIN, 2.5, EAST)
    assert gap(pallet(tub), tub.place("C")) == pytest.approx(380, abs=2)
    tub.hold(DARLENE, 0.7, aim=WEST, hold=SPRAY)
    assert gap(pallet(tub), tub.place("C")) > 410
    tub.wait(1)
    assert gap(pallet(tub), tub.place("C")) == pytest.approx(380, abs=2)


def test_a_pallet_comes_down_for_a_rider_who_has_fallen_off():
    tub = yard(300)
    tub.hold(DUSTIN, 4, EAST)
    assert pallet(tub).z > 300
    put(tub, DARLENE, tub["C"], -150)
    tub.until(lambda: pallet(tub).z == 16, 6)


def squirt(tub, player, name, seconds=0.1):
    """Sprays a form from due west of it."""
    put(tub, player, thing(tub, name), -200)
    tub.pad(player, aim=EAST, hold=SPRAY)
    tub.wait(seconds)
    tub.pad(player)


def test_a_form_is_batted_along_the_jet_by_each_duck_in_turn():
    tub, start = at("at the counter", met=0, tower=0, halted=1), named("form eight")
    tub.wait(0.1)
    squirt(tub, DUSTIN, "form eight")
    tub.wait(1.3)
    landed = thing(tub, "form eight")
    assert (landed.turn, landed.state) == (DARLENE, "resting")
    assert landed.x > start.x and landed.x == landed.bound_for[0]
    squirt(tub, DUSTIN, "form eight", 0.5)
    assert "friend's turn" in tub.frame.hint
    assert thing(tub, "form eight").x == landed.x
    put(tub, DUSTIN, named("at the counter"))
    squirt(tub, DARLENE, "form eight")
    tub.wait(1.3)
    assert thing(tub, "form eight").x == pytest.approx(landed.x + 240, abs=5)


def test_a_dry_form_that_touches_down_says_so_and_goes_back_to_its_line():
    tub = at("at the counter", met=0, tower=0, halted=1, forms=2)
    tub.wait(0.1)
    squirt(tub, DUSTIN, "form nine")
    tub.until(lambda: "touched the water" in (tub.frame.hint or ""), 3)
    assert thing(tub, "form nine").turn == DARLENE
    tub.until(lambda: thing(tub, "form nine").turn is None, 5)
    assert count(tub, "forms") == 2


def twins():
    tub = tub_from(
        """
        . . . . . . . . .
        . . A . . . B . .
        . . . . . . . . .
        . . . . . . . . .
        . . 1 . . . 2 . .
        """,
        A=a("sponge", top=60, twin="B"),
        B=a("sponge", top=60, twin="A"),
    )
    drop_on(tub, DUSTIN, tub["A"])
    return tub


def test_a_rally_on_twin_sponges_climbs_with_each_pound_from_the_top():
    tub, tops = twins(), []
    drop_on(tub, DARLENE, tub["B"])
    tub.pound(DUSTIN)
    for player in (DARLENE, DUSTIN, DARLENE):
        tub.until(lambda player=player: tub.frame.duck(player).z > 150 and tub.frame.duck(player).vz < 0, 2)
        tops.append(tub.frame.duck(player).z)
        tub.tap(player, CROUCH)
        tub.until(lambda player=player: tub.frame.duck(player).z == tub.frame.duck(player).floor, 2)
    assert [tops[1] - tops[0], tops[2] - tops[1]] == pytest.approx([150, 150], abs=15)


def test_a_pound_on_a_twin_sponge_throws_nobody_beside_the_other_and_says_why():
    tub = twins()
    tub.pound(DUSTIN)
    tub.wait(0.5)
    assert tub.highest(DARLENE) == 0
    assert "other sponge" in tub.frame.hint


@pytest.mark.parametrize("is_there", [False, True])
def test_air_mail_over_hot_water_is_caught_from_the_raft_or_comes_back(is_there):
    tub, seesaw = at("lighthouse", asked=1, paid=1), named("air mail")
    put(tub, DUSTIN, named("lighthouse magnet"), -50)
    tub.wait(0.2)
    tub.tap(DUSTIN, INTERACT)
    put(tub, DUSTIN, seesaw, -112, 100)
    tub.wait(0.2)
    tub.tap(DUSTIN, INTERACT)
    if is_there:
        put(tub, DARLENE, named("mail jetty"))
        tub.hold(DARLENE, 0.1, WEST)
        tub.hold(DARLENE, 0.5, WEST, JUMP)
    drop_on(tub, DUSTIN, seesaw, 112)
    tub.until(lambda: named("mail drop").y - thing(tub, "mail raft").y < 240, 5)
    tub.pound(DUSTIN)
    tub.wait(1.8)
    assert bool(tub.darlene.tool) == is_there
    assert ("Splash" in (tub.frame.hint or "")) != is_there
    assert (thing(tub, "lighthouse magnet").x == seesaw.x - 112) != is_there


def test_grandmas_taxi_takes_both_jets_and_bounces_back_from_hot_water():
    tub = at("by grandma", stamped=1)
    tub.until(lambda: count(tub, "escort"))
    put(tub, DUSTIN, named("taxi"), -190, 200)
    tub.until(lambda: tub.frame.things[named("taxi").properties.passenger].state == "flying", 8)
    reloaded(tub)

    def push(*players):
        for player in players:
            duck, taxi = tub.frame.duck(player), thing(tub, "taxi")
            stick = (taxi.x - 190 - duck.x) / 60, (taxi.y + 70 * player - 105 - duck.y) / 60
            tub.pad(player, stick, SPRAY, (taxi.x - duck.x, taxi.y - duck.y))
        return tub.frame.hint or ""

    put(tub, DUSTIN, named("taxi"), -190, -35)
    tub.until(lambda: "together" in push(DUSTIN), 3)
    assert thing(tub, "taxi").x == pytest.approx(named("taxi").x, abs=10)
    put(tub, DARLENE, named("taxi"), -190, 35)
    tub.until(lambda: "hot water" in push(DUSTIN, DARLENE), 8)
    scalded = thing(tub, "taxi").x
    tub.wait(0.6)
    assert thing(tub, "taxi").x < scalded - 40
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    tub.world.things[named("taxi").id].body.position = 2650, 828
    tub.wait(2)
    assert thing(tub, "taxi").y < 760  # a duck fits between it and the south bank again


def test_the_stamp_needs_ink_for_each_print():
    tub = at("rock middle", asked=1, mailed=1)
    crane = named("stamp crane")

    def stamp():
        return next(it for it in tub.frame.things.values() if isinstance(it, PalletView) and it.crane == crane.id)

    def bring_down_on(place):
        def is_there():
            (x, y), now = place(), stamp()
            tub.pad(DUSTIN, ((x - now.x) / 30, (y - now.y) / 30))
            form = thing(tub, "big form")
            return (
                math.dist((x, y), (now.x, now.y)) < 20 and form.state == "resting" and form.until > tub.frame.tick + 70
            )

        tub.until(is_there)
        tub.pad(DUSTIN)
        tub.pound(DARLENE)
        tub.wait(0.7)
        return thing(tub, "big form").stamps

    def form():
        return thing(tub, "big form").bound_for

    put(tub, DUSTIN, crane, 0, 100)
    put(tub, DARLENE, stamp(), 0, 110)
    tub.hold(DARLENE, 0.35, NORTH)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.6)
    assert bring_down_on(form) == 0
    assert "No ink" in tub.frame.hint
    bring_down_on(lambda: (named("ink pad").x, named("ink pad").y))
    assert [bring_down_on(form), bring_down_on(form)] == [1, 1]


def scales():
    """Dustin is on the east pan, and Darlene on the west. Each has two ducklings."""
    tub = at("weigh house", ducklings=4, flung=1, skittles=7)
    drop_on(tub, DUSTIN, named("east pan"))
    drop_on(tub, DARLENE, named("west pan"))
    return tub


def test_ducklings_tip_the_scales_and_a_restart_levels_them():
    tub = scales()
    tub.wait(2)
    assert tub.dustin.z == tub.darlene.z == 70
    tub.tap(DARLENE, QUACK)
    tub.wait(2)
    reloaded(tub)
    tub.until(lambda: (tub.dustin.z, tub.darlene.z) == (400, 16), 4)
    assert (thing(tub, "east pan").weight, thing(tub, "west pan").weight) == (3, 7)
    tub.step(RestartCheckpoint())
    assert thing(tub, "east pan").z == thing(tub, "west pan").z == 70


def test_a_load_on_one_pan_alone_sinks_it_and_leaves_the_other_within_a_jump():
    tub = at("weigh house", flung=1, skittles=7)
    drop_on(tub, DUSTIN, named("east pan"))
    tub.until(lambda: (thing(tub, "east pan").z, thing(tub, "west pan").z) == (16, 70), 2)
    put(tub, DUSTIN, named("weigh house"))
    tub.until(lambda: thing(tub, "east pan").z == 70, 4)


def test_the_scales_keep_still_while_a_duck_is_up_and_level_once_both_are_down():
    tub = scales()
    tub.tap(DARLENE, QUACK)
    tub.until(lambda: tub.dustin.z == 400, 6)
    tub.hold(DUSTIN, 0.5, NORTH)
    tub.wait(4)
    assert thing(tub, "east pan").z == 400
    put(tub, DUSTIN, named("weigh house"))
    tub.until(lambda: thing(tub, "east pan").z == 70, 6)


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [
        ((-130, 0), (130, 0), None),
        ((-40, 0), (40, 0), "sags"),
        ((-130, 200), (130, 200), "ring"),
        ((-130, 0), (520, 0), "apart"),
    ],
    ids=["taut", "slack", "beside it", "too far apart"],
)
def test_grandma_bounces_only_off_a_taut_towel_and_else_comes_down_on_the_same_spot(one, other, why):
    tub = at("outer harbour", stamped=1, flown=1, towel=1)
    tub.step()
    mark = thing(tub, "towel")
    put(tub, DUSTIN, mark, *one)
    put(tub, DARLENE, mark, *other)
    tub.until(lambda: count(tub, "bounces") + count(tub, "splashes"), 6)
    tub.step()
    assert (count(tub, "bounces"), thing(tub, "towel").x == mark.x) == ((0, True) if why else (1, False))
    assert not why or why in tub.frame.hint


def test_the_lighthouse_is_dark_until_the_form_is_stamped():
    states = []
    for stamped in (0, 1):
        tub = at("harbour office", stamped=stamped)
        tub.wait(0.5)
        states.append(thing(tub, "beacon").state)
    assert states == ["dark", "lit"]
