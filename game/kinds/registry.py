"""Finds every kind, so that adding one edits no list, and looks up the traits of what is in a Frame."""

from game.content.properties import Properties
from game.core.events import ThingChanged
from game.core.frame import DuckView, Frame, ThingView
from game.core.geometry import apart
from game.core.registry import instances_in
from game.kinds.kind import AnyKind, Kind
from game.kinds.traits import Foe, Ride

KINDS: dict[str, AnyKind] = {
    kind.name: kind for kind in sorted(instances_in("game.kinds", Kind), key=lambda kind: kind.name)
}
CLASSES: dict[str, type[Properties]] = {name: kind.properties for name, kind in KINDS.items() if kind.properties}
FOES: dict[str, Foe] = {name: kind.foe for name, kind in KINDS.items() if kind.foe}
BOSSES = frozenset(name for name, foe in FOES.items() if foe.is_boss)


def ride_of(duck: DuckView, frame: Frame) -> Ride | None:
    """Returns the ride that the duck is on, if that is in a state in which it applies."""
    if duck.riding and (seat := frame.things.get(duck.riding)) and (ride := KINDS[seat.kind].ride):
        return ride if seat.state in ride.states else None
    return None


def nearest_foe(duck: DuckView, frame: Frame) -> ThingView | None:
    """Searches the whole tub, so keep the answer for as long as the fight lasts."""
    foes = (thing for thing in frame.things.values() if thing.kind in FOES)
    return min(foes, key=lambda foe: apart(foe, duck), default=None)


def is_hunted(frame: Frame) -> bool:
    """Tells whether the chased duck is in danger from the nearest foe, and does not only have a job to do."""
    foe = frame.chased and nearest_foe(frame.duck(frame.chased), frame)
    return FOES[foe.kind].hunts if foe else frame.chased is not None


def impact(before: Frame, frame: Frame) -> float:
    """Returns the strength of the hardest blow that lands on this tick, or 0."""
    return max((_strength(before, event) for event in frame.events if isinstance(event, ThingChanged)), default=0.0)


def _strength(before: Frame, change: ThingChanged) -> float:
    if not (kind := KINDS.get(change.kind)):
        return 0.0
    was, entering = before.things.get(change.id), kind.impacts.get(change.state, 0.0)
    return kind.impacts_between.get((was.state, change.state), entering) if was else entering
