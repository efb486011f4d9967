"""Moves with the wand that the tests of foam and bubbles share."""

import msgspec

from game.core.events import ThingChanged
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from tests.support.tub import DUSTIN, EAST, INTERACT, SPRAY, Tub, a, tub_from

POND = """
    . . . . . . . . . . . . . . . .
    W . . . . . . . . . . . . . . .
    1 . . 2 . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
"""


def parts(tub, kind, *states):
    return [part for part in tub.frame.things.values() if part.kind == kind and (not states or part.state in states)]


def count(tub, event):
    return sum(change.state == event for change in tub.events(ThingChanged))


def with_the_wand(picture, **legend):
    tub = tub_from(picture, W=a("wand"), **legend)
    tub.wait(0.1)
    tub.tap(DUSTIN, INTERACT)
    assert tub.dustin.tool == tub["W"].id
    return tub


def blow(tub, aim=EAST, seconds=0.75, move=(0, 0), player=DUSTIN):
    tub.hold(player, seconds, move, SPRAY, aim=aim)
    tub.hold(player, 0.02, move)


def keep_blowing(tub, times, aim=EAST, move=(0, 0)):
    for _ in range(times):
        blow(tub, aim, 1, move)


def aloft(picture=POND, **legend):
    tub = with_the_wand(picture, **legend)
    blow(tub)
    tub.until(lambda: tub.darlene.z > 220, 3)
    return tub


def reloaded(tub):
    saved = msgspec.json.decode(msgspec.json.encode(tub.world.snapshot()), type=Snapshot)
    return Tub(World(tub.world.level, saved=saved))
