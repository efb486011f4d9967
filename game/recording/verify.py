"""Plays a recording's Commands again, and compares what comes out with its Frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from game.core.command import TICK, Command, Order
from game.core.frame import Frame
from game.recording.changes import GRAIN
from game.recording.chunk_contents import this_build
from game.recording.plain_data import plain, revive
from game.recording.reader import Recording, Take
from game.sim.save.snapshot import Origin
from game.sim.world import World


@dataclass(frozen=True)
class Verification:
    is_same: bool
    text: str  # for the user, in one or more lines


def verify(recording: Recording) -> Verification:
    remarks = dict.fromkeys(remark for take in recording.takes for remark in _strangeness(recording, take))
    if recording.is_cut_short:
        remarks["It was cut short, and is checked as far as it goes."] = None
    fault = next(filter(None, (_first_fault(recording, take) for take in recording.takes)), None)
    outcome = fault or f"verified: all {recording.length - len(recording.takes)} ticks come out the same."
    return Verification(not fault, "\n".join([f"{recording.path}: {outcome}", *remarks]))


def _strangeness(recording: Recording, take: Take) -> Iterator[str]:
    then, now = recording.head(take).build, this_build()
    if then.version != now.version:
        yield f"It comes from another version of the game ({then.version}; this is {now.version}). Rules may differ."
    if then.platform != now.platform:
        yield f"It comes from another platform ({then.platform}; this is {now.platform}). Sums may round differently."


def _first_fault(recording: Recording, take: Take) -> str | None:
    level, position = recording.level_as_played(take), take.start
    agreed: dict[int, tuple[object, object]] = {}
    with recording.reading(take.offset):
        world = World(level, **structs.asdict(revive(recording.head(take).origin, Origin)))
        began = world.frame.tick
        for inputs, frames in recording.played(take):
            for tick, commands in enumerate(revive(inputs.commands, list[tuple[Command, Command]]), inputs.tick):
                if tick != began:
                    world.step(commands, revive(inputs.orders.get(tick, []), list[Order]))
                if (kept := next(frames, None)) is not None:
                    if difference := _frame_difference(kept, world.frame, agreed):
                        return f"tick {tick} of {level.name} differs, {position * TICK:.2f} s in: {difference}."
                    position += 1
    return None


def _frame_difference(kept: Any, frame: Frame, agreed: dict[int, tuple[object, object]]) -> str | None:
    """`agreed` has the things already found equal, which need no second look while both stay the same objects."""
    if difference := _difference(kept | {"things": {}}, plain(structs.replace(frame, things={})), "frame"):
        return difference
    if strays := kept["things"].keys() ^ frame.things.keys():
        return f"thing {min(strays)} is {'now' if min(strays) in frame.things else 'no longer'} there"
    for number, view in frame.things.items():
        thing, pair = kept["things"][number], agreed.get(number)
        if not (pair and pair[0] is thing and pair[1] is view):
            if difference := _difference(thing, plain(view), f"{view.kind} {number}"):
                return difference
            agreed[number] = thing, view
    return None


def _difference(kept: Any, live: Any, where: str) -> str | None:
    """Only what both have is compared, since Frames gain and lose fields from one version to the next."""
    if kept == live:
        return None
    if isinstance(kept, dict) and isinstance(live, dict):
        parts = [(kept[key], live[key], f"{where}.{key}") for key in kept if key in live]
    elif isinstance(kept, list) and isinstance(live, list | tuple) and len(kept) == len(live):
        parts = [(*pair, f"{where}[{index}]") for index, pair in enumerate(zip(kept, live, strict=True))]
    elif isinstance(kept, float | int) and isinstance(live, float | int) and abs(kept - live) < 1 / GRAIN:
        return None
    else:
        return f"{where} was {_brief(kept)} and is now {_brief(live)}"
    return next(filter(None, (_difference(*part) for part in parts)), None)


def _brief(value: object) -> str:
    return f"{value:.3f}" if isinstance(value, float) else repr(value)[:160]
