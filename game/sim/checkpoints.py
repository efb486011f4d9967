"""Keeps the way on from the last checkpoint open.

Going back keeps the story, but the story may have moved on in ways that suit only the place where the ducks were: a
gate has shut behind them, or a tool has been taken away. `SinceCheckpoint` notes these as they happen, and going back
undoes them.
"""

from typing import TYPE_CHECKING

from game.content.rules import Effect, SwingDoor
from game.core.command import Vec
from game.core.geometry import apart
from game.kinds.story.checkpoint import CheckpointState
from game.kinds.switches.door import DoorState
from game.kinds.toys.cargo import CargoState
from game.sim.save.snapshot import SinceCheckpoint, Snapshot
from game.sim.things.story.checkpoint import Checkpoint
from game.sim.things.switches.door import Door
from game.sim.things.switches.switch import Switch
from game.sim.things.thing import AnyThing
from game.sim.things.toys.cargo import Cargo
from game.sim.things.toys.tool import Tool

if TYPE_CHECKING:
    from game.sim.world import World


def reset_since_checkpoint(world: "World") -> None:
    """Reset the record of what has happened since the checkpoint, as a new one has been reached."""
    flag = world.things[world.progress.checkpoint]
    cargo = (thing for thing in world.things.values() if isinstance(thing, Cargo) and thing.was_lifted)
    had_loans = bool(world.progress.stretch.lent)
    world.progress.stretch = SinceCheckpoint(brought=[piece.id for piece in cargo if apart(piece, flag) <= flag.radius])
    if had_loans:
        world.things.update_presence()


def rewound(world: "World") -> Snapshot:
    """Return the world as it was at the checkpoint before the last. The clock runs on, and the catches, the
    prizes and the deeds are kept.
    """
    past = Snapshot.from_json(world.history[0])
    past.tick, past.history = world.tub.tick, world.history[:1]
    past.story.album, past.story.belongings = world.story.album, world.story.belongings
    past.progress.deeds = world.progress.deeds
    past.story.variables |= {name: world.story.variables[name] for name in ("fish", "trash")}
    past.progress.knock_outs, past.progress.announced_quest = (
        world.progress.knock_outs,
        world.progress.announced_quest,
    )
    for then, now in zip(past.ducks, world.ducks, strict=True):
        then.assists, then.prompts.announced, then.bubbles = now.assists, now.prompts.announced, now.bubbles
    return past


def note_story(news: list[Effect], world: "World") -> None:
    """Record the gates that these effects shut and the tools that they remove. Call it before they reach the things."""
    stretch, story = world.progress.stretch, world.story
    shut = {effect.door for effect in news if isinstance(effect, SwingDoor) and not story.doors[effect.door]}
    for thing in world.things.values():
        if isinstance(thing, Tool) and thing.present and not story.holds(thing.properties.when):
            stretch.taken += [thing.id] * (thing.id not in stretch.taken)
        elif (
            isinstance(thing, Door)
            and thing.placed.name in shut
            and (thing.state == DoorState.OPEN or thing.openness > 0)
        ):
            _note_shut_gate(thing, world)


def note_gates_shut_earlier(world: "World") -> None:
    """Work out which gates have shut since the checkpoint, for a save that holds no notes of them."""
    flag = world.things.get(world.progress.checkpoint)
    for door in world.things.values():
        is_shut = isinstance(door, Door) and not door.switches and world.story.doors.get(door.placed.name) is False
        if is_shut and door.since > (flag.since if flag else 0) and not _is_swung_by_a_switch(door, world):
            world.progress.stretch.shut.setdefault(door.id, [])


def reopen_the_way(world: "World", spots: tuple[Vec, Vec]) -> None:
    """Undo what has happened since the checkpoint, once the ducks are at these spots and the things have been reset."""
    stretch, things = world.progress.stretch, world.things
    stretch.is_talk_outdated = world.conversation is not None
    for number, places in list(stretch.shut.items()):
        if isinstance(door := things.get(number), Door) and not _is_on_the_same_side(door, spots[0], places):
            world.story.apply(SwingDoor(door.placed.name, True))
            del stretch.shut[number]
    _lend_tools(world)
    flag = things.get(world.progress.checkpoint)
    for cargo in map(things.get, stretch.brought):
        if flag and isinstance(cargo, Cargo) and cargo.state == CargoState.RESTING:
            cargo.x, cargo.y = flag.x, flag.y
            cargo.settle()


def _note_shut_gate(door: Door, world: "World") -> None:
    stretch = world.progress.stretch
    if _is_swung_by_a_switch(door, world):
        return
    if stretch.is_talk_outdated:  # it was to shut behind the ducks, who are no longer there
        world.story.doors[door.placed.name] = True
        return
    stretch.shut[door.id] = [(duck.x, duck.y) for duck in world.ducks]
    for flag in world.things.values():
        if isinstance(flag, Checkpoint) and flag.state == CheckpointState.OFF:
            flag.visitors.clear()  # a visitor may now be on the gate's other side


def _is_swung_by_a_switch(door: AnyThing, world: "World") -> bool:
    """Say whether a switch both opens and shuts this gate. Such a puzzle can be worked again, and opening it would give
    it away.
    """
    opening, shutting = SwingDoor(door.placed.name, True), SwingDoor(door.placed.name, False)
    switches = (thing.properties for thing in world.things.values() if isinstance(thing, Switch))
    return any(opening in steps and shutting in steps for steps in (it.do.steps + it.undo.steps for it in switches))


def _is_on_the_same_side(door: Door, spot: Vec, places: list[Vec]) -> bool:
    """Say whether the spot has a clear line to where each duck was. In doubt the answer is no, so that the gate
    opens.
    """
    height = door.tub.floor_at(*spot) + door.tuning.air.jump_height
    return door.is_solid and bool(places) and all(door.tub.clear_share(spot, place, height) == 1 for place in places)


def _lend_tools(world: "World") -> None:
    """Bring back the tools that the story took. Each starts from its place, since a duck that holds one cannot
    spray.
    """
    stretch, things = world.progress.stretch, world.things
    if stretch.taken:
        stretch.lent = []
        things.update_presence()
        held = {things[duck.tool].placed.kind for duck in world.ducks if duck.tool}
        stretch.lent = [
            number for number in stretch.taken if number in things and things[number].placed.kind not in held
        ]
        things.update_presence()
