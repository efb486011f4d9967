"""The camera of a scene. The picture slides from the ducks' cameras into it, and back when the scene is over."""

import math

from msgspec.structs import replace

from game.content.level import Level
from game.core.command import TICK, Vec
from game.core.frame import WIDEST_ZOOM, CutsceneView, Frame
from game.core.maths import clamp, smoothstep
from game.view.camera.follow import ZOOM_STOPS, Aim, sprung
from game.view.camera.framing import Box, Viewfinder, around, inside_the_room, toward

SLIDE = 0.7  # s
GLIDE_RATE, ZOOM_RATE = 5.0, 4.5  # per second
FASTEST = 2600  # px/s
CLOSEST_UNASKED = 1.5  # where a cue gives no zoom
FIGURE = (1.7, 3.0, 1.0)  # how far a performer is drawn to each side, above and below its foot, in its radii
SMALLEST_FIGURE = 45  # px of radius
SUBTITLE_ROOM = 30  # px by which the shot sits above the middle
ANSWER_ROOM = 0.36  # of the height, at the bottom, that a question and its answers take


class CutsceneCamera:
    def __init__(self, level: Level, span: Vec) -> None:
        """`span` is the whole picture, in map px at zoom 1."""
        self.finder, self._level = Viewfinder(span), level
        self.goal = self._now = self._before = Aim((0.0, 0.0), 1.0)
        self._speeds = 0.0, 0.0, 0.0
        self._shares = 0.0, 0.0  # on the last two ticks
        self._cuts: int | None = None  # None between scenes

    @property
    def is_in_use(self) -> bool:
        return any(self._shares)

    def follow(self, frame: Frame, *, cut: bool = False) -> None:
        """Call once a tick. With `cut`, there has been no picture to slide from."""
        scene, share = frame.cutscene, self._shares[1]
        if not scene:
            self._before, self._cuts, self._shares = self._now, None, (share, clamp(share - TICK / SLIDE))
            return
        self.goal = self._goal(scene, frame.water, is_asking=bool(frame.talk and frame.talk.choices))
        is_unseen = cut or scene.fade == 1
        self._shares = (1.0, 1.0) if is_unseen else (share, clamp(share + TICK / SLIDE))
        if is_unseen or not share or self._cuts not in (None, scene.cuts):
            self._now = self._before = self.goal
            self._speeds = 0.0, 0.0, 0.0
        else:
            self._glide()
        self._cuts = scene.cuts

    def share(self, blend: float) -> float:
        """0 is the ducks' cameras, and 1 is this one."""
        before, now = self._shares
        return smoothstep(before + (now - before) * blend)

    def aim(self, blend: float = 1.0) -> Aim:
        zoom = self._before.zoom + (self._now.zoom - self._before.zoom) * blend
        centre = toward(self._before.centre, self._now.centre, blend)
        return Aim(inside_the_room(centre, self._level, self.finder.span_at(zoom)), zoom)

    def next_goal(self, scene: CutsceneView, water: float) -> Aim:
        """Return about where the scene's next shot will look."""
        return self._goal(replace(scene, shot=scene.next_shot, pan=(0.0, 0.0), zoom=scene.next_zoom), water)

    def _glide(self) -> None:
        (x, y), zoom = self._now
        lead = FASTEST * 2 / GLIDE_RATE  # a spring that is pulled from no further than this keeps to that speed
        pull = toward((x, y), self.goal.centre, min(1.0, lead / (math.dist((x, y), self.goal.centre) or 1)))
        x, across = sprung(x, self._speeds[0], pull[0], GLIDE_RATE)
        y, down = sprung(y, self._speeds[1], pull[1], GLIDE_RATE)
        zoom, closing = sprung(zoom, self._speeds[2], self.goal.zoom, ZOOM_RATE)
        zoom = self.goal.zoom if abs(zoom - self.goal.zoom) < 0.001 else zoom
        self._before, self._now, self._speeds = self._now, Aim((x, y), zoom), (across, down, closing)

    def _goal(self, scene: CutsceneView, water: float, *, is_asking: bool = False) -> Aim:
        if not scene.shot:
            return self.goal
        boxes = []
        for it in scene.shot:
            side, up, down = (max(it.radius, SMALLEST_FIGURE) * share for share in FIGURE)
            foot = it.y - it.z + water
            boxes.append(Box(it.x - side, foot - up, it.x + side, foot + down))
        box = around(boxes)
        zoom = max(WIDEST_ZOOM, min(scene.zoom or CLOSEST_UNASKED, self.finder.zoom_to_fit(box)))
        if zoom < 1:  # only at a stop is a wide picture painted pixel for pixel
            zoom = min(ZOOM_STOPS, key=lambda stop: abs(stop - zoom + 0.04))
        centre = box.middle[0] + scene.pan[0], box.middle[1] + scene.pan[1] + SUBTITLE_ROOM
        if is_asking:
            centre = centre[0], max(centre[1], box.bottom - self.finder.span_at(zoom)[1] * (0.5 - ANSWER_ROOM))
        return Aim(inside_the_room(centre, self._level, self.finder.span_at(zoom)), zoom)
