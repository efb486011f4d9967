"""Which alarm clock a bot muffles."""

import math

from game.bots.nav.pilot import Pilot
from game.core.frame import ThingView
from game.core.geometry import apart, bearing
from game.kinds.toys.clock import ClockState, ClockView

_AHEAD, _ASIDE = 420.0, 170.0  # px from Dozer's middle within which a clock is in his way


def loud_clocks(pilot: Pilot) -> list[ClockView]:
    """Returns the clocks within the spray's range that are not muffled, the nearest first."""
    near = (it for it in pilot.every(ClockView) if apart(it, pilot.me) < pilot.tuning.spray.range)
    return sorted((it for it in near if it.state != ClockState.MUFFLED), key=lambda it: apart(it, pilot.me))


def clock_to_muffle(pilot: Pilot, dog: ThingView, heading: float) -> ClockView | None:
    """Returns a clock that rings, or that he is about to walk into."""
    for clock in loud_clocks(pilot):
        gap, off = apart(dog, clock), bearing(dog, clock) - heading
        is_in_his_way = 0 < gap * math.cos(off) < _AHEAD and abs(gap * math.sin(off)) < _ASIDE
        if is_in_his_way or clock.state == ClockState.RINGING:
            return clock
    return None
