"""Carries out one cue: it sets the camera, and gives the performers their journeys, poses and emotes."""

import math

from game.content.staging import COMPASS, Aimed, Give, Hop, Move, Staging, TakeMark, Throw
from game.core.command import Vec, ticks
from game.core.events import EffectPlayed, Event, Shook, SoundPlayed
from game.core.geometry import apart, bearing
from game.core.maths import clamp
from game.sim.cutscenes.casting import Cast, middle_of
from game.sim.cutscenes.movement import put, take_over
from game.sim.cutscenes.stage import Journey, Performer

_STAGGER, _LONGEST_STAGGER = 4, 28  # ticks between the starts of a crowd, so that it does not move as one
_HANDOVER = 0.5  # s
_LONGEST_WALK = 60.0  # s


def perform(staging: Staging, cast: Cast) -> None:
    stage, tick = cast.stage, cast.world.tub.tick
    for mark in staging.mark:
        _take_marks(mark, cast)
    for names, is_hidden in ((staging.hide, True), (staging.show, False)):
        for it in (it for name in names for it in cast.named(name)):
            it.is_hidden = is_hidden
    for move in staging.move:
        _walk(move, cast)
    flights: list[Hop | Throw] = [*staging.hop, *staging.throw]
    for flight in flights:
        _fly(flight, cast)
    for gift in staging.give:
        _give(gift, cast)
    for turn in staging.turn:
        for it in cast.named(turn.who):
            _turn(it, turn.to, cast)
    for pose in staging.pose:
        for it in cast.named(pose.who):
            it.pose, it.posed_at = pose.as_ * (pose.as_ != "idle"), tick
    for emote in staging.emote if not stage.is_skipping else ():
        for it in cast.named(emote.who):
            it.emote, it.is_thought, it.emoted_at = emote.shows or f"emote/{emote.as_}", bool(emote.shows), tick
    _direct_the_camera(staging, cast)
    stage.music = staging.music or stage.music
    if not stage.is_skipping:
        cast.world.tub.events += _sights_and_sounds(staging, cast)


def _direct_the_camera(staging: Staging, cast: Cast) -> None:
    stage = cast.stage
    if staging.look:
        stage.look, stage.pan, stage.zoom = staging.look, staging.pan, staging.zoom
    else:
        stage.pan, stage.zoom = staging.pan if any(staging.pan) else stage.pan, staging.zoom or stage.zoom
    stage.cuts += staging.cut
    if staging.fade:
        stage.is_fading = staging.fade == "out"


def _sights_and_sounds(staging: Staging, cast: Cast) -> list[Event]:
    events: list[Event] = [SoundPlayed(sound) for sound in staging.sound]
    for effect in staging.effect:
        for place in cast.places(effect.at):
            x, y = place.x + effect.by[0], place.y + effect.by[1]
            z = place.z if isinstance(place, Performer) else cast.world.tub.floor_at(x, y)
            events.append(EffectPlayed(effect.as_, x, y, z + effect.up, effect.size))
    return [*events, Shook(staging.shake)] if staging.shake else events


def _take_marks(mark: TakeMark, cast: Cast) -> None:
    group = cast.named(mark.who)
    for it, spot in zip(group, cast.spots(group, mark.at, mark, beside=True), strict=False):
        put(it, spot, mark.up, cast)
    for it in group if mark.face else ():
        _turn(it, mark.face, cast)
        if it.faces:
            it.angle = bearing(it, cast.performer(it.faces))
        elif it.heading is not None:
            it.angle = it.heading


def _walk(move: Move, cast: Cast) -> None:
    group = cast.named(move.who)
    for number, (it, spot) in enumerate(zip(group, cast.spots(group, move.to, move, beside=True), strict=False)):
        seconds = move.seconds or min(_LONGEST_WALK, math.dist((it.x, it.y), spot) / move.speed)
        _set_off(it, number, seconds, spot, move, cast)


def _fly(flight: Hop | Throw, cast: Cast) -> None:
    is_hop = isinstance(flight, Hop)
    group, times = (cast.named(flight.who), flight.times) if isinstance(flight, Hop) else (cast.named(flight.what), 1)
    spots: list[Vec | None] = [None] * len(group)
    if flight.to:
        spots = [*cast.spots(group, flight.to, flight, beside=is_hop)]
    for number, (it, spot) in enumerate(zip(group, spots, strict=False)):
        stride = math.dist((it.x, it.y), spot) / times if spot else 0.0
        height = clamp(stride / 3, 30 + it.radius / 2, 420) if flight.height is None else flight.height
        seconds = flight.seconds or max(0.35, math.sqrt(height) / 17)
        journey = _set_off(it, number, seconds * times, spot, flight, cast)
        journey.height, journey.hops = height, times


def _give(gift: Give, cast: Cast) -> None:
    takers = cast.named(gift.to)
    for number, it in enumerate(cast.named(gift.what) if takers else ()):
        taker = takers[number % len(takers)]
        if taker is not it and not taker.holder:
            take_over(it, cast)
            journey = _set_off(it, 0, _HANDOVER, None, Aimed(), cast)
            journey.height, journey.hops, it.holder = clamp(apart(it, taker) / 4, 30, 200), 1, taker.id


def _set_off(it: Performer, number: int, seconds: float, to: Vec | None, aim: Aimed, cast: Cast) -> Journey:
    if to:
        take_over(it, cast)
        it.holder, it.faces, it.heading, it.ignores_lines = 0, 0, None, 0
    since = cast.stage.clock + number * _STAGGER % (_LONGEST_STAGGER + 1)
    it.journey = Journey(since, since + max(1, ticks(seconds)), (it.x, it.y, it.z), to, aim.up)
    return it.journey


def _turn(it: Performer, to: str, cast: Cast) -> None:
    it.ignores_lines = 1
    if places := [place for place in cast.places(to) if place is not it]:
        place = middle_of(places) if to == "ducks" else min(places, key=lambda place: apart(place, it))
        it.faces, it.heading = place.id if isinstance(place, Performer) else 0, bearing(it, place)
    elif to in COMPASS:
        it.faces, it.heading = 0, COMPASS.index(to) * math.pi / 2
