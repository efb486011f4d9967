"""What must hold for every kind in the registry. A new kind is covered with no edit here."""

import functools
import itertools
from pathlib import Path
from typing import NamedTuple

import msgspec
import pytest
from msgspec import inspect
from msgspec.structs import replace

from game.core.command import AT_REST, Button, Command, ticks
from game.kinds.registry import CLASSES, KINDS
from game.recording.plain_data import plain
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.recording.verify import verify
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from tests.support.comparing import alike
from tests.support.guest import refusals
from tests.support.random_play import assert_both_come_to_rest, assert_in_open_space, mash
from tests.support.sample_maps import sample_level

PLACED = [kind for kind in CLASSES if kind != "spawn"]  # every map has its two spawns
SCALARS = {
    inspect.FloatType: 1.25,
    inspect.IntType: 7,
    inspect.BoolType: True,
    inspect.StrType: "x",
    inspect.BytesType: b"\x01\xff",
}


def approach_then_mash(world, target):
    """Both ducks swim at the object and try to use it, so that the random play begins with it in hand."""
    for tick in range(ticks(1)):
        hold = Button.INTERACT * (tick % 10 == 9)
        yield tuple(Command.of((target.x - it.x, target.y - it.y), hold=hold) for it in world.frame.ducks), []
    yield from mash(target.kind)


class Run(NamedTuple):
    world: World
    frames: list
    snapshots: list  # each as JSON, with the Frame of its tick
    recording: Path


@pytest.fixture(scope="module")
def run_of(tmp_path_factory):
    """Plays a few seconds at random beside one object of a kind, once for all these tests."""

    @functools.cache
    def run_of(kind):
        folder = tmp_path_factory.mktemp(kind)
        world = World(sample_level(kind, folder))
        target = next(placed for placed in world.level.objects.values() if placed.kind == kind)
        run = Run(world, [world.frame], [], folder / "run.duckrec")
        with Recorder(run.recording) as recorder:
            recorder.begin(world)
            for commands, orders in itertools.islice(approach_then_mash(world, target), ticks(5)):
                run.frames.append(frame := world.step(commands, orders))
                recorder.add(commands, orders, frame)
                if frame.tick % 50 == 0:
                    run.snapshots.append((msgspec.json.encode(world.snapshot()), frame))
        return run

    return run_of


@pytest.mark.parametrize("kind", PLACED)
def test_random_play_leaves_no_duck_in_a_wall_or_stuck(run_of, kind):
    run = run_of(kind)
    for frame in run.frames[::3]:
        assert_in_open_space(frame, run.world.level)
    assert_both_come_to_rest(run.world)


@pytest.mark.parametrize("kind", PLACED)
def test_a_snapshot_rebuilds_the_same_world(run_of, kind):
    run = run_of(kind)
    assert run.snapshots
    for written, frame in run.snapshots:
        rebuilt = World(run.world.level, saved=msgspec.json.decode(written, type=Snapshot))
        assert msgspec.json.encode(rebuilt.snapshot()) == written
        assert (rebuilt.frame.ducks, rebuilt.frame.things) == (frame.ducks, frame.things)


@pytest.mark.parametrize("kind", PLACED)
def test_a_recording_gives_back_every_frame_with_its_types_and_plays_again_alike(run_of, kind):
    run = run_of(kind)
    with Recording(run.recording) as recording:
        frames = [beat.frame for beat in recording.beats()]
        assert verify(recording).is_same
    assert alike(plain(frames), plain(run.frames))
    for view in (view for frame in frames for view in frame.things.values()):
        assert (type(view), type(view.state)) == (KINDS[view.kind].view, KINDS[view.kind].states)


@pytest.mark.parametrize("kind", PLACED)
def test_an_online_guest_takes_every_frame(run_of, kind):
    run = run_of(kind)
    assert refusals(run.world.level, run.frames[::5]) == []


def sample_of(about):
    """Returns a value of the type that `msgspec.inspect` describes. None of it is zero or empty, as defaults are."""
    match about:
        case inspect.StructType() | inspect.NamedTupleType() | inspect.DataclassType():
            return about.cls(**{field.name: sample_of(field.type) for field in about.fields})
        case inspect.TupleType():
            return tuple(map(sample_of, about.item_types))
        case inspect.VarTupleType():
            return (sample_of(about.item_type),)
        case inspect.UnionType():
            return sample_of(about.types[0])
        case inspect.EnumType():
            return list(about.cls)[-1]
        case inspect.LiteralType():
            return about.values[-1]
    return SCALARS[type(about)]


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.is_visible])
def test_a_recording_keeps_every_field_of_a_view_in_every_state(run_of, tmp_path, kind):
    """This reaches the parts and the states that a few seconds of play do not bring about."""
    world = World(run_of(PLACED[0]).world.level)
    sample = sample_of(inspect.type_info(KINDS[kind].view))
    views = [replace(sample, state=state) for state in KINDS[kind].states]
    with Recorder(path := tmp_path / "views.duckrec") as recorder:
        recorder.begin(world)
        for view in views:
            recorder.add((AT_REST, AT_REST), (), replace(world.step((AT_REST, AT_REST)), things={view.id: view}))
    with Recording(path) as recording:
        assert [beat.frame.things[sample.id] for beat in recording.beats(1)] == views
