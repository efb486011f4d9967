"""Frames -> Cues. The same Frames and seed always give the same Cues."""

import random
from collections.abc import Iterator

from game.audio import story, things
from game.audio.clips import take_of, use_own_sounds
from game.audio.cues import Cues, Noise, SoundCue
from game.audio.duck_sounds import DuckSounds
from game.audio.speech import Speech
from game.audio.variations import Variations
from game.content.tables import Tables
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.moves import FISHING
from game.kinds.dog import dog
from game.kinds.registry import FOES, nearest_foe

AUDIBLE = 0.02
# An effect is not repeated on one side sooner than this, or ten ducklings at once would be ten times as loud.
ECHO_TICKS = 5

_BATH = SoundCue(take_of("bath", 0))


class CueBuilder:
    def __init__(self, tables: Tables, seed: int = 0, theme: str = "exploring") -> None:
        self._theme, self._tracks = theme, tables.music
        self._own_tracks = tables.own.tracks
        use_own_sounds(tables.own.files)
        rng = random.Random(seed)
        self._takes = Variations(rng)
        self._ducks = {player: DuckSounds(player) for player in Player}
        self._surroundings = things.Surroundings(tables, rng)
        self._speech = Speech(tables, self._takes)
        self._fight_music = ""  # chosen as a fight begins
        self._before: Frame | None = None
        self._heard: dict[tuple[str, bool], int] = {}

    def hear(self, frame: Frame) -> Cues:
        shots = tuple(self._takes.pick(noise) for noise in self._noises(frame) if self._is_fresh(noise, frame.tick))
        loops = {"bath": _BATH}
        for maker, noise in self._loops(frame):
            if noise.gain > AUDIBLE:
                loops[maker] = SoundCue(take_of(noise.effect, 0), noise.gain, noise.pan)
        say, hush = self._speech.follow(frame)
        self._before = frame
        music = self._music(frame)
        track = music and self._own_tracks.get(music, music)
        return Cues(shots, loops, track, music == self._theme, say, hush, talking=bool(frame.talk and frame.talk.text))

    def _noises(self, frame: Frame) -> Iterator[Noise]:
        for event in frame.events:
            if isinstance(event, ThingChanged):
                yield from self._surroundings.changed(event, frame)
                continue
            yield from story.announce(event, frame)
            if player := getattr(event, "player", None):
                yield from self._ducks[player].reactions(event, frame.duck(player))
        for duck in frame.ducks:
            yield from self._ducks[duck.player].shots(duck)
        yield from self._surroundings.shots(frame)
        if self._before:
            yield from story.progress(self._before, frame)

    def _loops(self, frame: Frame) -> Iterator[tuple[str, Noise]]:
        for duck in frame.ducks:
            for noise in self._ducks[duck.player].loops(duck):
                yield f"{noise.effect} {duck.player}", noise
        yield from self._surroundings.loops(frame)

    def _is_fresh(self, noise: Noise, tick: int) -> bool:
        key = noise.effect, noise.pan > 0
        if noise.gain <= AUDIBLE or 0 <= tick - self._heard.get(key, -ECHO_TICKS) < ECHO_TICKS:
            return False
        self._heard[key] = tick
        return True

    def _music(self, frame: Frame) -> str | None:
        if frame.complete:
            return None
        if frame.cutscene and frame.cutscene.music in ("none", *self._tracks):
            return None if frame.cutscene.music == "none" else frame.cutscene.music
        if frame.chased is None:
            self._fight_music = ""
            dustin, darlene = frame.ducks
            return "fishing" if dustin.state in FISHING or darlene.state in FISHING else self._theme
        if not self._fight_music:
            foe = nearest_foe(frame.duck(frame.chased), frame)
            self._fight_music = FOES[foe.kind].music if foe else dog.MUSIC
        return self._fight_music
