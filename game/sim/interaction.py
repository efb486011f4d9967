"""Lets ducks and NPCs use things. A thing's tag picks the logic, and a user uses one thing at a time."""

from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from game.core.command import Button, ticks
from game.core.geometry import apart, bearing, turn_between
from game.core.i18n import phrase
from game.core.moves import FISHING, UPRIGHT, MoveState
from game.core.verbs import KnownVerb
from game.kinds.finds.chest import ChestState
from game.kinds.story.npc import NpcState
from game.kinds.toys.cargo import CargoState
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.fishing_states import somewhere_to_cast
from game.sim.duck.machine import enter, send
from game.sim.fishing.angler import Angler
from game.sim.physics import Tub
from game.sim.story.passing_talk import can_be_dropped
from game.sim.things.finds.chest import Chest
from game.sim.things.finds.fishing_spot import FishingSpot
from game.sim.things.story.npc import Npc
from game.sim.things.thing import AnyThing, Tag
from game.sim.things.toys.cargo import Cargo
from game.sim.things.toys.pipe import Pipe
from game.sim.things.toys.tool import Tool

if TYPE_CHECKING:
    from game.sim.world import World

User: TypeAlias = Duck | Npc
T = TypeVar("T", bound=AnyThing)

_ARM_HEIGHT = 60.0  # px above or below
_HANDOVER = 150.0  # px between ducks that pass a tool
_BEHIND_PENALTY = 20.0  # px of distance for each radian that a duck would have to turn


class Logic(Generic[T]):
    verb = ""

    def reach(self, thing: T) -> float:
        return thing.radius + thing.tuning.talk.reach

    def can(self, user: User, thing: T) -> bool:
        raise NotImplementedError

    def begin(self, user: User, thing: T) -> None:
        raise NotImplementedError

    def end(self, user: User, thing: T) -> None:
        """Run when the user stops using the thing. Most things need nothing undone."""


class TalkLogic(Logic[Npc]):
    verb = phrase("Talk")

    def reach(self, thing: Npc) -> float:
        return thing.properties.talk_radius

    def can(self, user: User, thing: Npc) -> bool:
        return (
            isinstance(user, Duck)
            and thing.state == NpcState.IDLE
            and bool(thing.dialogue)
            and (not (talk := thing.world.conversation) or can_be_dropped(talk, thing.world))
        )

    def begin(self, user: User, thing: Npc) -> None:
        assert isinstance(user, Duck)
        user.facing = bearing(user, thing)
        thing.world.converse(thing.dialogue, user, holding=True)


class PickUpLogic(Logic[Cargo]):
    verb = phrase("Pick up")

    def can(self, user: User, thing: Cargo) -> bool:
        return isinstance(user, Duck) and thing.state == CargoState.RESTING

    def begin(self, user: User, thing: Cargo) -> None:
        assert isinstance(user, Duck)
        thing.lift(user)

    def end(self, user: User, thing: Cargo) -> None:
        assert isinstance(user, Duck)
        thing.put_down(user)


class OpenLogic(Logic[Chest]):
    verb = phrase("Open")

    def can(self, user: User, thing: Chest) -> bool:
        return thing.state == ChestState.CLOSED

    def begin(self, user: User, thing: Chest) -> None:
        thing.open(user.player if isinstance(user, Duck) else None)
        release(user, thing.world)


class TeleportLogic(Logic[Pipe]):
    verb = phrase("Slide in")

    def can(self, user: User, thing: Pipe) -> bool:
        return thing.admits(user.player.tag if isinstance(user, Duck) else user.placed.name)

    def begin(self, user: User, thing: Pipe) -> None:
        thing.swallow(user)

    def end(self, user: User, thing: Pipe) -> None:
        thing.spit_out(user)
        if isinstance(user, Duck):
            send(user, StateInput.RESET, thing.tub)


class FishLogic(Logic[FishingSpot]):
    verb = phrase("Fish")

    def can(self, user: User, thing: FishingSpot) -> bool:
        return isinstance(user, Duck)

    def begin(self, user: User, thing: FishingSpot) -> None:
        assert isinstance(user, Duck)
        _sit_down(user, thing.tub, bearing(user, thing), thing)


class WorkLogic(Logic[AnyThing]):
    def can(self, user: User, thing: AnyThing) -> bool:
        return isinstance(user, Duck) and thing.can_be_worked(user)

    def begin(self, user: User, thing: AnyThing) -> None:
        assert isinstance(user, Duck)
        release(user, thing.world)
        thing.work(user)


LOGIC: dict[Tag | None, Logic[Any]] = {
    Tag.TALK: TalkLogic(),
    Tag.PICK_UP: PickUpLogic(),
    Tag.OPEN: OpenLogic(),
    Tag.TELEPORT: TeleportLogic(),
    Tag.FISH: FishLogic(),
    Tag.WORK: WorkLogic(),
}


def use(user: User, thing: AnyThing) -> None:
    if user.using is None and thing.present and LOGIC[thing.tag].can(user, thing):
        user.using = thing.id
        LOGIC[thing.tag].begin(user, thing)


def release(user: User, world: "World") -> None:
    if user.using is not None:
        thing, user.using = world.things[user.using], None
        LOGIC[thing.tag].end(user, thing)


def interact(duck: Duck, world: "World", *, may_press: bool) -> None:
    """Find the duck's best target, and act on its Interact button."""
    held = world.things.get(duck.using or 0)
    if duck.state not in FISHING:
        duck.angler = None
    if held and (not held.present or (held.tag is Tag.FISH and not duck.angler)):
        release(duck, world)

    is_free = duck.state in UPRIGHT and duck.using is None
    # Interact uses whatever is in reach rather than skip a line that plays in passing.
    is_in_passing = world.conversation is not None and not world.conversation.offered
    target = _best_target(duck, world) if is_free and (may_press or is_in_passing) else None
    if _is_still_skipping(duck, target, world):
        target, may_press = None, False
    duck.target = target.id if target else None
    pressed = (may_press or target is not None) and duck.pressed(Button.INTERACT)
    if pressed and target:
        use(duck, target)
    elif pressed and duck.burdened and duck.state in UPRIGHT:
        release(duck, world)
    elif pressed and _can_swap_tools(duck, world):
        _swap_tools(world)
    elif is_free and (pressed or duck.settling) and duck.command.holds(Button.INTERACT):
        duck.settling += 1
        if duck.settling >= ticks(world.tub.tuning.fishing.settle_time):
            duck.settling = 0
            _sit_down(duck, world.tub, duck.facing, None)
    else:
        duck.settling = 0


def _is_still_skipping(duck: Duck, target: AnyThing | None, world: "World") -> bool:
    """Say whether presses are left over from skipping a conversation. A moving duck may use things, but not talk
    again.
    """
    is_busy = duck.command.is_moving and not (target and target.tag is Tag.TALK)
    return bool(duck.tapping) and world.conversation is None and not is_busy


def verb_for(duck: Duck, world: "World") -> str | None:
    """Return the label of what a press of Interact would do."""
    if duck.target:
        target = world.things[duck.target]
        return LOGIC[target.tag].verb or target.label
    if _is_still_skipping(duck, None, world):
        return None
    if duck.burdened and duck.state in UPRIGHT:
        return phrase("Put down")
    return KnownVerb.SWAP_TOOLS.value if _can_swap_tools(duck, world) else world.hud.verbs.get(duck.player)


def _can_swap_tools(duck: Duck, world: "World") -> bool:
    partner = world.duck(duck.player.partner)
    return (
        bool(duck.tool or partner.tool)
        and duck.state in UPRIGHT
        and partner.state in UPRIGHT
        and apart(duck, partner) <= _HANDOVER
        and abs(duck.z - partner.z) <= _ARM_HEIGHT
        and world.tub.clear_share((duck.x, duck.y), (partner.x, partner.y), max(duck.z, partner.z) + _ARM_HEIGHT) == 1
    )


def _swap_tools(world: "World") -> None:
    held = [(world.things[duck.tool], world.duck(duck.player.partner)) for duck in world.ducks if duck.tool]
    if any(tool.since == world.tub.tick for tool, _ in held):  # both pressed at once, and meant one swap
        return
    for duck in world.ducks:
        duck.tool = 0
    for tool, taker in held:
        assert isinstance(tool, Tool)
        tool.pass_to(taker)


def _best_target(duck: Duck, world: "World") -> AnyThing | None:
    in_reach = [
        thing
        for thing in world.things.usable
        if apart(duck, thing) <= LOGIC[thing.tag].reach(thing)
        and abs(duck.z - thing.z) <= _ARM_HEIGHT
        and LOGIC[thing.tag].can(duck, thing)
    ]

    def effort(thing: AnyThing) -> float:
        return apart(duck, thing) + _BEHIND_PENALTY * abs(turn_between(duck.facing, bearing(duck, thing)))

    return min(in_reach, key=effort, default=None)


def _sit_down(duck: Duck, tub: Tub, toward: float, spot: FishingSpot | None) -> None:
    if bobber := somewhere_to_cast(duck, tub, toward):
        duck.angler = Angler(*bobber, at_spot=spot is not None, local=spot.properties.fish if spot else "")
        enter(duck, MoveState.FISH_SITTING, tub)
