"""Every blow of Dozer's is seen and felt."""

import itertools

import pytest
from msgspec.structs import replace

from game.core.command import Player
from game.core.events import ThingChanged
from game.input.rumble import rumbles
from game.sim.things.dog.attacks import ATTACK_RULES
from game.view.camera.rig import RigSetup
from game.view.view_state import ViewState
from tests.support.tub import DUSTIN, QUACK, a, tub_from

POOL = "1 . . . . . Z . M\n. . . . . . . . .\n. . . . . . . . .\n2 . . . . . . . ."


def assert_felt(tub, before, frame):
    director = ViewState(tub.world.level, before, RigSetup((960, 1080), (1920, 1080)))
    director.feed(frame)
    assert all(camera.tremor(0)[1] > 4 for camera in director.rig.cameras.values())
    assert rumbles(before, frame).keys() == set(Player)


@pytest.mark.parametrize("attack", ATTACK_RULES)
def test_each_attack_in_a_fight_shakes_both_halves_and_both_pads(attack):
    tub = tub_from(POOL, Z=a("dozer"))
    strike = ThingChanged(tub["Z"].id, "dozer", attack, 0, 0, 0)
    assert_felt(tub, tub.frame, replace(tub.frame, events=(strike,)))


def test_a_pounce_is_felt_as_he_comes_down_and_not_before():
    tub = tub_from(POOL, Z=a("watchdog"), M=a("mud"))
    tub.wait(0.1)
    tub.tap(DUSTIN, QUACK)
    tub.until(lambda: tub["Z"].state == "panting")
    assert not any(rumbles(*pair) for pair in itertools.pairwise(tub.frames[:-1]))
    assert_felt(tub, *tub.frames[-2:])
