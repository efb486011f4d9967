"""Finds the rules of every kind, and opens levels that use them."""

from dataclasses import replace

from game.content.level import Level
from game.content.maps.loading import find_level, load_level
from game.content.tables import Tables
from game.core.registry import subclasses_in
from game.kinds.registry import CLASSES
from game.sim.jumps.envelope import measure_envelope
from game.sim.things.thing import AnyThing, Thing

THINGS: dict[str, type[AnyThing]] = {
    thing.kind.name: thing for thing in subclasses_in("game.sim.things", Thing) if hasattr(thing, "kind")
}


def open_level(name: str, tables: Tables | None = None) -> Level:
    """Load a chapter by its name, or any map by its path."""
    level = load_level(find_level(name), CLASSES, tables)
    return replace(level, jumps=measure_envelope(level))
