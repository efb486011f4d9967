"""What is measured on a whole process: how soon it shows something, and its memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import game

_TRIES = 5
_SPLASH = "from game.app.loop import App; app = App(); app.flow.splash(); app.frame(0); print(flush=True)"
_LOAD = """
import time
from game.app.loop import App
app = App(); app.flow.splash(); app.frame(0)
app.context.loader.submit(int).result()  # a level, too, waits its turn behind the work of the splash
began = time.perf_counter()
import pygame
from game.ui.game_view import GameView
from game.sim.registry import open_level
from game.sim.world import World
world = World(open_level("cove")); picture = GameView(world.level, (1920, 1080))
picture.feed(world.frame); picture.renderer.prepare(); picture.draw(pygame.Surface((1920, 1080)), 1, 0)
drawn = time.perf_counter() - began
picture.renderer.finish_loading()
print(drawn, time.perf_counter() - began, flush=True)
from game.gfx.atlas import stop_loading
stop_loading()
"""


def measure_start() -> dict[str, float]:
    drawn, ready = zip(*(map(float, _first_line_of(_LOAD)[0].split()) for _ in range(_TRIES)), strict=True)
    return {
        "splash_s": statistics.median(_first_line_of(_SPLASH)[1] for _ in range(_TRIES)),
        "load_s": statistics.median(drawn),
        "ready_to_play_s": statistics.median(ready),
    }


def peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def environment() -> dict[str, str]:
    """Return the environment for a child process that imports this copy of the game, and needs no display or sound
    card.
    """
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return {**os.environ, **drivers, "PYTHONPATH": str(Path(game.__file__).parent.parent)}


def _first_line_of(program: str) -> tuple[str, float]:
    """Run a program in a fresh Python. Return its first line of output, and the seconds until that came."""
    with tempfile.TemporaryDirectory() as home:
        command, began = [sys.executable, "-c", program], time.perf_counter()
        settings = environment() | {"DUCKIES_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=settings, text=True) as child:
            assert child.stdout
            line, seconds = child.stdout.readline(), time.perf_counter() - began
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return line, seconds
