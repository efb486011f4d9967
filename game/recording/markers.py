"""Finds a moment of play by what happens in it, so that a cut list outlives retuning."""

from collections.abc import Callable
from typing import Annotated, get_args

import shapely
from msgspec import Meta, Struct

from game.content.files import unknown
from game.content.level import Level, MapObject
from game.content.properties import Properties
from game.content.rules import Conditions, folded
from game.core.command import Player, ticks
from game.core.events import Event, SceneChanged, ThingChanged
from game.core.frame import Frame
from game.recording.film import Seconds
from game.recording.reader import Recording

EVENTS = {kind.__struct_config__.tag: kind for kind in get_args(Event)}


class Marker(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Names the tick on which all that it names comes to hold, for the `nth` time."""

    level: str = ""
    event: str = ""  # its name in the log
    object: str = ""  # this object changes its state
    state: str = ""  # to this one; with no object, a duck or any thing does
    scene: str = ""  # the scene in the file of this name begins
    player: Player | None = None
    near: str = ""  # a duck is within `reach` of this object
    reach: Annotated[float, Meta(ge=0, le=100_000)] = 150.0
    when: str = ""
    after: Seconds = 0.0
    nth: Annotated[int, Meta(ge=1)] = 1


def find(mark: Marker, recording: Recording) -> int:
    """Returns the marker's position. Raises ValueError with a sentence for whoever wrote it."""
    if mark.event and mark.event not in EVENTS:
        raise ValueError(unknown("event", mark.event, EVENTS))
    takes = [take for take in recording.takes if mark.level in ("", folded(recording.level(take).name))]
    if not takes:
        raise ValueError(unknown("level", mark.level, {recording.level(take).name for take in recording.takes}))
    times, lacking = 0, []
    for take in takes:
        try:
            holds, held = _test(mark, recording.level(take)), False
        except ValueError as error:
            lacking.append(error)
            continue
        for beat in recording.beats(max(take.start, ticks(mark.after))):
            if beat.take is not take:
                break
            was, held = held, holds(beat.frame)
            if held and not was and (times := times + 1) == mark.nth:
                return beat.position
    if len(lacking) == len(takes):
        raise lacking[0]
    raise ValueError(f'what "at" describes {f"happens only {times} times" if times else "never happens"} in this run.')


def named(level: Level, name: str) -> list[MapObject[Properties]]:
    if not (found := [placed for placed in level.objects.values() if placed.name == name]):
        raise ValueError(unknown("object", name, {placed.name for placed in level.objects.values() if placed.name}))
    return found


def _test(mark: Marker, level: Level) -> Callable[[Frame], bool]:
    conditions, scene = Conditions.from_property(mark.when), folded(mark.scene)
    ids = {placed.id for placed in named(level, mark.object)} if mark.object else set()
    places = named(level, mark.near) if mark.near else []

    def fits(event: Event) -> bool:
        return (
            (not mark.event or type(event) is EVENTS[mark.event])
            and (not ids or (isinstance(event, ThingChanged) and event.id in ids))
            and (not mark.scene or (isinstance(event, SceneChanged) and event.on and folded(event.name) == scene))
            and mark.state in ("", getattr(event, "state", None))
            and (not mark.player or getattr(event, "player", mark.player) == mark.player)
        )

    def is_near(frame: Frame, place: MapObject[Properties]) -> bool:
        thing = frame.things.get(place.id)
        shift = (thing.x - place.x, thing.y - place.y) if thing else (0.0, 0.0)  # it may have drifted
        spots = [(duck.x - shift[0], duck.y - shift[1]) for duck in frame.ducks if mark.player in (None, duck.player)]
        return bool(shapely.dwithin(place.outline, shapely.multipoints(spots), mark.reach))

    def holds(frame: Frame) -> bool:
        return (
            (not (mark.event or mark.object or mark.state or mark.scene) or any(map(fits, frame.events)))
            and conditions.hold(frame.variables)
            and (not places or any(is_near(frame, place) for place in places))
        )

    return holds
