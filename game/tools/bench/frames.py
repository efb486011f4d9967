"""What a frame costs: one tick, both halves, the HUD and the sound, until the picture is handed to the display."""

import math
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.app.pacer import Pacer
from game.app.presenters import PlainPresenter, gpu_picture_size
from game.audio.sound import Sound
from game.bots.pair import BotPair
from game.content.level import Level
from game.content.maps.loading import chapters
from game.core.command import TICK, Command, Player, ticks
from game.core.frame import WIDEST_ZOOM, CameraRequest, Frame
from game.core.memory import freeze_loaded_objects, release_memory
from game.gfx.atlas import stop_loading
from game.gfx.cache import clear_cache
from game.gfx.loader_throttle import a_frame_of_play, made_on_the_spot
from game.gfx.pixels import Size
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bench import Run
from game.tools.bench.fight import circling, up_to_the_fight
from game.tools.bench.large_map import stacked
from game.tools.bench.processes import peak_megabytes
from game.tools.offscreen import offscreen
from game.ui.game_view import GameView

_WARM_UP, _MEASURED, _ZOOMED_OUT = ticks(3), ticks(30), ticks(8)
_PRESENTED = 30  # frames
_HITCH = 33  # ms
_WIDEST = CameraRequest(zoom=WIDEST_ZOOM)


class _Rig:
    """The game's loop with no menus. It paints at the size that a window of `window` px would be given."""

    def __init__(self, level: Level, window: Size, sound: Sound) -> None:
        self.screen, self._sound = pygame.Surface(gpu_picture_size(window), 0, 32), sound
        self.world, self.bots, self.picture = World(level), BotPair(level), GameView(level, self.screen.size)
        self.is_zoomed_out = False
        self.picture.feed(self.world.frame)
        self.picture.prepare()
        freeze_loaded_objects()

    def milliseconds_for(self, commands: tuple[Command, Command]) -> float:
        began = time.perf_counter()
        with a_frame_of_play():
            self.feed(self.world.step(commands))
            self.picture.draw(self.screen, 0.5, TICK)
        return (time.perf_counter() - began) * 1000

    def feed(self, frame: Frame) -> None:
        if self.is_zoomed_out:  # as a camera zone would ask
            frame = replace(frame, ducks=tuple(replace(duck, camera=_WIDEST) for duck in frame.ducks))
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
def _rig(level: Level, window: Size) -> Iterator[_Rig]:
    with offscreen((1, 1)), closing(Sound()) as sound:
        try:
            yield _Rig(level, window, sound)
        finally:
            stop_loading()


def measure_fight(run: Run) -> dict[str, float | None]:
    figures = _the_fight(open_level("cove"), run.window)
    return {**figures, "peak_mb": peak_megabytes(), "plain_window_ms": _enlarging(run.window)}


def measure_play(run: Run) -> dict[str, float | None]:
    cove, figures = open_level("cove"), measure_fight(run)
    with tempfile.TemporaryDirectory() as folder:
        large = _the_fight(open_level(str(stacked(cove.path, 10, Path(folder)))), run.window)
    return {
        **figures,
        "sim_ticks_per_s": _ticks_per_second(cove),
        "tenfold_map_frame_ratio": large["frame_ms_median"] / (figures["frame_ms_median"] or math.nan),
    }


def measure_chapters(run: Run) -> dict[str, float | None]:
    """Time every frame of a bot run of each chapter, one after another as in the game."""
    figures: dict[str, float | None] = {}
    for name in chapters():
        clear_cache()
        release_memory()
        figures |= {f"{name}_{figure}": value for figure, value in measure_bot_run(name, run).items()}
    return figures


def measure_bot_run(name: str, run: Run) -> dict[str, float | None]:
    frames: list[float] = []
    with _rig(open_level(name), run.window) as rig:
        made_on_the_spot.clear()
        pacer = Pacer()
        while not frames or (not rig.world.frame.complete and len(frames) < ticks(run.seconds)):
            frames.append(rig.milliseconds_for(rig.bots.commands(rig.world.frame)))
            if run.is_paced:
                pacer.next_frame(1 / TICK)
    return {
        **_spread(frames),
        "frame_ms_worst": max(frames),
        "worst_at_s": frames.index(max(frames)) * TICK,
        "frames_over_33_ms": sum(frame > _HITCH for frame in frames),
        "sheets_on_the_spot": made_on_the_spot["sheets"],
        "chunks_on_the_spot": made_on_the_spot["chunks"],
        "peak_mb": peak_megabytes(),
    }


def _the_fight(level: Level, window: Size) -> dict[str, float]:
    frames, floats, ducklings, gaps, zooms = [], [], [], [], []
    with _rig(level, window) as rig:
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
            zooms.append(rig.picture.renderer.scale_in(Player.DUSTIN) / rig.picture.renderer.scale)
        rig.is_zoomed_out = True
        wide = [rig.milliseconds_for(circling(rig.world, rig.bots)) for _ in range(_WARM_UP + _ZOOMED_OUT)]
    return _spread(frames) | {
        "zoomed_out_frame_ms_median": statistics.median(wide[_WARM_UP:]),
        "zoom_median": statistics.median(zooms),
        "floats_in_view_median": statistics.median(floats),
        "ducklings_in_view_median": statistics.median(ducklings),
        "ducks_apart_px_median": statistics.median(gaps),
    }


def _enlarging(size: Size) -> float:
    """Return the milliseconds that a window with no GPU adds to a frame, up to the flip of a dummy display."""
    with offscreen((1, 1)):
        window, times = pygame.Window(size=size), []
        presenter = PlainPresenter(window)
        picture = presenter.surface(presenter.picture_size())
        for _ in range(_PRESENTED):
            began = time.perf_counter()
            presenter.present(picture)
            times.append(time.perf_counter() - began)
        window.destroy()
    return statistics.median(times) * 1000


def _spread(frames: list[float]) -> dict[str, float]:
    return {"frame_ms_median": statistics.median(frames), "frame_ms_p99": sorted(frames)[len(frames) * 99 // 100]}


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
