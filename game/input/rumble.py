"""Chooses the rumble for each event."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.command import Player
from game.core.events import BossHealth, Bumped, Catch, Event, FishingCue, KnockedOut, Landed, Launched, Pounded
from game.core.frame import Frame
from game.kinds.registry import impact

HARD_LANDING = 650  # px/s; an ordinary jump comes down slower
HARD_BUMP = 250


class Rumble(NamedTuple):
    low: float  # the heavy motor, 0 to 1
    high: float
    milliseconds: int


TICKLE = Rumble(0.0, 0.3, 50)
TAP = Rumble(0.25, 0.4, 80)
TUG = Rumble(0.5, 0.8, 180)
THUMP = Rumble(0.8, 0.4, 200)
WALLOP = Rumble(1.0, 0.8, 380)

_FISHING = {"nibble": TICKLE, "bite": TUG, "hooked": TAP, "stun": TAP}


def rumbles(before: Frame, frame: Frame) -> dict[Player, Rumble]:
    """Return the strongest rumble that each player feels on this tick."""
    felt = [each for event in frame.events for each in _felt(event)]
    if strength := impact(before, frame):
        blow = Rumble(WALLOP.low * strength, WALLOP.high * strength, round(WALLOP.milliseconds * strength))
        felt += [(player, blow) for player in Player]
    return dict(sorted(felt, key=lambda each: each[1]))


def _felt(event: Event) -> Iterator[tuple[Player, Rumble]]:
    match event:
        case Landed() if event.speed > HARD_LANDING:
            yield event.player, TAP
        case Bumped() if event.speed > HARD_BUMP:
            yield event.player, TICKLE
        case Pounded():
            yield event.player, THUMP
        case Launched() | Catch(caught=True):
            yield event.player, TUG
        case KnockedOut():
            yield event.player, WALLOP
        case FishingCue() if event.cue in _FISHING:
            yield event.player, _FISHING[event.cue]
        case BossHealth(health=0):
            yield from ((player, WALLOP) for player in Player)
