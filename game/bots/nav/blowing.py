"""How a bot works the wand: it lets a bubble swell, picks what needs it most, and lets go."""

from game.bots.nav.pilot import Pilot
from game.core.command import Button, Command, Vec
from game.core.frame import DuckView
from game.core.geometry import Located, apart
from game.kinds.foam.burr import ROUSED, BurrView
from game.kinds.foam.wand import WAND, BubbleState, BubbleView, WandView

_GASPING = 0.3  # share of a rider's air at which it comes before any burr
_ABOARD = 60.0  # px between a duck and the middle of its own bubble
_SURE = 0.93  # share of the wand's range
_CLOSE = 260.0  # px from a burr, at which a small bubble will do


def blow_at(pilot: Pilot, target: Located, move: Vec = (0, 0), *, swell: float = 1.0) -> Command:
    """Returns one tick of aiming at the target. The bubble goes once it has swollen so far."""
    wand = pilot.frame.things.get(pilot.me.tool or 0)
    is_ready = isinstance(wand, WandView) and wand.swell >= swell
    return Command.of(move, pilot.way_to((target.x, target.y)), 0 if is_ready else Button.SPRAY)


def air_of(pilot: Pilot, duck: DuckView) -> float:
    """Returns the share of air that is left in the duck's bubble, or 0 if it rides none."""
    rides = [it for it in pilot.every(BubbleView) if it.state == BubbleState.RIDDEN]
    ride = min(rides, key=lambda it: apart(it, duck), default=None)
    return ride.air if ride and duck.riding and apart(ride, duck) < 2 * _ABOARD else 0.0


def fend_off(pilot: Pilot, charge: Located, move: Vec = (0, 0)) -> Command | None:
    """Returns one tick of blowing at the burr that is the greatest threat to `charge`, if one is within range."""
    wand = pilot.frame.things.get(pilot.me.tool or 0)
    if not isinstance(wand, WandView):
        return None
    reach = WAND.properties_in(pilot.level, wand.id).range * _SURE
    roused = (it for it in pilot.every(BurrView) if it.state in ROUSED)
    burr = min((it for it in roused if apart(it, pilot.me) < reach), key=lambda it: apart(it, charge), default=None)
    if burr is None:
        return None
    return blow_at(pilot, burr, move, swell=0.4 if apart(burr, pilot.me) < _CLOSE else 1.0)


def look_after(pilot: Pilot, move: Vec = (0, 0)) -> Command:
    """Returns one tick of keeping the partner in the air, and the burrs off it."""
    partner = pilot.partner
    defence = fend_off(pilot, partner, move) if air_of(pilot, partner) > _GASPING else None
    return defence or blow_at(pilot, partner, move)
