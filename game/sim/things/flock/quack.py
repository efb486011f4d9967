"""Decides what a quack means to the ducklings: go to work, come back, or come over from the partner."""

from typing import TYPE_CHECKING

from game.core.geometry import apart
from game.kinds.flock.work_place import BESIDE, Shift
from game.sim.duck.duck import Duck
from game.sim.things.flock.work_place import place_at, work_places
from game.sim.things.story.duckling import Duckling

if TYPE_CHECKING:
    from game.sim.world import World

_SAME_HEIGHT = 140.0  # px
_LOOKS_OVER = 60.0  # px


def call_the_flock(duck: Duck, world: "World") -> None:
    """Do the first thing that fits. Ducklings on their way take no notice, so that eager quacking undoes nothing."""
    partner, here = world.duck(duck.player.partner), place_at(duck, world)
    is_beside = _is_beside(duck, partner, world)
    manned = sorted(
        (place for place in work_places(world) if place.shift is Shift.WORKING), key=lambda place: place.gap_to(duck)
    )
    own = [place for place in manned if place.sender is duck.player]
    on_offer = len(partner.flock) if here and (is_beside or here.is_in_reach(partner)) else 0
    if here and here.shift is not Shift.NONE:
        if here.shift is Shift.WORKING:
            here.recall(duck)
    elif here and len(duck.flock) + on_offer >= here.properties.wants:
        while len(duck.flock) < here.properties.wants:
            _call_one_over(duck, partner, world)
        here.send(duck)
    elif on_offer:
        _call_one_over(duck, partner, world)
    elif own:
        own[0].recall(duck)
    elif is_beside and partner.flock:
        _call_one_over(duck, partner, world)
    elif is_beside and manned:
        manned[0].recall(duck)
    elif here:
        here.refuse()


def _is_beside(duck: Duck, partner: Duck, world: "World") -> bool:
    """Riders keep their own ducklings, as a boat or a bed has places for them."""
    return (
        apart(duck, partner) <= BESIDE
        and abs(duck.z - partner.z) <= _SAME_HEIGHT
        and not (duck.riding or partner.riding)
        and world.tub.clear_share((duck.x, duck.y), (partner.x, partner.y), max(duck.z, partner.z) + _LOOKS_OVER) == 1
    )


def _call_one_over(duck: Duck, partner: Duck, world: "World") -> None:
    duckling = world.things[partner.flock[-1]]
    assert isinstance(duckling, Duckling)
    duckling.join(duck)
