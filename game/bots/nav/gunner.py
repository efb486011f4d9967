"""How a bot works the boat's cannon: it takes aim, waits for the right moment, and taps the trigger."""

import math

from game.bots.nav.helm import Feel, feel, is_springy
from game.bots.nav.lanes import Lanes
from game.bots.nav.pilot import Pilot
from game.core.command import AT_REST, Button, Command, ticks
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing, turn_between
from game.kinds.boating.boat import CANNON_SEAT, BoatView
from game.kinds.boating.cannon import CANNON_RANGE, SightState, SightView
from game.kinds.boating.clam import CLAM, ClamView
from game.kinds.boating.jelly import CATCHING, JELLY, JellyView
from game.kinds.boating.lifebelt import LIFEBELT, LifebeltState
from game.kinds.boating.rainbow import RainbowDropView
from game.kinds.pests.bath_bomb import BATH_BOMB
from game.kinds.pests.hammerhead import HAMMERHEAD
from game.kinds.pests.pest import PestState
from game.kinds.pests.pirate import PIRATE, SQUIRTS, PirateView
from game.kinds.pests.puffer import PUFFER
from game.kinds.pests.ram import RamState, RamView
from game.kinds.pests.shark import SHARK
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TARGET
from game.kinds.toys.mud import MUD, MudState

# What the gunner shoots at, and what its distance is multiplied by. The lowest product is shot first.
_WANTS_WATER: dict[tuple[str, str], float] = {
    (TARGET.name, SwitchState.OFF): 1.0,
    (CLAM.name, SwitchState.OFF): 1.0,
    (JELLY.name, SwitchState.OFF): 1.0,
    (PUFFER.name, PestState.STILL): 1.0,
    (MUD.name, MudState.DIRTY): 1.0,
    (LIFEBELT.name, LifebeltState.STRANDED): 0.7,
    (SHARK.name, PestState.WINDING): 0.8,
    (SHARK.name, PestState.CHARGING): 0.6,
    (PIRATE.name, PestState.FLEEING): 1.3,
    (BATH_BOMB.name, RamState.READY): 1.0,
    (HAMMERHEAD.name, RamState.READY): 1.0,
}
_TAP_EVERY = ticks(0.33)  # as fast as a tank refills
_NOT_YET = 10_000.0  # px added to the distance of what is only worth aiming at
_UNDER_THE_BOW = 400.0  # px within which a springy jellyfish is tickled
_ON_TARGET = 170.0  # px between the sight and what it is meant for, as a sloppy bot sees the sight late


class Gunner:
    def __init__(self, pilot: Pilot, lanes: Lanes) -> None:
        self._pilot, self._lanes, self._wait = pilot, lanes, 0

    def command(self, boat: BoatView, sight: SightView, things: list[ThingView]) -> Command:
        pilot, at = self._pilot, feel(self._pilot, self._lanes)
        self._wait = max(0, self._wait - 1)
        if boat.is_gliding:
            drops = (self._lanes.curve.nearest(it.x, it.y) for it in things if isinstance(it, RainbowDropView))
            is_low = any(drop < at.distance + at.speed * 0.2 - 20 for drop in drops)
            return Command.of(hold=self._tap(is_low))
        wanted = [
            (apart(boat, thing) * weight + _NOT_YET * (not self._is_ripe(thing, at)), thing.id)
            for thing in things
            if (weight := _WANTS_WATER.get((thing.kind, thing.state)))
            and apart(pilot.me, thing) < CANNON_RANGE + thing.radius + 40
            and (
                boat.is_becalmed or abs(turn_between(boat.angle, bearing(at, thing))) < 2.0 or thing.kind == JELLY.name
            )
            and self._can_be_ripe(thing)
        ]
        if not wanted:
            return AT_REST
        score, number = min(wanted)
        target = pilot.frame.things[number]
        is_aimed = sight.state == SightState.LOCKED and apart(sight, target) < _ON_TARGET
        hold = self._tap(score < _NOT_YET and is_aimed) if sight.tank else Button.SPRAY * (score < _NOT_YET)
        x, y = along(at, at.heading, CANNON_SEAT)
        way = math.atan2(target.y - y, target.x - x)
        return Command.of(aim=(math.cos(way), math.sin(way)), hold=hold)

    def _tap(self, is_wanted: bool) -> int:
        if not is_wanted or self._wait:
            return 0
        self._wait = _TAP_EVERY
        return Button.SPRAY

    def _can_be_ripe(self, thing: ThingView) -> bool:
        if isinstance(thing, PirateView):
            return thing.round <= SQUIRTS
        return not (isinstance(thing, JellyView) and JELLY.properties_in(self._pilot.level, thing.id).umbrella)

    def _is_ripe(self, thing: ThingView, at: Feel) -> bool:
        """Tell whether a shot now would do any good."""
        match thing:
            case ClamView():
                return thing.gape > 0.3
            case PirateView():
                return not thing.is_covered and thing.until <= self._pilot.frame.tick
            case RamView():
                return thing.is_lined_up
            case JellyView():
                reach = _UNDER_THE_BOW if is_springy(self._pilot, thing) else CANNON_RANGE + CATCHING
                return thing.is_ticklish and apart(at, thing) < reach
        return True
