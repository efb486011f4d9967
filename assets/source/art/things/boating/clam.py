"""Models the clam."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, egg, finish, heap, limb
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.paints import PINK
from assets.source.art.recipe import Recipe

_SHELL = finish("#39c9b8", pearl=0.3)


def clam(gape: float, look: Eyes, glow: float = 0.0) -> Model:
    ribs = heap(limb((0, 0, 2), (84 - abs(turn) / 3, 0, 2), 7, _SHELL, tip=14).yaw(turn) for turn in range(-36, 37, 18))
    half = egg(46, 50, 17, _SHELL).at(44).melt(ribs, 3)
    pair = eyes(look, _SHELL, "#8a5a30", (22, 36, 30), 11).at(44, 0, 12)
    lid = (half + pair).pitch(gape).at(z=16)
    flesh = egg(36, 40, 9, PINK).at(46, 0, 12)
    pearl = ball(19, finish("#fff3a0" if glow else "#ffffff", glow=glow or 0.3, pearl=0.5)).at(56, 0, 32)
    return (half + lid + (flesh + pearl if gape > 20 else flesh)).at(-44, 0, 8).yaw(-90)


def recipes() -> Iterator[Recipe]:
    moods = [clam(0, Eyes.SHUT), clam(0, Eyes.SQUEEZED), clam(26, Eyes.SHUT), clam(62, Eyes.SHUT)]
    yield Recipe("river/clam", [*moods, clam(74, Eyes.HAPPY, 0.9)], waterline=0)
