"""Reads from a Frame what a camera has to show."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.content.level import Level
from game.core.command import Vec
from game.core.frame import DuckView, Frame, ThingView
from game.core.geometry import apart, approached
from game.core.maths import clamp
from game.core.moves import MoveState
from game.kinds.registry import FOES, KINDS
from game.view.camera.framing import Box, around, box_at, toward

LOOK_AHEAD = (0.5, 0.3)  # seconds of travel; more across, because a half is narrow
LONGEST_LEAD = 175  # px
RIM_LIFT = 90  # px that the camera looks up at the rim, when the duck is near it
HEAD_HEIGHT = 30
DUCK_ROOM = 85  # px around a duck's head
ROOM_TO_FLEE = 260  # px that show beyond a duck in a chase, on the side away from the foe
LAG = 0.4  # seconds by which a camera trails its goal
HOP = 90  # px: an ordinary jump leaves the camera still, and only what rises above one pulls it up
FIGHT_RANGE, TALK_RANGE = 1500, 700
FIGURE = (1.6, 2.9, 0.9)  # how far a character is drawn to each side, above and below its foot, in its radii
SMALLEST_FIGURE = 55  # px of radius
SPOT = 90  # px around a place that has no size of its own


class Brief(NamedTuple):
    """What one camera has to show on one tick."""

    home: Vec  # where it looks if nothing else matters
    lead: Vec  # how far ahead of that it would like to be
    must: Box  # what never leaves the picture
    wanted: list[Box]  # what it zooms out and leans for
    zoom: float = 1.0  # the closest that it may be
    pointed: Box | None = None  # what it shows too if that is near, or else may glance at
    may_glance: bool = False
    points_at_opening: bool = False  # which is always worth a wider picture, and may be worth leaving the duck for
    needs_the_way_ahead: bool = False  # what is wanted may not crowd out the lead
    stays_wide: bool = False  # it does not close in again, as a fight would keep it zooming to and fro
    water: float = 0.0  # its level
    is_afloat: bool = True  # `home` rises with the water
    holds_still: bool = False  # it rests on what is wanted, if that fits


def brief_for(duck: DuckView, frame: Frame, level: Level, nearby: list[ThingView]) -> Brief:
    """The Frame's things and ducks have their heights counted from the water, and its requests do not."""
    request, head = duck.camera, _head(duck)
    wanted = [box_at(it.x, it.y - it.z + frame.water, it.radius, it.above) for it in request.subjects]
    pointed = duck.pointer if duck.pointer and duck.pointer.reason in ("opened", "goal") else None
    brief = Brief(
        head,
        _lead(duck),
        box_of(duck),
        wanted,
        request.zoom,
        box_at(pointed.x, pointed.y - pointed.z + frame.water, SPOT, SPOT) if pointed else None,
        bool(pointed and pointed.may_glance),
        points_at_opening=bool(pointed and pointed.reason == "opened"),
        needs_the_way_ahead=bool(frame.chased and frame.course),
        stays_wide=bool(frame.chased),
        water=frame.water,
        is_afloat=duck.floor < 1,
        holds_still=request.holds_still,
    )
    if duck.riding and duck.focus:  # a vehicle frames its own picture
        if all(rider.riding == duck.riding for rider in frame.ducks):
            return Brief(duck.focus, (0, 0), around(map(box_of, frame.ducks)), wanted, request.zoom, water=frame.water)
        lead = duck.focus[0] - head[0], duck.focus[1] - head[1]
        return brief._replace(lead=lead, must=box_at(*duck.focus, SPOT), wanted=[*wanted, brief.must])
    if interest := _interest(duck, frame, level, nearby):
        if brief.needs_the_way_ahead:  # also for a duck that has stopped to look for the way
            ahead = approached(head, toward(head, interest.middle, -1), ROOM_TO_FLEE)
            return brief._replace(must=around((brief.must, box_at(*ahead, DUCK_ROOM))), wanted=[*wanted, interest])
        lean = toward(head, interest.middle, 0.35)
        return brief._replace(
            lead=toward(brief.lead, (lean[0] - head[0], lean[1] - head[1]), 0.6), wanted=[*wanted, interest]
        )
    return brief._replace(home=(head[0], head[1] - RIM_LIFT * clamp((720 - head[1]) / 330)))


def together(briefs: Sequence[Brief]) -> Brief:
    """Return the brief of one camera that serves both ducks. It never glances away from them."""
    first, second = briefs
    return Brief(
        toward(first.home, second.home, 0.5),
        toward(first.lead, second.lead, 0.5),
        around((first.must, second.must)),
        first.wanted + second.wanted,
        min(first.zoom, second.zoom),
        first.pointed or second.pointed,
        points_at_opening=first.points_at_opening,
        needs_the_way_ahead=first.needs_the_way_ahead,
        stays_wide=first.stays_wide,
        water=first.water,
        is_afloat=first.is_afloat or second.is_afloat,
        holds_still=first.holds_still and second.holds_still,
    )


def box_of(duck: DuckView) -> Box:
    """Return the room around a duck, with enough more on its way to make up for a camera's lag."""
    x, y = _head(duck)
    across, down = (clamp(speed * LAG, -LONGEST_LEAD, LONGEST_LEAD) for speed in (duck.vx, duck.vy))
    return around((box_at(x, y, DUCK_ROOM), box_at(x + across, y + down / 2, DUCK_ROOM)))


def _head(duck: DuckView) -> Vec:
    rise = duck.z - duck.floor
    # Eased in, so that the camera follows a high flight in full without starting with a jolt.
    followed = max(0.0, rise - HOP) * (0.6 + 0.4 * clamp((rise - HOP) / 300))
    return duck.x, duck.y - duck.floor - followed - HEAD_HEIGHT


def _lead(duck: DuckView) -> Vec:
    x, y = duck.vx * LOOK_AHEAD[0], duck.vy * LOOK_AHEAD[1]
    if duck.stream:
        x, y = (duck.stream.x - duck.x) * 0.35, (duck.stream.y - duck.y) * 0.25
    return clamp(x, -LONGEST_LEAD, LONGEST_LEAD), clamp(y, -LONGEST_LEAD, LONGEST_LEAD)


def _interest(duck: DuckView, frame: Frame, level: Level, nearby: list[ThingView]) -> Box | None:
    """Return what the duck has to do with: the foe in a fight, its focus, its bobber or the speaker in its talk."""
    if frame.chased:
        foes = [thing for thing in nearby if thing.kind in FOES and apart(thing, duck) < FIGHT_RANGE]
        return _figure(min(foes, key=lambda foe: apart(foe, duck))) if foes else None
    if duck.focus:
        return box_at(*duck.focus, SPOT)
    if duck.fishing:
        return box_at(duck.fishing.x, duck.fishing.y, SPOT)
    if not (frame.talk and duck.state is MoveState.TALKING):
        return None
    speakers = [it for it in nearby if it.state in KINDS[it.kind].speaks_in and apart(it, duck) < TALK_RANGE]
    named = [thing for thing in speakers if level.objects[thing.id].name.lower() == frame.talk.speaker]
    speaker = min(named or speakers, key=lambda thing: math.hypot(thing.x - duck.x, thing.y - duck.y), default=None)
    return _figure(speaker) if speaker else None


def _figure(thing: ThingView) -> Box:
    side, up, down = (max(thing.radius, SMALLEST_FIGURE) * share for share in FIGURE)
    foot = thing.y - thing.z
    return Box(thing.x - side, foot - up, thing.x + side, foot + down)
