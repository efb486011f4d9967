"""Chooses the scale at which each pane is painted while its camera zooms."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.core.command import Player
from game.view.camera.follow import ZOOM_STOPS
from game.view.scaled_renderer import ScaledRenderer, chunk_cache_at
from game.view.terrain.plan import Plan
from game.view.terrain.prefetch import CHUNK, Cut
from game.view.terrain.shrunk_chunks import ShrunkChunks

SOFTEST = 0.92  # the least painted pixels to a screen pixel, along a side, on the way from one stop to the next
SHRUNK_AHEAD, SHRUNK_FOR_A_ZOOM = 1, 3  # chunks in one picture, at a stop in use and at one that a pane waits for
BANDS = 8

LayOut = Callable[[ScaledRenderer, Rect], object]


class Pane(NamedTuple):
    """Its rectangles are at the full scale."""

    view: Rect
    ground: Rect  # whose chunks the view needs
    zoom: float


class ZoomStops:
    """A renderer for each zoom at which cameras rest, where the picture is then painted pixel for pixel.

    Only the first loads sprites and paints terrain. The others shrink what it has.
    """

    def __init__(self, plan: Plan, scale: float) -> None:
        self.chunk_cache = source = chunk_cache_at(plan, scale)
        self._shrunk = {stop: ShrunkChunks(source, round(CHUNK * stop)) for stop in ZOOM_STOPS if stop < 1}
        self.renderers = {stop: ScaledRenderer(source, stop, self._shrunk.get(stop)) for stop in ZOOM_STOPS}
        self._in_use: dict[Player, float] = {}
        self._rehearsed: dict[tuple[Player, float], int] = {}  # bands

    def warm_up(self) -> None:
        """Make now what would hold up the first frames, or the first at each stop."""
        self.chunk_cache.warm_up()
        for renderer in self.renderers.values():
            renderer.warm_up()

    def stop_of(self, player: Player, zoom: float) -> float:
        """Return the stop at which to paint a pane. It lags behind the zoom until its terrain is ready."""
        return self._in_use.get(player) or self._in_use.get(player.partner) or _best_stop(zoom)

    def work_ahead(self, panes: dict[Player, Pane], cuts: list[Cut], lay_out: LayOut) -> None:
        """Call after each picture."""
        now = {player: self.stop_of(player, pane.zoom) for player, pane in panes.items()}
        best = {player: _best_stop(pane.zoom) for player, pane in panes.items()}
        ready = {1.0}
        for stop, chunks in self._shrunk.items():
            users = [player for player in panes if stop in (now[player], best[player])]
            most = SHRUNK_FOR_A_ZOOM if any(now[player] != stop for player in users) else SHRUNK_AHEAD
            if chunks.work_ahead([scaled_rect(panes[player].ground, stop) for player in users], most):
                ready.add(stop)
        for player, stop in best.items():
            if stop == now[player]:
                self._rehearsed.pop((player, stop), None)
            elif stop in ready and self._rehearse(player, stop, scaled_rect(panes[player].view, stop), lay_out):
                now[player] = stop
        self._in_use = now
        self.chunk_cache.work_ahead([pane.ground for pane in panes.values()], cuts)

    def _rehearse(self, player: Player, stop: float, view: Rect, lay_out: LayOut) -> bool:
        """Lay out one band of the view, unseen, so that its shadows and sprites are not all made in one picture.

        Return whether that was the last.
        """
        band, rows = self._rehearsed.get((player, stop), 0), view.height // BANDS
        self._rehearsed[player, stop] = band = band % BANDS + 1
        lay_out(self.renderers[stop], Rect(view.x, view.y + (band - 1) * rows, view.width, rows))
        return band == BANDS


def scaled_rect(rect: Rect, factor: float) -> Rect:
    return Rect([round(side * factor) for side in rect])


def _best_stop(zoom: float) -> float:
    return min((stop for stop in ZOOM_STOPS if stop >= zoom * SOFTEST), default=1.0)
