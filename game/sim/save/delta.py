"""What play has changed in a level, as loose data that outlives edits to the level and to the game.

Only the fields that differ from the level's beginning are kept. So whatever play never touched follows the edited map,
and a field that a later release adds takes its default.
"""

from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from game.content.level import Level, MapObject
from game.content.properties import Properties
from game.kinds.story.tutorial import TutorialProperties
from game.sim.save.snapshot import Snapshot
from game.sim.world import World

Fields: TypeAlias = dict[str, Any]

_ALWAYS = {"present", "variables"}  # these follow from the story so far, however the level begins


class ThingDelta(Struct):
    kind: str
    size: tuple[int, int]
    changes: Fields


class SaveDelta(Struct):
    tick: Annotated[int, Meta(ge=0, le=2**40)]
    world: Fields  # the story, the progress and the conversation
    ducks: tuple[Fields, Fields]
    things: dict[int, ThingDelta]
    history: list["SaveDelta"] = []  # the last checkpoints, as in a Snapshot


class Baseline:
    """The state of a level before anyone has played it, against which a SaveDelta is taken."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.world, self.ducks, self.things = _as_dicts(World(level).snapshot())
        self._history: dict[str, SaveDelta] = {}  # it changes only at checkpoints, and saves are more frequent

    def delta_of(self, snapshot: Snapshot) -> SaveDelta:
        """Return what differs between the snapshot and the baseline. This changes the snapshot, so do not use it
        again.
        """
        self._step_out_of_tutorials(snapshot)
        world, ducks, things = _as_dicts(snapshot)
        kept = {}
        for number, fields in things.items():
            placed = self.level.objects[number]
            kept[number] = ThingDelta(placed.kind, size_of(placed), _changes(self.things[number], fields))
        for part in ("story", "progress"):
            world[part] = _changes(self.world[part], world[part])
        history = [self._history.get(past) or self.delta_of(Snapshot.from_json(past)) for past in snapshot.history]
        if history:
            self._history = dict(zip(snapshot.history, history, strict=True))
        return SaveDelta(snapshot.tick, _changes(self.world, world), ducks, kept, history)

    def _step_out_of_tutorials(self, snapshot: Snapshot) -> None:
        """Take the ducks out of all tutorial zones. On the next tick they enter whichever zones the level has by
        then.
        """
        for number, fields in snapshot.things.items():
            if isinstance(zone := self.level.objects[number].properties, TutorialProperties):
                for player in fields["inside"]:
                    snapshot.ducks[player - 1].prompts.leave(zone.prompt)
                fields["inside"] = []


def size_of(placed: MapObject[Properties]) -> tuple[int, int]:
    return round(placed.width), round(placed.height)


def _as_dicts(snapshot: Snapshot) -> tuple[Fields, tuple[Fields, Fields], dict[int, Fields]]:
    """Turn a snapshot into dicts by way of JSON, so that it compares alike before and after it is saved to disk."""
    world: Fields = msgspec.json.decode(msgspec.json.encode(snapshot))
    del world["tick"], world["dice"], world["hud"], world["history"]
    dustin, darlene = world.pop("ducks")
    return world, (dustin, darlene), {int(number): fields for number, fields in world.pop("things").items()}


def _changes(before: Fields, now: Fields) -> Fields:
    return {name: value for name, value in now.items() if name in _ALWAYS or value != before.get(name)}
