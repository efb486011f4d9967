"""Finds what the ducks have poked on this tick."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.core.command import ticks
from game.core.events import Bumped, Poke, Pounded, Quacked
from game.core.frame import performer_id
from game.core.geometry import Located, apart
from game.core.maths import clamp
from game.core.moves import MoveState
from game.sim.duck.duck import Duck
from game.sim.reactions.answering import answer_poke, move_on
from game.sim.reactions.shoving import shove
from game.sim.reactions.state import Responder

if TYPE_CHECKING:
    from game.sim.world import World

_SPRAY_EVERY = 5  # ticks
_SMALLEST = 34.0  # px of radius, for what is drawn larger than it is solid
_SPLASH, _CONTACT = 26.0, 44.0  # px beyond a thing's radius, from the jet and from a duck's middle
_HEIGHT = 190.0  # px above or below a duck
_DUET = "duet", "duet_partner"  # the rows for two quacks at once
_TUNE_FORGOTTEN = 4.0  # s without a bar, after which the duet begins again


def react(world: "World") -> None:
    tub, rules = world.tub, world.tub.tuning.reactions
    for event in tub.events.copy():
        match event:
            case Pounded(player, radius):
                _poke_around(world.duck(player), "pound", radius, world)
            case Quacked(player):
                _sing_along(world.duck(player), world)
                _poke_around(world.duck(player), "quack", rules.quack_reach, world)
            case Bumped(player):
                _poke_around(world.duck(player), "bump", _CONTACT, world)
    for duck in world.ducks:
        if duck.stream:
            _spray(duck, duck.stream, world)
    move_on(world)


def _poke_around(duck: Duck, poke: Poke, reach: float, world: "World") -> None:
    partner = world.duck(duck.player.partner)
    if apart(duck, partner) <= reach + _SMALLEST and abs(duck.z - partner.z) <= _HEIGHT:
        _poke_partner(duck, poke, world)
    _poke_things(duck, poke, lambda thing: apart(duck, thing) - reach, world)


def _spray(duck: Duck, end: Located, world: "World") -> None:
    partner = world.duck(duck.player.partner)
    # A jet that is at work passes the partner by, so that washing and pushing are never upset.
    is_idle = duck.stream is not None and duck.stream.hits in ("water", "wall")
    if is_idle and abs(duck.z - partner.z) <= _HEIGHT / 2 and _off_the_jet(partner, duck, end) <= _SMALLEST:
        shove(partner, duck, world)
        _poke_partner(duck, "spray", world)
    if world.tub.tick % _SPRAY_EVERY == 0:
        _poke_things(duck, "spray", lambda thing: _off_the_jet(thing, duck, end), world)


def _poke_things(duck: Duck, poke: Poke, beyond_reach: Callable[[Located], float], world: "World") -> None:
    """The nearest answers first, and so is the one that speaks."""
    near = (
        thing
        for thing in world.things.responsive
        if abs(thing.z - duck.z) <= _HEIGHT and beyond_reach(thing) <= max(thing.radius, _SMALLEST) + max(0, -thing.y)
    )
    for thing in sorted(near, key=lambda thing: apart(duck, thing)):
        if responder := thing.responder:
            answer_poke(thing, responder, poke, duck, world)


def _poke_partner(duck: Duck, poke: Poke, world: "World") -> None:
    partner = world.duck(duck.player.partner)
    if partner.state is not MoveState.KNOCKED_OUT:
        answer_poke(partner, Responder(partner.player.tag, partner.player.tag), poke, duck, world)


def _sing_along(duck: Duck, world: "World") -> None:
    """A quack that follows close on the partner's makes a duet."""
    reactions, tub, partner = world.progress.reactions, world.tub, world.duck(duck.player.partner)
    times = list(reactions.quacked_at)
    times[duck.player - 1] = tub.tick
    reactions.quacked_at = times[0], times[1]
    rules = tub.tuning.reactions
    if tub.tick - times[partner.player - 1] <= ticks(rules.duet_time) and apart(duck, partner) <= rules.duet_reach:
        key, is_new = _DUET[0], tub.tick - reactions.sang_at > ticks(_TUNE_FORGOTTEN)
        bar = reactions.turns[key] = 0 if is_new else reactions.turns.get(key, 0) + 1
        reactions.sang_at = tub.tick
        for singer, other, row in zip((duck, partner), (partner, duck), _DUET, strict=True):
            reactions.playing.pop(performer_id(singer.player), None)
            answer_poke(singer, Responder(singer.player.tag, row), "quack", other, world, turn=bar)


def _off_the_jet(it: Located, duck: Duck, end: Located) -> float:
    """Return how far something is from being splashed. Nothing beside the duck or behind it is."""
    across, down = end.x - duck.x, end.y - duck.y
    share = ((it.x - duck.x) * across + (it.y - duck.y) * down) / max(1.0, across**2 + down**2)
    if share <= 0 or apart(it, duck) < _CONTACT:
        return math.inf
    share = clamp(share)
    return math.hypot(duck.x + across * share - it.x, duck.y + down * share - it.y) - _SPLASH
