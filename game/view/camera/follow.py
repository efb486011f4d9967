"""Where each half looks."""

import math

from game.content.level import Level
from game.core.command import TICK, Player, Vec
from game.core.frame import DuckView, Frame, ThingView
from game.core.maths import clamp
from game.core.moves import MoveState

NORTH_VIEW = 400  # px that may show beyond the map's north edge, where the rim and the wall are
SOUTH_VIEW = 310  # enough to keep a duck at that edge above the subtitles
EDGE_VIEW = 130  # and beyond the others
GLANCE = 90  # px that the camera looks up at the rim, when the duck is near it
LOOK_AHEAD = (0.5, 0.3)  # seconds of travel; more across, because a half is narrow
LONGEST_LEAD = 175
LEAD_RATE = 2.2  # per second
FOLLOW_RATE = 9.0
ELBOW_ROOM = (150, 400)  # px kept between a duck and the edge of its half, which the HUD shares
STRIP_ROOM = (900, 170)  # the same in a half that is a wide strip, where the HUD keeps to the sides
STRIP = 2.4  # times as wide as it is tall
CREW_ROOM = 270  # px kept above a boat's crew, for their heads and the course bar
HEAD_HEIGHT = 30
SHAKE_DECAY = 0.86
FIGHT_RANGE = 1500
TALK_RANGE = 700
CLOSE_SPAN = (440.0, 900.0)  # of the two cameras that a shared picture is aimed by: it keeps each near its duck
SHARED_ROOM = (820, 680)  # px that a shared picture shows beyond the stretch between them


class Camera:
    """Follows one duck, a tick at a time."""

    def __init__(self, player: Player, level: Level, span: Vec) -> None:
        self.player = player
        self.span = span  # the size of its half, in map px
        self._level = level
        self._now = self._before = (0.0, 0.0)
        self._velocity = self._lead = (0.0, 0.0)
        self._shake = 0.0

    def cut_to(self, frame: Frame, subjects: list[ThingView]) -> None:
        self._velocity = self._lead = (0.0, 0.0)
        self._now = self._before = self._wanted(frame, subjects)

    def follow(self, frame: Frame, subjects: list[ThingView]) -> None:
        """Move one tick toward the duck and whoever of `subjects` it has to do with."""
        duck = frame.duck(self.player)
        ahead = (duck.vx * LOOK_AHEAD[0], duck.vy * LOOK_AHEAD[1])
        if duck.stream:
            ahead = ((duck.stream.x - duck.x) * 0.35, (duck.stream.y - duck.y) * 0.25)
        self._lead = _toward(self._lead, _within(ahead, (0, 0), (LONGEST_LEAD, LONGEST_LEAD)), LEAD_RATE * TICK)
        wanted = self._wanted(frame, subjects)
        # A critically damped spring: it starts and stops softly and never swings past.
        pull = ((wanted[0] - self._now[0]) * FOLLOW_RATE / 2, (wanted[1] - self._now[1]) * FOLLOW_RATE / 2)
        self._velocity = _toward(self._velocity, pull, 2 * FOLLOW_RATE * TICK)
        self._before = self._now
        self._now = (self._now[0] + self._velocity[0] * TICK, self._now[1] + self._velocity[1] * TICK)
        self._shake *= SHAKE_DECAY

    def shake(self, px: float) -> None:
        self._shake = max(self._shake, px)

    def centre(self, blend: float = 1.0) -> Vec:
        return inside_the_room(_toward(self._before, self._now, blend), self._level, self.span)

    def tremor(self, seconds: float) -> Vec:
        return self._shake * 0.6 * math.sin(seconds * 71), self._shake * math.cos(seconds * 53)

    def _wanted(self, frame: Frame, subjects: list[ThingView]) -> Vec:
        duck = frame.duck(self.player)
        if duck.riding and duck.focus:  # a vehicle frames its own picture
            focus = _within(duck.focus, (duck.x, duck.y - duck.z), self._slack) if self._is_a_strip else duck.focus
            if all(rider.riding == duck.riding for rider in frame.ducks):
                northmost = min(rider.y - rider.z for rider in frame.ducks)
                focus = focus[0], min(focus[1], northmost + max(0.0, self.span[1] / 2 - CREW_ROOM))
            return inside_the_room(focus, self._level, self.span)
        # An ordinary jump leaves the camera still; only what rises above one pulls it up.
        at = (duck.x, duck.y - duck.floor - max(0.0, duck.z - duck.floor - 90) * 0.6 - HEAD_HEIGHT)
        wanted = (at[0] + self._lead[0], at[1] + self._lead[1])
        if interest := _interest(frame, duck, subjects):
            wanted = _toward(wanted, interest, 0.5)
        if not frame.chased:
            wanted = (wanted[0], wanted[1] - GLANCE * clamp((720 - wanted[1]) / 330))
        return inside_the_room(_within(wanted, at, self._slack), self._level, self.span)

    @property
    def _is_a_strip(self) -> bool:
        return self.span[0] > STRIP * self.span[1]

    @property
    def _slack(self) -> Vec:
        """How far from the middle the duck may be."""
        room = STRIP_ROOM if self._is_a_strip else ELBOW_ROOM
        return max(0.0, self.span[0] / 2 - room[0]), max(0.0, self.span[1] / 2 - room[1])


def both_in_view(level: Level, centres: list[Vec], span: Vec, zoom: float) -> tuple[Vec, float]:
    """Where one camera must look to show what two do, and how much of `zoom` it can keep."""
    first, second = centres
    zoom = min(zoom, *(span[axis] / (abs(first[axis] - second[axis]) + SHARED_ROOM[axis]) for axis in (0, 1)))
    return inside_the_room(_toward(first, second, 0.5), level, (span[0] / zoom, span[1] / zoom)), zoom


def inside_the_room(centre: Vec, level: Level, span: Vec) -> Vec:
    width, height = level.width + 2 * EDGE_VIEW, level.height + NORTH_VIEW + SOUTH_VIEW
    slack = (max(0.0, width - span[0]) / 2, max(0.0, height - span[1]) / 2)
    return _within(centre, (width / 2 - EDGE_VIEW, height / 2 - NORTH_VIEW), slack)


def _interest(frame: Frame, duck: DuckView, subjects: list[ThingView]) -> Vec | None:
    """What should share the picture with the duck."""
    if duck.focus:
        return duck.focus
    if duck.fishing:
        return duck.fishing.x, duck.fishing.y
    reach = FIGHT_RANGE if frame.chased else TALK_RANGE
    near = [thing for thing in subjects if math.hypot(thing.x - duck.x, thing.y - duck.y) < reach]
    if not near or not (frame.chased or duck.state is MoveState.TALKING):
        return None
    return (
        sum(thing.x for thing in near) / len(near),
        sum(thing.y - thing.z - thing.radius for thing in near) / len(near),
    )


def _toward(start: Vec, end: Vec, share: float) -> Vec:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _within(point: Vec, middle: Vec, slack: Vec) -> Vec:
    return (
        min(max(point[0], middle[0] - slack[0]), middle[0] + slack[0]),
        min(max(point[1], middle[1] - slack[1]), middle[1] + slack[1]),
    )
