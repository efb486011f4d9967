"""The commands that open a window."""

import argparse
from pathlib import Path

from game.cli.arguments import Add, add_log, add_seed, add_start, seconds


def declare(add: Add) -> None:
    play = add("play", _play, "go straight into a level")
    add_start(play)
    play.add_argument("--watch", action="store_true", help="reload the level whenever one of its files is saved")
    play.add_argument("--scene", metavar="FILE", type=Path, help="begin with this scene; with --watch, at each save")
    play.add_argument("--debug", action="store_true", help="show shapes, zones, jumps and the story; click to teleport")
    play.add_argument("--record", metavar="FILE", type=Path, help="write a recording here")
    add_log(play)
    add_seed(play)

    replay = add("replay", _replay, "watch a recording")
    replay.add_argument("file", metavar="FILE", type=Path, help="a recording")
    way = replay.add_mutually_exclusive_group()
    way.add_argument("--start", metavar="S", type=seconds, default=0.0, help="seconds into it at which to begin")
    way.add_argument("--verify", action="store_true", help="simulate it again, with no window, and compare")


def game(options: argparse.Namespace) -> int:
    from game.app.launch import run_game

    return run_game(options.driver)


def _play(options: argparse.Namespace) -> int:
    from game.app.launch import run_level
    from game.content.level import Level
    from game.sim.registry import open_level
    from game.sim.world import World
    from game.tools.check import examine
    from game.tools.files.inputs import files_of
    from game.tools.log import log_and_recorder

    def at_the_scene(level: Level) -> World:
        from game.tools.dialogue.stills import world_at_scene

        begun = world_at_scene(level, options.scene, options.at, dict(options.set), options.ducklings, options.seed)
        return World(level, saved=begun.snapshot())  # a recording begins with a world just as it was made

    # The world is built before any file is written or window opened, as its arguments may be refused.
    level, restart = open_level(options.level), at_the_scene if options.scene else None
    world = (
        restart(level)
        if restart
        else World(level, options.seed, options.at, dict(options.set), ducklings=options.ducklings)
    )
    with log_and_recorder(options.log, options.record, inputs=files_of(world.level)) as (log, recorder):
        watch = examine if options.watch else None
        return run_level(
            world,
            on_frame=log.write,
            recorder=recorder,
            watch=watch,
            restart=restart,
            debug=options.debug,
            driver=options.driver,
        )


def _replay(options: argparse.Namespace) -> int:
    from game.core.command import ticks
    from game.recording.reader import Recording

    with Recording(options.file) as recording:
        if options.verify:
            from game.recording.verify import verify

            verdict = verify(recording)
            print(verdict.text)
            return 0 if verdict.is_same else 1

        from game.app.launch import run_replay

        return run_replay(recording, ticks(options.start), options.driver)
