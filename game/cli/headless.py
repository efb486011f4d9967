"""The commands that run the simulation with no window."""

import argparse
import json
import sys
from itertools import islice
from pathlib import Path

from game.cli.arguments import LEVEL, Add, add_json, add_log, add_seed, add_start, count, size
from game.core.optional_features import VIDEO

_TRIALS = ("plain", "sloppy", "stick", "idle", "checkpoints", "stranded", "scramble", "knockouts", "alone", "finds")
_BENCHES = ("play", "start", "video", "check", "dialogue")


def declare(add: Add) -> None:
    simulate = add("simulate", _simulate, "run an input script and print the log")
    add_start(simulate)
    simulate.add_argument("--ticks", metavar="N", type=count, required=True, help="how many, at 60 a second")
    simulate.add_argument("--inputs", metavar="FILE", type=Path, help="an input script (default: both pads at rest)")
    add_seed(simulate)

    autoplay = add("autoplay", _autoplay, "let bots play, with no window")
    source = autoplay.add_mutually_exclusive_group()
    source.add_argument("levels", metavar="LEVEL", nargs="*", default=[], help=f"{LEVEL} (default: every chapter)")
    source.add_argument("--from", dest="save", metavar="SAVE", type=Path, help="play this save to its chapter's end")
    autoplay.add_argument("--sloppy", action="store_true", help="late reactions, shaky aim and missed jumps")
    add_seed(autoplay)
    add_log(autoplay)
    autoplay.add_argument("--record", metavar="FILE", type=Path, help="write a recording here")
    add_json(autoplay)

    trials = add("trials", _trials, "let bots look for dead ends and short cuts")
    trials.add_argument("levels", metavar="LEVEL", nargs="*", help=f"{LEVEL} (default: every chapter)")
    which = trials.add_mutually_exclusive_group()
    which.add_argument("--only", action="append", choices=_TRIALS, help="(default: all of them)")
    which.add_argument("--change", metavar="TEXT", action="append", help="only stranded, at the changes so named")
    trials.add_argument(
        "--seeds", metavar="N", type=count, default=3, help="for sloppy, scramble and alone (default: 3)"
    )

    soak = add("soak", _soak, "run the whole program under random input and mishaps, with no window")
    soak.add_argument("--ticks", metavar="N", type=count, default=100_000, help="of play (default: 100000)")
    soak.add_argument("--turn", metavar="N", type=count, default=4000, help="frames to a chapter (default: 4000)")
    add_seed(soak)
    add_json(soak)

    bench = add("bench", _bench, "measure speed and memory")
    what = bench.add_mutually_exclusive_group()
    what.add_argument(
        "--only", action="append", choices=(*_BENCHES, "fight", "chapters"), help="(default: all but the last two)"
    )
    what.add_argument("--level", metavar="LEVEL", help="time every frame of a bot run of this level instead")
    bench.add_argument(
        "--size", type=size, default="1920x1080", metavar="WxH", help="of the window (default: %(default)s)"
    )
    bench.add_argument("--paced", action="store_true", help="play a level or the chapters at 60 frames a second")
    bench.add_argument("--seconds", type=count, default=600, metavar="N", help="play only so much of each")
    add_json(bench)


def _simulate(options: argparse.Namespace) -> int:
    from game.sim.registry import open_level
    from game.sim.world import World
    from game.tools.input_script import commands_of, read_script
    from game.tools.log import Log

    world = World(open_level(options.level), options.seed, options.at, dict(options.set), ducklings=options.ducklings)
    script, log = read_script(options.inputs) if options.inputs else {}, Log(lambda: sys.stdout.buffer)
    for commands in islice(commands_of(script), options.ticks):
        log.write(world.step(commands))
    return 0


def _autoplay(options: argparse.Namespace) -> int:
    from game.app.saves.bookmark import world_saved_in
    from game.bots.pair import BotPair
    from game.content.maps.loading import chapters, each_level
    from game.core.command import TICK
    from game.sim.registry import open_level
    from game.sim.world import World
    from game.tools.bot_run import bot_frames
    from game.tools.files.inputs import files_of
    from game.tools.log import log_and_recorder

    if options.save:
        worlds = [world_saved_in(options.save)]
    else:
        worlds = [World(open_level(name), options.seed) for name in each_level(options.levels) or chapters()]
    runs = [(world, BotPair(world.level, options.seed, sloppy=options.sloppy)) for world in worlds]
    inputs = [*files_of(*(world.level for world in worlds)), *filter(None, [options.save])]
    with log_and_recorder(options.log, options.record, "sloppy bots" if options.sloppy else "bots", inputs) as written:
        log, recorder = written
        for world, bots in runs:
            for frame in bot_frames(world, bots, recorder):
                log.write(frame)
            if not options.json:
                outcome = "completed" if world.frame.complete else f"not completed, at leg {bots.leg + 1} of the route,"
                print(f"{world.level.name}: {outcome} in {world.frame.tick} ticks ({world.frame.tick * TICK:.0f} s)")
    results = [{"level": w.level.name, "completed": w.frame.complete, "ticks": w.frame.tick} for w, _ in runs]
    if options.json:
        print(json.dumps({"levels": results}))
    if recorder and recorder.trouble:
        print(recorder.trouble, file=sys.stderr)
        return 1
    return 0 if all(result["completed"] for result in results) else 1


def _trials(options: argparse.Namespace) -> int:
    from game.content.maps.loading import chapters, each_level
    from game.sim.registry import open_level
    from game.tools.trials.stranding import Stranding
    from game.tools.trials.suite import TRIALS

    failures = 0
    for level in [open_level(name) for name in each_level(options.levels) or chapters()]:
        for name in ["stranded"] if options.change else options.only or _TRIALS:
            verdicts = (
                Stranding(level).verdicts(options.change) if options.change else TRIALS[name](level, options.seeds)
            )
            for verdict in verdicts:
                print(f"{level.name} {name}: {'ok' if verdict.passed else 'FAILED'}, {verdict.remark}", flush=True)
                failures += not verdict.passed
    return 1 if failures else 0


def _soak(options: argparse.Namespace) -> int:
    import msgspec

    from game.tools.progress import ProgressReporter
    from game.tools.soak import soak

    outcome = soak(options.ticks, options.seed, max(10, options.turn), ProgressReporter())
    parts = {name: dict(p) if isinstance(p, dict) else p for name, p in msgspec.structs.asdict(outcome).items()}
    print(json.dumps(parts) if options.json else "\n".join(f"{name}: {part}" for name, part in parts.items()))
    return 1 if outcome.faults else 0


def _bench(options: argparse.Namespace) -> int:
    from game.tools.bench import Run, measure, rounded

    run = Run(options.size, options.paced, options.seconds)
    if options.level:
        from game.tools.bench.frames import measure_bot_run

        figures = rounded(measure_bot_run(options.level, run))
    else:
        if "video" in (parts := options.only or _BENCHES):
            VIDEO.require()
        figures = measure(parts, run)
    print(json.dumps(figures) if options.json else "\n".join(f"{name:32}{value}" for name, value in figures.items()))
    return 0
