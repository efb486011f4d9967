"""Finds every kind, so that adding one edits no list."""

from game.content.properties import Properties
from game.core.registry import instances_in
from game.kinds.kind import AnyKind, Kind

KINDS: dict[str, AnyKind] = {
    kind.name: kind for kind in sorted(instances_in("game.kinds", Kind), key=lambda kind: kind.name)
}
CLASSES: dict[str, type[Properties]] = {name: kind.properties for name, kind in KINDS.items() if kind.properties}
