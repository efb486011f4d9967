"""Finds which switches work which things, and gives each such circuit a colour."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from game.content.level import Level, MapObject
from game.content.properties import of_type
from game.content.rules import Add, Conditions, Effect, Set, SwingDoor
from game.core.geometry import apart
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.story.rule import TriggerProperties
from game.kinds.switches.door import DoorProperties
from game.kinds.switches.switch import SwitchProperties
from game.view.look import look_of

NO_WIRE = len(WIRE_COLOURS) - 1
RIVALS = 64  # how many of the circuits before it a circuit's colour is chosen against

Circuit = list[MapObject[Any]]


@functools.lru_cache(1)
def wires_of(level: Level) -> Mapping[int, int]:
    """Return an index of WIRE_COLOURS for the id of each object that is on a wire.

    A circuit takes the colour whose nearest use is furthest away, so that neighbours differ.
    """
    coloured: list[tuple[Circuit, int]] = []
    for circuit in _circuits(level):
        gaps = [math.inf] * NO_WIRE
        for other, colour in coloured[-RIVALS:]:
            gaps[colour] = min(gaps[colour], *(apart(a, b) for a in circuit[:RIVALS] for b in other[:RIVALS]))
        coloured.append((circuit, gaps.index(max(gaps))))
    return {placed.id: colour for circuit, colour in coloured for placed in circuit}


def wire_of(level: Level, id_: int) -> int:
    return wires_of(level).get(id_, NO_WIRE)


def _circuits(level: Level) -> Iterator[Circuit]:
    """Yield each group of switches together with the things that they work."""
    links = _links(level)
    switches = [id_ for id_, placed in level.objects.items() if isinstance(placed.properties, SwitchProperties)]
    backward: dict[int | str, list[int | str]] = defaultdict(list)
    for start in _reached(switches, links):
        for end in links[start]:
            backward[end].append(start)
    # What leads to nothing that can be seen, such as a variable that only a quest reads, joins no switches.
    shown = {node for node in backward if isinstance(node, int) and look_of(level.objects[node].kind).badge_at}
    live = _reached(shown, backward)
    both_ways = {node: [other for other in (*links[node], *backward[node]) if other in live] for node in live}
    done: set[int | str] = set()
    for switch in switches:
        if switch in live and switch not in done:
            done |= (group := _reached([switch], both_ways))
            members = (level.objects[id_] for id_ in sorted(node for node in group if isinstance(node, int)))
            yield [placed for placed in members if look_of(placed.kind).badge_at]


def _links(level: Level) -> dict[int | str, list[int | str]]:
    """Return what each object, variable and door's name acts on. Only switches and rules pass a signal on."""
    links: dict[int | str, list[int | str]] = defaultdict(list)
    for id_, placed in level.objects.items():
        about = placed.properties
        if isinstance(about, SwitchProperties):
            links[id_] += [*_targets((*about.do.steps, *about.undo.steps)), *filter(None, [about.opens])]
            continue
        if isinstance(about, TriggerProperties):
            links[id_] += _targets(about.do.steps)
        elif isinstance(about, DoorProperties):
            links[f">{placed.name}"].append(id_)
        for conditions in of_type(about, Conditions):
            for clause in conditions.clauses:
                links[clause.variable].append(id_)
    return links


def _targets(effects: Iterable[Effect]) -> Iterator[str]:
    for effect in effects:
        if isinstance(effect, Add | Set):
            yield effect.variable
        elif isinstance(effect, SwingDoor):
            yield f">{effect.door}"


def _reached(starts: Iterable[int | str], links: Mapping[int | str, list[int | str]]) -> set[int | str]:
    waiting = list(starts)
    reached = set(waiting)
    while waiting:
        fresh = set(links.get(waiting.pop(), ())) - reached
        reached |= fresh
        waiting += fresh
    return reached
