from random import Random

import pytest

from game.content.tables import load_tables
from game.core.events import Catch, FishingCue, TrashCaught
from game.core.frame import Belongings
from game.core.moves import MoveState
from game.sim.fishing.catch import Struggle
from tests.support.tub import DARLENE, DUSTIN, INTERACT, JUMP, QUACK, SOUTH, SPRAY, STILL, a, tub_from

TABLES = load_tables()
RULES = TABLES.tuning.fishing
FISH = [name for name, row in TABLES.fish.items() if not row.trash]
POND = """
    . . . . . . . . . .
    . . . . . . . . . .
    . 1 . . S . . . . .
    . . . . . . . . . .
    . 2 . . . . . . . .
    . . . . . . . . . .
"""


def cast(seed=0):
    tub = tub_from(POND, seed=seed, S=a("fishing_spot"))
    tub.tap(DUSTIN, INTERACT)
    tub.until(lambda: tub.dustin.state is MoveState.FISH_AIMING)
    tub.tap(DUSTIN, JUMP)
    return tub


def wait_for(tub, state):
    tub.until(lambda: any(fish.state == state for fish in tub.dustin.fishing.fish))


def hook(trash=False):
    """The first seed on which what bites is of that sort."""
    for seed in range(50):
        tub = cast(seed)
        wait_for(tub, "biting")
        tub.tap(DUSTIN, JUMP)
        if TABLES.fish[tub.dustin.fishing.kind].trash == trash:
            return tub
    raise AssertionError("nothing of that sort ever bit")


def toward_the_fish(catch, sign=1):
    return sign * (catch.fish_x - catch.reticle_x) * 9, sign * (catch.fish_y - catch.reticle_y) * 9


def play_the_catch(tub, sign):
    while catch := tub.dustin.fishing.catch:
        tub.hold(DUSTIN, 1 / 60, toward_the_fish(catch, sign))


def test_a_fish_swims_up_bites_is_landed_and_goes_in_the_album():
    tub = hook()
    kind = tub.dustin.fishing.kind
    assert tub.dustin.fishing.catch.meter == pytest.approx(0.5, abs=0.01)
    play_the_catch(tub, 1)
    assert tub.dustin.fishing.is_new
    tub.until(lambda: tub.dustin.state is MoveState.FISH_AIMING)
    tub.tap(DUSTIN, QUACK)
    expected = ["SITTING", "AIMING", "CASTING", "WAITING", "CATCHING", "CHEERING", "AIMING"]
    assert tub.states(DUSTIN) == [f"FISH_{state}" for state in expected] + ["IDLE"]
    size = tub.frame.belongings.sizes[kind]
    assert tub.events(Catch) == [Catch(DUSTIN, kind, caught=True, size=size)]
    assert 0.7 <= size / TABLES.fish[kind].size <= 1.6
    assert (tub.frame.tally.album, tub.frame.variables["fish"], tub.dustin.fishing) == ({kind: 1}, 1, None)


@pytest.mark.parametrize(("before", "is_biggest"), [(0.1, True), (900, False)])
def test_the_album_keeps_the_bigger_of_two_catches(before, is_biggest):
    tub = hook()
    kind = tub.dustin.fishing.kind
    tub.world.story.belongings = Belongings(sizes={kind: before})
    play_the_catch(tub, 1)
    assert tub.dustin.fishing.is_biggest == is_biggest
    assert tub.frame.belongings.sizes == {kind: max(before, tub.events(Catch)[0].size)}


def test_a_fish_that_is_not_followed_gets_away():
    tub = hook()
    play_the_catch(tub, -1)
    assert (tub.dustin.state, tub.events(Catch)[0].caught, tub.frame.tally.album) == (MoveState.FISH_SULKING, False, {})


def test_trash_goes_in_the_bin_without_a_struggle():
    tub = hook(trash=True)
    assert len(tub.events(TrashCaught)) == 1
    assert (tub.dustin.state, tub.frame.variables["trash"], tub.frame.variables["fish"]) == (
        MoveState.FISH_SULKING,
        1,
        0,
    )


def test_a_strike_on_a_nibble_scares_that_fish_and_an_ignored_bite_is_missed_but_others_come():
    tub = cast()
    wait_for(tub, "nibbling")
    tub.tap(DUSTIN, JUMP)
    tub.until(lambda: FishingCue(DUSTIN, "missed") in tub.frame.events)
    wait_for(tub, "biting")
    assert FishingCue(DUSTIN, "scared") in tub.events(FishingCue)
    assert tub.dustin.state is MoveState.FISH_WAITING


def test_holding_interact_fishes_on_open_water_and_a_tap_does_not():
    tub = tub_from(POND)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(1)
    assert tub.dustin.fishing is None
    tub.hold(DUSTIN, 1.2, hold=INTERACT)
    before = tub.dustin.fishing.y
    tub.hold(DUSTIN, 0.3, SOUTH)
    assert (tub.dustin.state, tub.dustin.fishing.y > before + 50) == (MoveState.FISH_AIMING, True)


def test_a_partner_who_sprays_the_bobber_helps():
    tub = hook()
    assert not tub.dustin.fishing.catch.helped
    tub.hold(DARLENE, 0.2, hold=SPRAY, aim=(1, -0.6))
    assert tub.dustin.fishing.catch.helped


def test_a_stun_works_only_over_the_fish_slows_it_and_needs_a_rest():
    def distance_swum(stunned):
        struggle = Struggle(speed=0.5, randomness=0)
        assert not stunned or struggle.try_stun(RULES)
        for _ in range(30):
            struggle.step(STILL, RULES, Random(1))
        assert not stunned or not struggle.try_stun(RULES)
        return abs(complex(*struggle.fish))

    assert distance_swum(stunned=True) < distance_swum(stunned=False) / 4
    assert not Struggle(speed=0.5, randomness=0, fish=(0.7, 0)).try_stun(RULES)


def test_the_meter_moves_faster_as_time_passes():
    struggle, meters = Struggle(speed=0, randomness=0), []
    while struggle.result is None:
        struggle.step(STILL, RULES, Random(1))
        meters.append(struggle.meter)
    assert meters[-2] - meters[-3] > meters[1] - meters[0] > 0


@pytest.mark.parametrize("kind", FISH)
def test_every_fish_can_be_caught_by_following_it_and_hardly_ever_by_doing_nothing(kind):
    def landed(sign, seed):
        struggle, dice = Struggle(TABLES.fish[kind].speed, TABLES.fish[kind].randomness), Random(seed)
        while struggle.result is None:
            x, y = toward_the_fish(struggle.view(RULES), sign)
            struggle.step((max(-0.7, min(0.7, x)), max(-0.7, min(0.7, y))), RULES, dice)
        return struggle.result

    assert sum(landed(1, seed) for seed in range(10)) >= 9
    assert sum(landed(0, seed) for seed in range(10)) <= 1
