"""What is said: a line's recording, or else its speaker's babble."""

import re
from collections import deque

from game.audio.clips import take_counts
from game.audio.cues import Noise, SoundCue
from game.audio.panning import side
from game.audio.variations import Variations
from game.content.tables import Tables
from game.core.command import Player
from game.core.frame import Frame, TalkView

SYLLABLE_TICKS = 8
WOOF_TICKS = 22
BREATH_TICKS = 14  # at a comma or a full stop
LEAN = 0.4  # speech is for both players, so it only leans toward a half

_SYLLABLE_OR_BREATH = re.compile(r"([,.!?…;:]+)|[aeiouy]+|[^\x00-\x7f]|\d", re.IGNORECASE)
_WORD_OR_BREATH = re.compile(r"([,.!?…;:]+)|\w+")
_DUCKS = {player.tag: player for player in Player}


class Speech:
    def __init__(self, tables: Tables, takes: Variations) -> None:
        self._tables = tables
        self._takes = takes
        self._line: tuple[int, str] | None = None
        self._babble: deque[tuple[int, Noise]] = deque()

    def follow(self, frame: Frame) -> tuple[SoundCue | None, bool]:
        """What starts to be said on this tick, and whether the last line has just stopped."""
        talk = frame.speech
        line = (talk.since, talk.text) if talk and talk.text and not talk.choices else None
        if talk and line and talk.page and talk.voice in self._tables.voices:
            self._line = line  # a recording runs on while its pages turn
        hush = self._line is not None and line != self._line
        if line != self._line:
            self._line = line
            self._babble.clear()
            if talk and line:
                pan = LEAN * side(_DUCKS.get(talk.speaker, talk.player))
                if talk.voice in self._tables.voices:
                    return SoundCue(f"voices/{talk.voice}", pan=pan), hush
                self._plan_babble(talk, frame.tick, pan)
        if self._babble and self._babble[0][0] <= frame.tick:
            return self._takes.pick(self._babble.popleft()[1]), hush
        return None, hush

    def _plan_babble(self, talk: TalkView, tick: int, pan: float) -> None:
        """A sound for each syllable of the page, or from a dog for each word, resting at its punctuation."""
        speaker = self._tables.character(talk.speaker)
        model = speaker.babble or speaker.model
        effect = f"babble_{model}" if f"babble_{model}" in take_counts() else "babble_neighbour"
        pieces, pace = (_WORD_OR_BREATH, WOOF_TICKS) if model == "dozer" else (_SYLLABLE_OR_BREATH, SYLLABLE_TICKS)
        start, end = (len(talk.text) * page // talk.pages for page in (talk.page, talk.page + 1))
        for piece in pieces.finditer(talk.text, start, end):
            if piece[1]:
                tick += BREATH_TICKS
            else:
                self._babble.append((tick, Noise(effect, pan=pan)))
                tick += pace
