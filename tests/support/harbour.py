"""Small maps with Block Harbour's toys, and ways to begin at a place in that chapter."""

import functools
import math

import msgspec

from game.core.command import Teleport
from game.sim.registry import open_level
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from tests.support.tub import (
    CROUCH,
    DARLENE,
    DUSTIN,
    INTERACT,
    JUMP,
    NORTH,
    Tub,
    a,
    tub_from,
)

harbour = functools.cache(lambda: open_level("blocks"))


def reloaded(tub):
    saved = msgspec.json.decode(msgspec.json.encode(tub.world.snapshot()), type=Snapshot)
    tub.world = World(tub.world.level, saved=saved)


def spring(tub, player, move=(0, 0)):
    """The first half of a high jump."""
    tub.hold(player, 0.15, hold=CROUCH)
    tub.hold(player, 1 / 60, hold=CROUCH | JUMP)
    tub.hold(player, 0.4, move, JUMP)


def gap(who, place):
    return math.dist((who.x, who.y), place[:2])


def basin(**sponge):
    return tub_from(
        """
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        2 1 . . S . . . B . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        """,
        S=a("sponge", **{"berth": "B", "do": "+moored"} | sponge),
        B=a("landmark"),
    )


def yard(top):
    """Dustin drives, and Darlene is on the pallet."""
    tub = tub_from(
        """
        . 1 . C . . . . . . .
        . . . . . . . . . . .
        . . . . . . . P P P .
        2 . . H . . . P P P .
        . . . . . . . P P P .
        """,
        C=a("crane", pallet="H", reach=380, lift=320),
        H=a("landmark"),
        P=a("platform", top=top),
    )
    tub.swim(DARLENE, "H")
    tub.tap(DUSTIN, INTERACT)
    tub.wait(0.6)
    return tub


def named(name):
    return next(placed for placed in harbour().objects.values() if placed.name == name)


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
