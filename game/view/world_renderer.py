"""The world as its cameras see it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame

from game.content.level import Level
from game.core.command import TICK, Player, Vec
from game.core.frame import WIDEST_ZOOM, Frame, ThingView
from game.gfx.atlas import SheetLoader
from game.gfx.cache import cached, cached_briefly, next_frame
from game.gfx.overlay_list import OverlayList
from game.gfx.pixels import SCALE_STEPS, Size, clear, ease, is_upright, mix, painted, ramp, rgb, scale_for
from game.view.artwork.own_sprites import show_own_sprites
from game.view.camera.rig import WIDEST_FILM_ZOOM, RigSetup
from game.view.camera.split_screen import Framing, Lens, panes
from game.view.frame_blend import FrameBlend
from game.view.layers import SceneLayers
from game.view.preload import clothes_for, sheets_for
from game.view.scaled_renderer import ScaledRenderer, Viewport
from game.view.terrain.plan import Plan, plan_of
from game.view.terrain.prefetch import Cut
from game.view.terrain.tide import from_the_water
from game.view.view_options import SplitLayout, ViewOptions
from game.view.view_state import ViewState
from game.view.zoom_stops import Pane, ZoomStops, scaled_rect

DIVIDER = 5  # map px either side of the middle
SOFTEST = 0.85  # the least painted pixels to a screen pixel, along a side, before a sharper renderer is wanted
STACKED_ZOOM = 0.75  # of halves stacked in a wide window, which would show too little above and below a duck
ZOOM_ROOM = 1.45  # how much larger than the picture a view is, at most, in an ordinary zoom
STACKED_WIDEST = 0.8  # of that, as their ducks are small already
GUESS_ROOM = 80  # px more across a view that is coming, as its place is a guess
PLAIN = ViewOptions()


class Shot(NamedTuple):
    moment: FrameBlend
    view: pygame.Rect  # in the scaled renderer's tub pixels
    scaled: ScaledRenderer


class WorldRenderer:
    """Feed it every tick and draw it at any rate. The same Frames always give the same picture."""

    def __init__(
        self,
        level: Level,
        size: Size,
        framing: Framing = Framing.SPLIT,
        closest: float = 1.0,
        viewing: ViewOptions = PLAIN,
    ) -> None:
        """`closest` is the greatest zoom at which the picture is still sharp."""
        show_own_sprites(level.tables.own)
        self.lens, self.viewing = Lens(), viewing
        self.marks_ducks = True  # with their players' rings and pointers
        self._level, self._framing, self._closest = level, framing, closest
        self._view_state: ViewState | None = None
        self._plan: Plan | None = None
        self._stops: dict[float, ZoomStops] = {}  # by their full scale
        self._canvas = pygame.Surface((0, 0))
        self._corners: dict[Player, Vec] = {}  # where the map's origin is on the screen, for each pane
        self._scales: dict[Player, float] = {}  # screen px per map px, in each pane
        self._water = 0.0
        self._loader: SheetLoader | None = None
        self.resize(size)

    def resize(self, size: Size) -> None:
        halves = self.viewing.halves if self._framing is Framing.SPLIT else SplitLayout.SIDE_BY_SIDE
        self.has_strips = halves is SplitLayout.STACKED and not is_upright(size)
        self._size, self._panes = size, panes(self._framing, size, stacked=self.has_strips)
        self._showing = self._panes  # or one pane, while they are merged
        self._merge_share = 0.0
        scale = _in_steps(scale_for(size) * STACKED_ZOOM) if self.has_strips else scale_for(size)
        self.scale = self._scaled_scale = self._unzoomed = scale  # screen px per map px, before the cameras zoom
        if self._view_state:
            self._view_state.set_up_cameras(self._rig_setup())
            self._aim(self._view_state, 1.0)

    def view_as(self, viewing: ViewOptions) -> None:
        self.viewing = viewing
        self.resize(self._size)

    def feed(self, frame: Frame) -> None:
        frame, self._water = from_the_water(frame), frame.water
        if self._view_state and frame.tick >= self._view_state.frame.tick:
            if self._loader and frame.belongings.outfits != self._view_state.frame.belongings.outfits:
                self._zoom_stops(frame).chunk_cache.atlas.load_soon(clothes_for(frame))
            self._view_state.feed(frame)
        else:
            self._view_state = ViewState(self._level, frame, self._rig_setup())
            self._aim(self._view_state, 1.0)

    def prepare(self) -> None:
        """Paint what the first picture needs, and start loading the rest. Call it after the first `feed`."""
        if not self._view_state:
            return
        stops = self._zoom_stops(self._view_state.frame)
        self._load_ahead(stops, self._view_state.frame)
        self.draw(pygame.Surface(self._size, 0, 32), 1.0)

    def finish_loading(self) -> None:
        """After `prepare`, make all that the first seconds of play may need, and wait for the level's sprites."""
        for stops in self._stops.values():
            stops.warm_up()
        width, height = (round(side * ZOOM_ROOM) for side in self._size)
        self._canvas = pygame.Surface((width, height), 0, 32)
        if self._loader:
            self._loader.finish()

    def _load_ahead(self, stops: ZoomStops, frame: Frame) -> None:
        self._loader = stops.chunk_cache.atlas.load_soon([*clothes_for(frame), *sheets_for(self._level)])

    @property
    def watchers(self) -> list[Player]:
        """Whose HUD there is room for. A shared picture has that of whoever is talking or fishing."""
        if self._framing is Framing.SHARED and self._view_state:
            frame = self._view_state.frame
            busy = [frame.talk.player] if frame.talk else [duck.player for duck in frame.ducks if duck.fishing]
            return busy[:1] or [Player.DUSTIN]
        return list(self._panes)

    @property
    def is_merged(self) -> bool:
        """Both halves are one view, and `half` is the whole of it for either player."""
        return self._merge_share == 1

    @property
    def is_merging(self) -> bool:
        """The halves are sliding together or apart."""
        return 0 < self._merge_share < 1

    @property
    def nearby(self) -> list[ThingView]:
        """The things in or near view, with their heights counted from the water."""
        return self._view_state.nearby if self._view_state else []

    def half(self, player: Player) -> pygame.Rect:
        return self._showing[self._pane_of(player)].copy()

    def own_half(self, player: Player) -> pygame.Rect:
        """The same, but as if the halves never merged."""
        return (self._panes.get(player) or self._panes[player.partner]).copy()

    def scale_in(self, player: Player) -> float:
        """Screen px per map px in `player`'s half of the latest picture."""
        return self._scales.get(self._pane_of(player), self.scale)

    def to_screen(self, player: Player, x: float, y: float, z: float) -> Vec:
        """Where a point was in `player`'s half of the latest picture."""
        left, top = self._corners.get(self._pane_of(player), (0, 0))
        scale = self.scale_in(player)
        return left + x * scale, top + (y - z + self._water) * scale

    def to_map(self, pixel: Vec) -> tuple[Player, Vec]:
        """Whose half a pixel is in, and the place on the water that it showed. One outside has the nearest half."""
        inside = pygame.Rect(pixel, (1, 1)).clamp((0, 0), self._size)
        player = max(self._showing, key=lambda player: self._showing[player].contains(inside))
        left, top = self._corners.get(player, (0, 0))
        scale = self.scale_in(player)
        return player, ((pixel[0] - left) / scale, (pixel[1] - top) / scale)

    def draw(self, surface: pygame.Surface, blend: float, hud: Callable[[OverlayList], None] | None = None) -> None:
        """`hud` is called once the cameras are aimed, and what it draws goes over the picture."""
        if not (view_state := self._view_state):
            return
        next_frame(self._scaled_scale)
        view_state.marks_ducks = self.marks_ducks
        shots, overlay = self._aim(view_state, blend), OverlayList(self._size)
        if len(shots) > 1:
            divider = _divider(self._size, self._unzoomed, self.has_strips or is_upright(self._size))
            divider.set_alpha(round(255 * (1 - self._merge_share**3)))
            overlay.blit(divider, divider.get_rect(center=surface.get_rect().center).topleft)
        if view_state.fade:
            darkness = _darkness(self._size[0], round(255 * view_state.fade))
            for top in range(0, self._size[1], darkness.height):
                overlay.blit(darkness, (0, top))
        if hud:
            hud(overlay)
        for moment, scaled in dict.fromkeys((shot.moment, shot.scaled) for shot in shots.values()):
            views = {player: it.view for player, it in shots.items() if it.moment is moment and it.scaled is scaled}
            layers = scaled.lay_out(view_state, moment, list(views.values()), self.viewing)
            if self.is_merged:
                for figure in layers.scene.figures:
                    figure.only_for = None
            self._paint(surface, scaled, layers, views, overlay)
        self._work_ahead(view_state, shots)

    def _work_ahead(self, view_state: ViewState, shots: dict[Player, Shot]) -> None:
        scale, panes = self._scaled_scale, {}
        for player, (moment, view, scaled) in shots.items():
            seen, ground = (scaled_rect(rect, scale / scaled.scale) for rect in (view, scaled.reach(view, moment)))
            panes[player] = Pane(seen, ground, self._zoom_in(player))
        ground, moment = next(iter(panes.values())).ground, next(iter(shots.values())).moment
        stops = self._zoom_stops(view_state.frame)
        cuts = [Cut(ground.move_to(center=(it.x * scale, it.y * scale)), ticks) for it, ticks in view_state.arrivals()]
        for (x, y), (width, height), ticks in view_state.rig.coming_views():
            view = pygame.Rect(0, 0, width * scale, height * scale).move_to(center=(x * scale, y * scale))
            cuts.append(Cut(stops.renderers[1].reach(view, moment).inflate(GUESS_ROOM, GUESS_ROOM), ticks))
        stops.work_ahead(panes, cuts, lambda scaled, view: scaled.lay_out(view_state, moment, [view], self.viewing))

    def _paint(
        self,
        surface: pygame.Surface,
        scaled: ScaledRenderer,
        layers: SceneLayers,
        views: dict[Player, pygame.Rect],
        overlay: OverlayList,
    ) -> None:
        panes = {player: self._showing[player] for player in views}
        is_twin = views.get(Player.DUSTIN) == views.get(Player.DARLENE)  # as on the boat, in stacked halves
        is_twin = is_twin and not any(figure.only_for for figure in layers.scene.figures)
        if not is_twin and all(views[player].size == pane.size for player, pane in panes.items()):
            viewports = [
                Viewport(surface.subsurface(pane), view, player, overlay.moved(view.x - pane.x, view.y - pane.y))
                for (player, view), pane in zip(views.items(), panes.values(), strict=True)
            ]
            scaled.paint(layers, viewports)
            return
        for player, pane in panes.items():
            window, view = surface.subsurface(pane), views[player]
            canvas = self._canvas_for(view.size, surface)
            if not (is_twin and player is Player.DARLENE):
                scaled.paint(layers, [Viewport(canvas, view, player)])
            if view.size == pane.size:
                window.blit(canvas)
            elif self.viewing.render_scale < 100 or (self.scale == self._scaled_scale and self._zoom_in(player) <= 1):
                # Only a film's zoom and a scene's close-up are smoothed. In play that would take half a frame, and blur
                # it between two stops.
                pygame.transform.scale(canvas, pane.size, window)
            else:
                pygame.transform.smoothscale(canvas, pane.size, window)
            window.fblits(overlay.moved(-pane.x, -pane.y))

    def _canvas_for(self, size: Size, like: pygame.Surface) -> pygame.Surface:
        """Return a part of one surface that only grows, as a zoom asks for a new size in every picture."""
        canvas = self._canvas
        if canvas.width < size[0] or canvas.height < size[1] or canvas.get_masks() != like.get_masks():
            width, height = (max(had, side + -side % 128) for had, side in zip(canvas.size, size, strict=True))
            self._canvas = pygame.Surface((width, height), 0, like)
        return self._canvas.subsurface((0, 0), size)

    def _aim(self, view_state: ViewState, blend: float) -> dict[Player, Shot]:
        moments, lens, seconds = view_state.moments(blend), self.lens, (view_state.frame.tick + blend) * TICK
        rig, whole, unzoomed = view_state.rig, pygame.Rect((0, 0), self._size), self._unzoomed
        self._merge_share = rig.merge_share(blend)
        self._showing = {Player.DUSTIN: whole} if self.is_merged else self._panes
        offsets = {
            player: ((pane.centerx - whole.centerx) / unzoomed, (pane.centery - whole.centery) / unzoomed)
            for player, pane in self._showing.items()
        }
        aims = rig.aims(blend, offsets, lens.zoom)
        zoom = aims[Player.DUSTIN].zoom if self._framing is Framing.SHARED and not lens.at else lens.zoom
        self.scale = unzoomed * max(WIDEST_FILM_ZOOM, zoom)
        self._scaled_scale = self._scaled_scale_for(self.scale)
        stops, shots = self._zoom_stops(view_state.frame), {}
        for player, pane in self._showing.items():
            duck = moments[player].duck(player)
            tremor = rig.cameras[player].tremor(seconds) if self.viewing.shake else (0.0, 0.0)
            (x, y), (across, down) = lens.at or aims[player].centre, lens.pan
            shown = self.scale if lens.at else unzoomed * max(WIDEST_FILM_ZOOM, aims[player].zoom)
            self._scales[player] = shown
            scaled = stops.renderers[stops.stop_of(player, self._zoom_in(player))]
            scale = scaled.scale
            x, y = x + across + tremor[0], y + down + tremor[1]
            if duck.riding and duck.focus:
                duck = moments[player].duck(Player.DUSTIN)
            # Rounding the duck and its distance from the middle keeps the duck from trembling.
            if not (lens.at or view_state.frame.cutscene):
                x = (round(duck.x * scale) - round((duck.x - x) * scale)) / scale
                y = (round(duck.y * scale) - round((duck.y - y) * scale)) / scale
            view = pygame.Rect(0, 0, *(_zoomed(side, scale / shown) for side in pane.size))
            view.center = round(x * scale), round(y * scale)
            self._corners[player] = (
                pane.centerx - view.centerx * shown / scale,
                pane.centery - view.centery * shown / scale,
            )
            shots[player] = Shot(moments[player], view, scaled)
        if lens != Lens():
            views = [(view, scaled.scale) for _, view, scaled in shots.values()]
            view_state.watch([(v.x / scale, v.y / scale, v.right / scale, v.bottom / scale) for v, scale in views])
        return shots

    def _scaled_scale_for(self, wanted: float) -> float:
        """A zoom resizes the picture, and only takes another renderer when the scale has halved."""
        if self.viewing.render_scale < 100:
            return _in_steps(wanted * self.viewing.render_scale / 100)
        scale = self._unzoomed * self._closest
        while scale / 2 >= wanted * SOFTEST:
            scale /= 2
        return scale

    def _zoom_stops(self, frame: Frame) -> ZoomStops:
        scale = self._scaled_scale
        if scale not in self._stops:
            self._plan = self._plan or plan_of(self._level)
            self._stops = {near: stops for near, stops in self._stops.items() if near in (scale / 2, scale * 2)}
            self._stops[scale] = ZoomStops(self._plan, scale)
            if self._loader:  # the window or the options have changed
                self._load_ahead(self._stops[scale], frame)
        return self._stops[scale]

    def _zoom_in(self, player: Player) -> float:
        """The zoom of a pane's own camera, over and above a film's."""
        return self.scale_in(player) / self.scale

    def _pane_of(self, player: Player) -> Player:
        return player if player in self._showing else player.partner

    def _rig_setup(self) -> RigSetup:
        half, halves = self.own_half(Player.DUSTIN), self.viewing.halves
        is_shared = self._framing is Framing.SHARED
        can_merge = self._framing is Framing.SPLIT and halves is not SplitLayout.STACKED
        whole = self._size[0] / self._unzoomed, self._size[1] / self._unzoomed
        return RigSetup(
            (half.width / self._unzoomed, half.height / self._unzoomed),
            whole,
            whole if can_merge or is_shared else None,
            when_close=halves is SplitLayout.MELTING,
            always_one=is_shared,
            closest=self._closest,
            widest=STACKED_WIDEST if self.has_strips else WIDEST_ZOOM,
        )


def _zoomed(side: int, factor: float) -> int:
    """A view grows by the same on both sides, or its middle would tremble by half a pixel during a zoom."""
    return max(1, side + 2 * round(side * (factor - 1) / 2))


def _in_steps(scale: float) -> float:
    return max(6, round(scale * SCALE_STEPS)) / SCALE_STEPS


@cached_briefly
def _darkness(width: int, alpha: int) -> pygame.Surface:
    """One band of a fade."""
    darkness = clear((width, 32))
    darkness.fill((16, 33, 63, alpha))
    return darkness


@cached
def _divider(size: Size, scale: float, is_level: bool) -> pygame.Surface:
    """A white rod with a soft shadow on both sides."""
    x = np.linspace(-20, 20, 2 * round(20 * scale), dtype=np.float32)[None]
    rod = ramp(np.abs(x), DIVIDER + 0.6, DIVIDER - 0.4)
    colour = mix(rgb("#123a6c"), mix(rgb("white"), rgb("#cfdcf0"), ease(x, -1, DIVIDER + 1)), rod)
    row = painted(colour, np.maximum(rod, ease(np.abs(x), 20, 0) * 0.3))
    upright = pygame.transform.scale(row, (row.width, size[not is_level]))
    return pygame.transform.rotate(upright, -90) if is_level else upright
