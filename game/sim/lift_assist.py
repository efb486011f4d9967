"""The assist that brings a duck to its partner while it holds Quack.

It never stands in for teamwork. A duck that got somewhere unaided went a way that its partner could go too, so a lift
there leads only where ordinary play does. There is none to a duck that has been helped along, until they meet.
"""

from typing import TYPE_CHECKING

from game.core.command import Button, ticks
from game.core.events import Launched, Placed, ThingChanged
from game.core.frame import LiftView
from game.core.geometry import apart
from game.core.moves import UPRIGHT
from game.kinds.story.checkpoint import CHECKPOINT, CheckpointState
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import place

if TYPE_CHECKING:
    from game.sim.world import World

_LOOK_EVERY = 6  # ticks between checks; no help is over sooner
_NO_HELP = ("water", "wall", "mud")  # a jet that hits these is no help: mud stays washed for both


def track_teamwork(world: "World") -> None:
    """Track which duck has been helped along. This runs with the assist off too, as a pair turns it on when already
    apart.
    """
    for event in world.tub.events:
        match event:
            case Launched(player):
                world.duck(player).was_helped = True
            case ThingChanged(kind=CHECKPOINT.name, state=CheckpointState.ON) | Placed(why="checkpoint"):
                _start_afresh(world)
    if world.tub.tick % _LOOK_EVERY == 0:
        dustin, darlene = world.ducks
        if (dustin.was_helped or darlene.was_helped) and dustin.grounded and darlene.grounded and _have_met(world):
            _start_afresh(world)
        for duck in world.ducks:
            duck.was_helped = duck.was_helped or _is_being_helped(duck, world)


def call_for_a_lift(duck: Duck, world: "World") -> None:
    tuning, partner = world.tub.tuning, world.duck(duck.player.partner)
    is_calling = duck.command.holds(Button.QUACK) and (duck.calling or duck.pressed(Button.QUACK))
    duck.calling = duck.calling + 1 if is_calling and _is_lift_offered(duck, world) else 0
    if duck.calling >= ticks(tuning.assists.call_time) and not _is_refused(duck, world):
        world.release(duck)
        place(duck, world.tub, *partner.safe_spot)
        duck.safe_spot, duck.shield, duck.calling = partner.safe_spot, ticks(tuning.forgiveness.shield_time), 0
        world.tub.events.append(Placed(duck.player, "lift"))
        world.things.recheck_awake_soon()


def lift_for(duck: Duck, world: "World") -> LiftView | None:
    if not _is_lift_offered(duck, world):
        return None
    return LiftView(min(1.0, duck.calling / ticks(world.tub.tuning.assists.call_time)), _is_refused(duck, world))


def _is_lift_offered(duck: Duck, world: "World") -> bool:
    return duck.assists.lift and duck.state in UPRIGHT and not _have_met(world)


def _is_refused(duck: Duck, world: "World") -> bool:
    partner = world.duck(duck.player.partner)
    return partner.was_helped or bool(partner.riding)


def _start_afresh(world: "World") -> None:
    for duck in world.ducks:
        duck.was_helped = False


def _is_being_helped(duck: Duck, world: "World") -> bool:
    partner = world.duck(duck.player.partner)
    if duck.riding and duck.z > duck.floor:  # there may be only one of the thing that it flies on
        return True
    if apart(duck, partner) > world.tub.tuning.assists.help_reach:
        return False
    if partner.riding or (partner.stream and partner.stream.hits not in _NO_HELP):
        return True
    held = (thing for thing in world.things.awake if thing.state is SwitchState.ON and thing.is_busy)
    return any(apart(partner, switch) < apart(duck, switch) for switch in held)


def _have_met(world: "World") -> bool:
    (dustin, darlene), tuning = world.ducks, world.tub.tuning
    return (
        apart(dustin, darlene) <= tuning.assists.meeting_reach
        and abs(dustin.floor - darlene.floor) <= tuning.duck.step
        and world.tub.clear_share((dustin.x, dustin.y), (darlene.x, darlene.y), dustin.floor + tuning.duck.step) == 1
    )
