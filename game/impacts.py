"""How hard things in the tub strike. Screen shake and rumble both follow this table, so they always agree."""

from game.core.events import ThingChanged
from game.core.frame import Frame

# From 0 to 1, by a thing's kind and the state that it enters.
_ON_ENTERING = {
    "dozer": {
        "slam": 0.7,
        "flop": 0.8,
        "lick": 0.4,
        "charge": 0.55,
        "sweep": 0.5,
        "rain": 0.5,
        "slurp": 0.4,
        "cannonball": 0.4,  # he takes off
        "surge": 1.0,  # and comes down
        "zoomies": 0.55,
        "bark": 0.45,
        "sprawled": 0.55,
        "shaking": 0.3,
        "clean": 0.55,
    },
    "chaser": {"alerted": 0.45, "bark": 0.45},
    "sleeper": {"bark": 0.45},
    "boat": {"bumped": 0.55, "swamped": 0.8, "plunged": 1.0},
}
# By the state that it leaves and the one that it enters, whatever its kind.
_ON_CHANGING = {("pounce", "panting"): 0.7}


def impact(before: Frame, frame: Frame) -> float:
    """The strength of the hardest blow that lands on this tick, or 0."""
    return max((_strength(before, event) for event in frame.events if isinstance(event, ThingChanged)), default=0.0)


def _strength(before: Frame, change: ThingChanged) -> float:
    was = before.things.get(change.id)
    entering = _ON_ENTERING.get(change.kind, {}).get(change.state, 0.0)
    return _ON_CHANGING.get((was.state, change.state), entering) if was else entering
