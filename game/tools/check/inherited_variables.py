"""Finds the variables that earlier levels may have set before a level begins."""

import contextlib
from itertools import islice
from pathlib import Path

from game.content.files import ContentError
from game.content.findings import Findings
from game.content.maps.loading import LoadedMap, chapters, find_level, read_level
from game.content.rules import Add, Effects, Set
from game.content.tables import load_tables
from game.content.tiled.documents import Documents, properties_of
from game.kinds.registry import CLASSES
from game.sim.story.state import Story
from game.tools.check.effects_and_conditions import conditions_in, effects_in

_MOST_NEIGHBOURS = 100

_read: dict[Path, tuple[LoadedMap, list[tuple[int, int] | None]]] = {}  # the graph editor asks again at every keystroke


def inherited_by(loaded: LoadedMap) -> set[str]:
    """Return the variables that the level tests and does not set at its start, and that an earlier level sets."""
    opening = Story()
    opening.run(Effects(tuple(step for step in loaded.level.opening.steps if isinstance(step, Set))))
    asked = {clause.variable for _, conditions in conditions_in(loaded) for clause in conditions.clauses}
    asked, found = asked - opening.variables.keys(), set[str]()
    for earlier in maps_before(loaded.level.path.resolve()) if asked else ():
        effects = effects_in(story) if (story := story_of(earlier)) else ()
        found |= asked & {effect.variable for _, effect in effects if isinstance(effect, Add | Set)}
        if found == asked:
            break
    return found


def maps_before(path: Path) -> list[Path]:
    """Return the chapters before a chapter. For any other map, return those beside it from which `next` leads to it."""
    journey = [find_level(name) for name in chapters()]
    if path in journey:
        return journey[: journey.index(path)]
    leads_to = {
        other: _next_of(other) for other in islice(path.parent.glob("*.tmx"), _MOST_NEIGHBOURS) if other != path
    }
    chain = [path]
    for later in chain:
        chain += [other for other, following in leads_to.items() if following == later and other not in chain]
    return chain[1:]


def _next_of(path: Path) -> Path | None:
    with contextlib.suppress(ContentError, ValueError):
        return path.parent / (properties_of(Documents({}).read(path, "map")).get("next") or "").strip()
    return None


def story_of(path: Path) -> LoadedMap | None:
    """Load a neighbouring map without its terrain, or return None. Its own problems are reported when it is checked."""
    if path not in _read or _read[path][1] != list(map(stamp_of, (path, *_read[path][0].level.sources))):
        try:
            loaded = read_level(path, CLASSES, load_tables(), Findings(), terrain=False)
        except ContentError:
            return None
        _read[path] = loaded, list(map(stamp_of, (path, *loaded.level.sources)))
    return _read[path][0]


def stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
