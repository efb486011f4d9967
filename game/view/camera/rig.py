"""All the cameras of one picture: one for each duck, and one for both that the halves slide into."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.content.level import Level
from game.core.command import Player, Vec
from game.core.frame import WIDEST_ZOOM, Frame, ThingView
from game.view.camera.cutscene import CutsceneCamera
from game.view.camera.follow import Aim, Camera, ZoomRange
from game.view.camera.framing import Viewfinder, inside_the_room, toward
from game.view.camera.split_merge import SplitMerge
from game.view.camera.subjects import Brief, brief_for, together

CUT_DISTANCE = 420  # px: a camera glides to a duck that was placed nearer than this
WIDEST_FILM_ZOOM = 0.2
LONG_GLIDE = 250  # px: further than a camera trails a swimming duck
ARRIVES_IN = 20  # ticks, until a camera that has set off shows nearly all that it will
MAY_MERGE_IN = 60  # ticks


class ComingView(NamedTuple):
    centre: Vec
    span: Vec
    ticks: int  # until it may show


class RigSetup(NamedTuple):
    """Sizes are map px at zoom 1."""

    half: Vec
    picture: Vec  # all of it, which a scene fills
    whole: Vec | None = None  # None if the halves never merge
    when_close: bool = False  # they merge whenever the ducks are close
    always_one: bool = False  # there is only the shared camera, which backs away as far as it takes
    closest: float = 1.0  # a film's greatest zoom. Above 1, the cameras leave zooming to the film
    widest: float = WIDEST_ZOOM

    @property
    def zooms(self) -> ZoomRange:
        widest = self.closest if self.closest > 1 else self.widest
        return ZoomRange(self.closest, widest, WIDEST_FILM_ZOOM if self.always_one else widest)


class CameraRig:
    def __init__(self, level: Level, setup: RigSetup, frame: Frame, nearby: list[ThingView]) -> None:
        self._level, self._setup, self._frame = level, setup, frame
        briefs = self._briefs(nearby)
        self.cameras = {player: Camera(level, setup.half, setup.zooms, briefs[player]) for player in Player}
        self._merge = SplitMerge(when_close=setup.when_close)
        self._shared: Camera | None = None  # only while it is in use
        self._follow_both(briefs, cut=True)
        self._cutscene = CutsceneCamera(level, setup.picture)
        self._cutscene.follow(frame, cut=True)

    def feed(self, frame: Frame, nearby: list[ThingView]) -> bool:
        """Move every camera by one tick. Return whether any of them may have cut."""
        before, self._frame = self._frame, frame
        briefs, cuts = self._briefs(nearby), []
        for was, duck in zip(before.ducks, frame.ducks, strict=True):
            camera = self.cameras[duck.player]
            cuts.append(math.hypot(duck.x - was.x, duck.y - was.y) > CUT_DISTANCE)
            (camera.cut_to if cuts[-1] else camera.follow)(briefs[duck.player])
        was_apart = self._shared is None
        self._follow_both(briefs, cut=any(cuts) if self._setup.always_one else all(cuts))
        self._cutscene.follow(frame)
        return self._cutscene.is_in_use or any(cuts) or was_apart != (self._shared is None)

    def merge_share(self, blend: float) -> float:
        """0 is two halves and 1 is one view."""
        return max(self._merge.share(blend), self._cutscene.share(blend))

    def aims(self, blend: float, offsets: Mapping[Player, Vec], film_zoom: float = 1.0) -> dict[Player, Aim]:
        """Return where each pane looks. `offsets` are from the picture's middle to each pane's, in px at zoom 1.

        A film's zoom holds unless the camera needs a wider one.
        """
        share = 1.0 if self._setup.always_one else self._merge.share(blend)
        aims = {}
        for player, (across, down) in offsets.items():
            centre, zoom = self.cameras[player].aim(blend)
            zoom = min(zoom, film_zoom)
            if self._shared and share:
                middle, wide = self._shared.aim(blend)
                wide = min(wide, film_zoom)
                x, y = inside_the_room(middle, self._level, self._shared.finder.span_at(wide))
                centre = toward(centre, (x + across / wide, y + down / wide), share)
                zoom = wide if share == 1 else zoom + (wide - zoom) * share
            if staged := self._cutscene.share(blend):
                (x, y), close = self._cutscene.aim(blend)
                close *= film_zoom
                centre = toward(centre, (x + across / close, y + down / close), staged)
                zoom = close if staged == 1 else zoom + (close - zoom) * staged
            aims[player] = Aim(centre, zoom)
        return aims

    def views(self) -> list[tuple[Vec, Vec]]:
        """Return the centre and the span of all that may be on the screen."""
        cameras: list[Camera | CutsceneCamera] = [*self.cameras.values(), *filter(None, [self._shared])]
        cameras += [self._cutscene] * self._cutscene.is_in_use
        return [((aim := camera.aim()).centre, camera.finder.span_at(aim.zoom)) for camera in cameras]

    def coming_views(self) -> list[ComingView]:
        """Return each view that the picture is gliding, zooming out or merging into, or that a scene will turn to."""
        share, frame, staged = self._merge.share(1.0), self._frame, self._cutscene
        in_use = [self._shared] if self._shared and share == 1 else [*self.cameras.values(), self._shared]
        cameras = list(filter(None, in_use))
        if not (scene := frame.cutscene):
            return self._if_merged() + [
                _coming(camera.goal, camera.finder, ARRIVES_IN)
                for camera in cameras
                if _is_under_way(camera) or staged.is_in_use or (camera is self._shared and 0 < share < 1)
            ]
        wait = max(ARRIVES_IN, (frame.talk.until - frame.tick) // 2 if frame.talk else 0)
        views = [_coming(staged.goal, staged.finder, ARRIVES_IN)]
        if scene.next_shot:
            return [*views, _coming(staged.next_goal(scene, frame.water), staged.finder, wait)]
        return views + [_coming(camera.goal, camera.finder, wait) for camera in cameras]

    @property
    def fastest(self) -> float:
        """The speed of the quickest camera, in px/s."""
        return max(camera.speed for camera in self.cameras.values())

    def _if_merged(self) -> list[ComingView]:
        """Return the widest view of both ducks, if they fit in it: a zone or a fight may ask for it at any time."""
        if not (whole := self._setup.whole):
            return []
        first, second = (camera.aim().centre for camera in self.cameras.values())
        aim = Aim(toward(first, second, 0.5), self._setup.widest)
        return [_coming(aim, Viewfinder(whole), MAY_MERGE_IN)] * (math.dist(first, second) < whole[0] / 2)

    def _briefs(self, nearby: list[ThingView]) -> dict[Player, Brief]:
        return {duck.player: brief_for(duck, self._frame, self._level, nearby) for duck in self._frame.ducks}

    def _follow_both(self, briefs: dict[Player, Brief], *, cut: bool) -> None:
        setup = self._setup
        if not setup.whole:
            return
        brief = together(list(briefs.values()))
        if not setup.always_one:
            self._merge.follow(self._frame, brief.must, Viewfinder(setup.whole), cut=cut)
        if self._merge.is_apart and not setup.always_one:
            self._shared = None
        elif self._shared and not cut:
            self._shared.follow(brief)
        else:
            self._shared = Camera(self._level, setup.whole, setup.zooms, brief)


def _is_under_way(camera: Camera) -> bool:
    centre, zoom = camera.aim()
    return camera.goal.zoom < zoom or math.dist(camera.goal.centre, centre) > LONG_GLIDE


def _coming(aim: Aim, finder: Viewfinder, ticks: int) -> ComingView:
    return ComingView(aim.centre, finder.span_at(aim.zoom), ticks)
