"""Turns a track's score into the strokes of each of its players."""

import random
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct, field

from assets.source.sound.music.notation import Note, Stroke, read_chords, read_phrase
from game.content.files import read_table

SCORES = Path(__file__).parent / "scores"
LOOSENESS = 0.008  # seconds by which a player may be late


class _Row(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Tune(_Row, frozen=True):
    chords: str
    lines: dict[str, str]


class Musician(_Row, frozen=True):
    instrument: str
    level: float  # dB
    pan: float = 0.0
    octave: int = 0
    hold: float = 0.9
    strum: float = 0.0  # seconds between the notes of a chord


class Section(_Row, frozen=True):
    tune: str
    play: dict[str, str]  # for each player, a line of the tune or a pattern of the score


class Score(_Row, frozen=True):
    tempo: float
    beats: int
    loudness: float  # LUFS
    players: dict[str, Musician]
    patterns: dict[str, str]
    sections: list[Section]
    tunes: dict[str, Tune] = field(default_factory=dict)  # its own, beside those that all scores share
    swing: float = 0.5  # how far through the beat its second half falls


@dataclass(frozen=True)
class Arrangement:
    seconds: float
    loudness: float
    parts: list[tuple[Musician, list[Stroke]]]


def tracks() -> list[str]:
    return sorted({path.stem for path in SCORES.glob("*.toml")} - {"tunes", "chimes"})


def arrange(track: str) -> Arrangement:
    score = read_table(SCORES / f"{track}.toml", Score)
    tunes = read_table(SCORES / "tunes.toml", dict[str, Tune]) | score.tunes
    rng = random.Random(track)
    strokes: dict[str, list[Stroke]] = {name: [] for name in score.players}
    first_beat = 0
    for section in score.sections:
        tune = tunes[section.tune]
        chords = read_chords(tune.chords)
        for name, line in section.play.items():
            notes = list(read_phrase((score.patterns | tune.lines)[line], chords, score.beats))
            strokes[name] += _play(notes, first_beat, score.players[name], score, rng)
        first_beat += len(chords) * score.beats
    parts = [(score.players[name], played) for name, played in strokes.items()]
    return Arrangement(_seconds(first_beat, score), score.loudness, parts)


def _play(notes: list[Note], first_beat: int, musician: Musician, score: Score, rng: random.Random) -> list[Stroke]:
    """Lean on the beat and on the higher notes, and play never quite the same twice."""
    middle = sum(note.key for note in notes) / len(notes)
    strokes = []
    string = 0
    for number, note in enumerate(notes):
        string = string + 1 if number and notes[number - 1].beat == note.beat else 0
        start = _seconds(first_beat + note.beat, score) + string * musician.strum + rng.uniform(0, LOOSENESS)
        end = _seconds(first_beat + note.beat + note.beats, score)
        stress = 8 if note.beat % score.beats == 0 else 2 if note.beat % 1 == 0 else -7
        velocity = round(84 + stress + max(-5, min(5, (note.key - middle) / 2)) + rng.uniform(-4, 4))
        strokes.append(Stroke(start, (end - start) * musician.hold, note.key + 12 * musician.octave, velocity))
    return strokes


def _seconds(beat: float, score: Score) -> float:
    whole, part = divmod(beat, 1)
    swung = 2 * part * score.swing if part < 0.5 else 1 - 2 * (1 - part) * (1 - score.swing)
    return (whole + swung) * 60 / score.tempo
