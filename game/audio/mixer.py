"""Puts Cues on channels. Live play and the offline mix share it, so they sound the same."""

import math
from typing import NamedTuple

from game.audio.cues import Cues, SoundCue
from game.audio.faders import CHANNELS, Fader, Speakers, glide, left_and_right

# Seconds.
CROSS_FADE = 1.4
LOOP_RISE = 0.06
LOOP_FALL = 0.18
HUSH = 0.05
STEP_BACK = 0.2
STEP_FORWARD = 0.8

# Gains.
MUSIC_UNDER_SPEECH = 0.4
MUSIC_IN_PAUSE = 0.35
EFFECTS_UNDER_SPEECH = 0.6
CROWD = 2.0  # shots that start together are turned down once their gains add up to more: the mixer has no limiter

_MUSIC_CHANNELS = range(4)
_VOICE_CHANNELS = range(4, 7)
_LOOP_CHANNELS = range(7, 19)
_SHOT_CHANNELS = range(19, CHANNELS)


class Volumes(NamedTuple):
    music: float = 1.0
    effects: float = 1.0
    voices: float = 1.0


class Mixer:
    def __init__(self, speakers: Speakers) -> None:
        self.volumes = Volumes()
        self._speakers = speakers
        self._paused = False
        self._talking = False
        self._track: str | None = None
        self._theme: str | None = None
        self._rest = 0.0  # seconds until the track may begin
        self._music_gain = 1.0
        self._tracks: dict[str, Fader] = {}
        self._wanted_loops: dict[str, SoundCue] = {}
        self._loops: dict[str, Fader] = {}
        self._voice: Fader | None = None
        self._hushed: list[Fader] = []
        self._said = 0

    def take(self, cues: Cues) -> None:
        if cues.shots:
            crowd = sum(cue.gain for cue in cues.shots) / CROWD
            for cue in cues.shots:
                self.shoot(cue, self._effects_volume / max(1.0, math.sqrt(crowd)))
        if cues.hush or cues.say:
            self._hush()
        if cues.say:
            self._said += 1
            channel = _VOICE_CHANNELS[self._said % len(_VOICE_CHANNELS)]
            self._hushed = [fader for fader in self._hushed if fader.channel != channel]
            self._voice = Fader(self._speakers, channel, cues.say, looped=False, level=1.0)
        if cues.music:
            self._theme = cues.music if cues.is_theme else self._theme
            self.play_music(cues.music)
        elif self._track != "title":  # it belongs to the menus, and a level's end must not stop it
            self._track = None
        self._wanted_loops = cues.loops
        self._talking = cues.talking

    def shoot(self, cue: SoundCue, volume: float) -> None:
        """With every channel busy, one more sound would not be missed."""
        for channel in _SHOT_CHANNELS:
            if not self._speakers.is_busy(channel):
                self._speakers.play(channel, cue.clip, False, left_and_right(cue.gain * volume, cue.pan))
                return

    def play_music(self, track: str, after: float = 0.0) -> None:
        if track != self._track or after:
            self._track, self._rest = track, after

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        for channel in _VOICE_CHANNELS:
            self._speakers.hold(channel, paused)

    def leave_level(self) -> None:
        self.set_paused(False)
        self.take(Cues(shots=(), loops={}, music=None, is_theme=False, say=None, hush=True, talking=False))

    def advance(self, seconds: float) -> None:
        self._fade_music(seconds)
        self._fade_loops(seconds)
        if not self._paused:
            self._fade_voices(seconds)

    @property
    def _effects_volume(self) -> float:
        return self.volumes.effects * (EFFECTS_UNDER_SPEECH if self._talking else 1.0)

    def _hush(self) -> None:
        if self._voice:
            self._hushed.append(self._voice)
            self._voice = None

    def _fade_music(self, seconds: float) -> None:
        self._rest = max(0.0, self._rest - seconds)
        wanted = None if self._rest else self._track
        gain = MUSIC_IN_PAUSE if self._paused else MUSIC_UNDER_SPEECH if self._talking else 1.0
        self._music_gain = glide(self._music_gain, gain, seconds / (STEP_FORWARD if gain == 1 else STEP_BACK))
        free = set(_MUSIC_CHANNELS).difference(fader.channel for fader in self._tracks.values())
        if wanted and wanted not in self._tracks and free:
            self._tracks[wanted] = Fader(self._speakers, min(free), SoundCue(f"music/{wanted}"), looped=True)
        for track, fader in list(self._tracks.items()):
            was_silent = not fader.level
            volume = self._music_gain * self.volumes.music
            fader.fade(float(track == wanted), seconds / CROSS_FADE, volume, equal_power=True)
            if track == self._theme and self._track not in (None, "title"):
                # It goes on from where it was, or a pair that fishes a lot would only ever hear its opening.
                if was_silent != (not fader.level):
                    self._speakers.hold(fader.channel, not fader.level)
            elif track != wanted and not fader.level:
                self._speakers.stop(self._tracks.pop(track).channel)

    def _fade_loops(self, seconds: float) -> None:
        wanted = {} if self._paused else self._wanted_loops
        for maker, cue in wanted.items():
            if maker in self._loops:
                self._loops[maker].cue = cue
            elif free := set(_LOOP_CHANNELS).difference(fader.channel for fader in self._loops.values()):
                self._loops[maker] = Fader(self._speakers, min(free), cue, looped=True)
        for maker, fader in list(self._loops.items()):
            target = fader.cue.gain if maker in wanted else 0.0
            fader.fade(target, seconds / (LOOP_RISE if target > fader.level else LOOP_FALL), self._effects_volume)
            if maker not in wanted and not fader.level:
                self._speakers.stop(self._loops.pop(maker).channel)

    def _fade_voices(self, seconds: float) -> None:
        if self._voice:
            self._voice.fade(1.0, 0.0, self.volumes.voices)
        for fader in self._hushed[:]:
            fader.fade(0.0, seconds / HUSH, self.volumes.voices)
            if not fader.level:
                self._speakers.stop(fader.channel)
                self._hushed.remove(fader)
