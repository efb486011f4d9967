"""One camera, which glides and zooms to show what its brief asks for."""

import math
from collections import deque
from typing import NamedTuple

from game.content.level import Level
from game.core.command import TICK, Vec, ticks
from game.core.frame import WIDEST_ZOOM
from game.core.maths import clamp
from game.view.camera.framing import Box, Viewfinder, around, box_at, inside_the_room, toward
from game.view.camera.subjects import DUCK_ROOM, Brief
from game.view.camera.tide_hold import TideHold

LEAD_RATE = 2.2  # per second
FOLLOW_RATE = 9.0
REFRAME_RATE = 6.0
FASTEST_REFRAME = 2200  # px/s
HASTE = 2.5  # times as quick, on the way back to a duck that is out of the picture
ZOOM_OUT_RATE, ZOOM_IN_RATE = 5.5, 3.5
ZOOM_CREEP = 0.03  # per second
ZOOM_STEP = 0.05  # a zoom settles only on multiples of this, so that it does not breathe with every stroke
# Play rests only at these, where the picture needs no resizing. Each makes a terrain chunk a whole number of pixels.
ZOOM_STOPS = (1.0, 218 / 256, 180 / 256)
ZOOM_HOLD = ticks(1.2)  # it closes in only once there has been room to for so long
FURTHEST_GLANCE = 1700  # px
POINTING_ROOM = 70  # px more around a duck while its camera turns to something else
WAY_AHEAD = 2.0  # leads
SHAKE_DECAY = 0.86


class ZoomRange(NamedTuple):
    rest: float = 1.0
    widest: float = WIDEST_ZOOM  # for the sake of what is wanted
    at_need: float = WIDEST_ZOOM  # for the sake of what must be shown


class Aim(NamedTuple):
    centre: Vec
    zoom: float


class Camera:
    """It moves a tick at a time. `goal` is where it would come to rest."""

    def __init__(self, level: Level, span: Vec, zooms: ZoomRange, brief: Brief) -> None:
        self.finder, self._zooms, self._level = Viewfinder(span), zooms, level
        self._shake = 0.0
        self.cut_to(brief)

    def cut_to(self, brief: Brief) -> None:
        brief = self._stilled(brief)
        self._velocity, self._lead, self._zoom_speed = (0.0, 0.0), brief.lead, 0.0
        self._tide = TideHold(brief.water)
        must, whole, zoom = self._compose(brief)
        self._needed = deque([zoom], ZOOM_HOLD)
        home = self._led(brief)
        self._reframe = self._reframing(home, must, whole, zoom)
        self.goal = self._now = self._before = Aim(self._goal(home, self._reframe, zoom), zoom)

    def follow(self, brief: Brief) -> None:
        brief = self._stilled(brief)
        self._lead = toward(self._lead, brief.lead, LEAD_RATE * TICK)
        with_the_land = self._tide.follow(brief.water, is_afloat=brief.is_afloat)
        must, whole, needed = self._compose(brief)
        self._needed.append(min(needed, self._needed[-1]) if brief.stays_wide else needed)
        zoom = self._zoomed_toward(self.goal_zoom)
        home = self._led(brief)
        # Subjects come and go at once, so the shift that they cause is eased apart from the following.
        shift = self._reframing(home, must, whole, zoom)
        haste = HASTE if must is brief.must and not self._sees(must.middle) else 1
        share = haste * min(REFRAME_RATE, FASTEST_REFRAME / (math.dist(shift, self._reframe) or 1)) * TICK
        self._reframe = toward(self._reframe, shift, share)
        (x, y), (goal_x, goal_y) = self._now.centre, self._goal(home, self._reframe, zoom)
        across, down = (
            sprung(x, self._velocity[0], goal_x, FOLLOW_RATE),
            sprung(y + with_the_land, self._velocity[1], goal_y, FOLLOW_RATE),
        )
        self._before, self._now = self._now, Aim((across[0], down[0]), zoom)
        self._velocity = across[1], down[1]
        self.goal = Aim(self._goal(home, shift, self.goal_zoom), self.goal_zoom)
        self._shake *= SHAKE_DECAY

    def aim(self, blend: float = 1.0) -> Aim:
        zoom = self._before.zoom + (self._now.zoom - self._before.zoom) * blend
        centre = toward(self._before.centre, self._now.centre, blend)
        return Aim(inside_the_room(centre, self._level, self.finder.span_at(zoom)), zoom)

    @property
    def goal_zoom(self) -> float:
        return min(self._needed)

    @property
    def speed(self) -> float:
        return math.hypot(*self._velocity)

    def shake(self, px: float) -> None:
        self._shake = max(self._shake, px)

    def tremor(self, seconds: float) -> Vec:
        return self._shake * 0.6 * math.sin(seconds * 71), self._shake * math.cos(seconds * 53)

    def _stilled(self, brief: Brief) -> Brief:
        if brief.holds_still and brief.wanted:
            arena = around(brief.wanted)
            if self.finder.zoom_to_fit(arena) >= self._zooms.widest:
                return Brief(arena.middle, (0, 0), arena, [], brief.zoom, water=brief.water)
        return brief

    def _sees(self, spot: Vec) -> bool:
        (x, y), (width, height) = self._now.centre, self.finder.span_at(self._now.zoom)
        return abs(spot[0] - x) < width / 2 and abs(spot[1] - y) < height / 2

    def _led(self, brief: Brief) -> Vec:
        return brief.home[0] + self._lead[0], brief.home[1] + self._lead[1] + self._tide.offset

    def _compose(self, brief: Brief) -> tuple[Box, Box, float]:
        """Return what must be shown, all that should be, and the zoom that this takes."""
        finder, (rest, widest, at_need), must = self.finder, self._zooms, brief.must
        if brief.needs_the_way_ahead:
            (x, y), (across, down) = must.middle, self._lead
            must = around((must, box_at(x + across * WAY_AHEAD, y + down * WAY_AHEAD, DUCK_ROOM)))
        wanted = brief.wanted
        if pointed := brief.pointed:
            roomy = must.grown(POINTING_ROOM)
            fits = finder.zoom_to_fit(around((roomy, pointed))) >= (widest if brief.points_at_opening else rest)
            glances = brief.may_glance and math.dist(pointed.middle, must.middle) < FURTHEST_GLANCE
            if glances and brief.points_at_opening and not finder.can_show(pointed, roomy, widest):
                x, y = pointed.middle
                return (place := box_at(x, y, min(finder.span) / rest / 4)), place, rest
            if fits or glances:
                must, wanted = roomy, [*wanted, pointed]
        zoom = min(rest, max(widest, brief.zoom)) if brief.zoom < 1 else rest
        # What is too far off to show at all is leaned toward, and is not worth a wider picture.
        if showable := [box for box in wanted if finder.can_show(box, must, widest)]:
            zoom = min(zoom, max(widest, _in_steps(finder.zoom_to_fit(around((must, *showable))))))
        zoom = min(zoom, max(at_need, _in_steps(finder.zoom_to_fit(must))))
        if rest == 1 and at_need == WIDEST_ZOOM:
            zoom = max((stop for stop in ZOOM_STOPS if stop < zoom + ZOOM_STEP / 4), default=zoom)
        return must, around((must, *(showable or wanted))), zoom

    def _reframing(self, home: Vec, must: Box, whole: Box, zoom: float) -> Vec:
        """Return the least shift from `home` that shows as much of the whole as can be."""
        x, y = self.finder.holding(must, self.finder.holding(whole, home, zoom), zoom)
        return x - home[0], y - home[1]

    def _goal(self, home: Vec, shift: Vec, zoom: float) -> Vec:
        centre = home[0] + shift[0], home[1] + shift[1]
        return inside_the_room(centre, self._level, self.finder.span_at(zoom))

    def _zoomed_toward(self, goal: float) -> float:
        rate = ZOOM_OUT_RATE if goal < self._now.zoom else ZOOM_IN_RATE
        zoom, self._zoom_speed = sprung(self._now.zoom, self._zoom_speed, goal, rate)
        # A spring never quite arrives, and only a picture exactly at a stop needs no resizing.
        return clamp(goal, zoom - ZOOM_CREEP * TICK, zoom + ZOOM_CREEP * TICK)


def sprung(value: float, speed: float, goal: float, rate: float) -> Vec:
    """Step a critically damped spring, which starts and stops softly and never swings past."""
    speed += ((goal - value) * rate / 2 - speed) * 2 * rate * TICK
    return value + speed * TICK, speed


def _in_steps(zoom: float) -> float:
    """Round a zoom down, unless it is all but on a step."""
    return round(math.floor(zoom / ZOOM_STEP + 0.25) * ZOOM_STEP, 2)
