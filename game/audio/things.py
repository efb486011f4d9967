"""What the things in the tub sound like, from the sounds table."""

import random
from collections.abc import Iterator

from game.audio.cues import Noise
from game.audio.panning import FAR, in_tub
from game.content.tables import SoundRow, Tables
from game.core.command import ticks
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.kinds.registry import KINDS

_SURVEY_TICKS = 30
_SILENT = SoundRow()
_FLOCKING = frozenset(name for name, kind in KINDS.items() if kind.comes_in_flocks)
WARNING = 0.6  # a fight's warnings are never fainter than this, wherever the ducks are


class Surroundings:
    """The whole tub is only searched now and then for the things that keep making a noise."""

    def __init__(self, tables: Tables, rng: random.Random) -> None:
        self._sounds, self._rng = tables.sounds, rng
        self._noisy = {
            kind for kind, states in self._sounds.items() if any(s.repeat or s.loop for s in states.values())
        }
        self._near: list[int] = []

    def changed(self, event: ThingChanged, frame: Frame) -> Iterator[Noise]:
        sounding = self._sounds.get(event.kind, {}).get(event.state, _SILENT)
        for effect in sounding.enter:
            yield in_tub(effect, event.x, event.y, frame, least=WARNING if sounding.far and frame.chased else 0.0)

    def shots(self, frame: Frame) -> Iterator[Noise]:
        if frame.tick % _SURVEY_TICKS == 1:
            self._survey(frame)
        for thing, sounding in self._heard(frame):
            # A flock that changed state on one tick must not peep in chorus.
            age = frame.tick - thing.since + (thing.id * 17 if thing.kind in _FLOCKING else 0)
            if sounding.repeat and age and age % ticks(sounding.every) == 0 and self._rng.random() < sounding.chance:
                yield in_tub(sounding.repeat, thing.x, thing.y, frame)

    def loops(self, frame: Frame) -> Iterator[tuple[str, Noise]]:
        for thing, sounding in self._heard(frame):
            if sounding.loop and thing.loudness > 0:
                noise = in_tub(sounding.loop, thing.x, thing.y, frame, min(1.0, thing.loudness))
                yield f"{sounding.loop} {thing.id}", noise

    def _heard(self, frame: Frame) -> Iterator[tuple[ThingView, SoundRow]]:
        for thing in filter(None, map(frame.things.get, self._near)):
            yield thing, self._sounds.get(thing.kind, {}).get(thing.state, _SILENT)

    def _survey(self, frame: Frame) -> None:
        self._near = [
            thing.id
            for thing in frame.things.values()
            if thing.kind in self._noisy and any(max(abs(thing.x - d.x), abs(thing.y - d.y)) < FAR for d in frame.ducks)
        ]
