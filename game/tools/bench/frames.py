"""What a frame costs: one tick, both halves, the HUD, the sound and the flip."""

import math
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame

from game.audio.sound import Sound
from game.bots.pair import BotPair
from game.content.level import Level
from game.content.maps.loading import chapters
from game.core.command import TICK, Command, Player, ticks
from game.core.frame import Frame
from game.core.memory import freeze_loaded_objects, release_memory
from game.gfx.cache import clear_cache
from game.gfx.loader_throttle import a_frame_of_play
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bench.fight import circling, up_to_the_fight
from game.tools.bench.large_map import stacked
from game.tools.bench.processes import peak_megabytes
from game.tools.offscreen import offscreen
from game.ui.game_view import GameView

_SIZE = 1920, 1080
_WARM_UP, _MEASURED, _LONGEST = ticks(3), ticks(30), ticks(600)


class _Rig:
    """The game's loop with no pacing and no menus."""

    def __init__(self, level: Level, screen: pygame.Surface, sound: Sound) -> None:
        self.world, self.bots, self.picture = World(level), BotPair(level), GameView(level, _SIZE)
        self.screen, self._sound = screen, sound
        self.picture.feed(self.world.frame)
        self.picture.renderer.prepare()
        freeze_loaded_objects()

    def milliseconds_for(self, commands: tuple[Command, Command]) -> float:
        began = time.perf_counter()
        with a_frame_of_play():
            self.feed(self.world.step(commands))
            self.picture.draw(self.screen, 0.5, TICK)
            pygame.display.flip()
        return (time.perf_counter() - began) * 1000

    def feed(self, frame: Frame) -> None:
        self.picture.feed(frame)
        self._sound.feed(frame, self.world.level)
        self._sound.update(TICK)

    def in_view(self, kind: str) -> int:
        renderer = self.picture.renderer
        return sum(
            any(renderer.half(player).collidepoint(renderer.to_screen(player, it.x, it.y, it.z)) for player in Player)
            for it in self.world.frame.things.values()
            if it.kind == kind
        )


@contextmanager
def _rig(level: Level) -> Iterator[_Rig]:
    with offscreen(_SIZE) as screen, closing(Sound()) as sound:
        yield _Rig(level, screen, sound)


def measure_play() -> dict[str, float | None]:
    cove = open_level("cove")
    figures = _the_fight(cove)
    peak = peak_megabytes()
    with tempfile.TemporaryDirectory() as folder:
        large = _the_fight(open_level(str(stacked(cove.path, 10, Path(folder)))))
    return {
        **figures,
        "peak_mb": peak,
        "sim_ticks_per_s": _ticks_per_second(cove),
        "tenfold_map_frame_ratio": large["frame_ms_median"] / figures["frame_ms_median"],
    }


def measure_chapters() -> dict[str, float | None]:
    """Time every frame of a bot run of each chapter, one after another as in the game."""
    figures: dict[str, float | None] = {}
    for name in chapters():
        clear_cache()
        release_memory()
        figures |= {f"{name}_{figure}": value for figure, value in measure_bot_run(name).items()}
    return figures


def measure_bot_run(name: str) -> dict[str, float | None]:
    return {**_spread(_every_frame(open_level(name))), "peak_mb": peak_megabytes()}


def _every_frame(level: Level) -> list[float]:
    frames: list[float] = []
    with _rig(level) as rig:
        while not rig.world.frame.complete and len(frames) < _LONGEST:
            frames.append(rig.milliseconds_for(rig.bots.commands(rig.world.frame)))
    return frames


def _the_fight(level: Level) -> dict[str, float]:
    frames, floats, ducklings, gaps = [], [], [], []
    with _rig(level) as rig:
        for frame in up_to_the_fight(rig.world, rig.bots):
            rig.feed(frame)
            if frame.tick % ticks(1) == 0:  # so that caches and memory stand as they would after the journey
                rig.picture.draw(rig.screen, 1.0, TICK)
        for _ in range(_WARM_UP):
            rig.milliseconds_for(circling(rig.world, rig.bots))
        for _ in range(_MEASURED):
            frames.append(rig.milliseconds_for(circling(rig.world, rig.bots)))
            floats.append(rig.in_view("float"))
            ducklings.append(rig.in_view("duckling"))
            gaps.append(math.dist(*((duck.x, duck.y) for duck in rig.world.frame.ducks)))
    return _spread(frames) | {
        "floats_in_view_median": statistics.median(floats),
        "ducklings_in_view_median": statistics.median(ducklings),
        "ducks_apart_px_median": statistics.median(gaps),
    }


def _spread(frames: list[float]) -> dict[str, float]:
    return {"frame_ms_median": statistics.median(frames), "frame_ms_p99": statistics.quantiles(frames, n=100)[98]}


def _ticks_per_second(level: Level) -> float:
    world, bots, spent = World(level), BotPair(level), 0.0
    for _ in up_to_the_fight(world, bots):
        pass
    for _ in range(_MEASURED):
        commands = circling(world, bots)
        began = time.perf_counter()
        world.step(commands)
        spent += time.perf_counter() - began
    return _MEASURED / spent
