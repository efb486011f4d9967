"""Reads music written as text.

A phrase is bars between `|`. A bar is sounds between spaces, each `what/beats`; with no `/beats` it is as long as the
one before. `what` is `r` for a rest, or one or more of these joined by `+`:

    F5 Bb4 C#5    a note; C4 is middle C
    R T F         the bass note, the third and the fifth of the bar's chord, in the bass
    >             the note of the chord that leads best to the next bar's bass note
    1 2 3 4       one voice of the chord, held close around middle C; 5 to 8 are the same an octave up
    *             the whole chord
    kick snare    and the other names in DRUMS
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

DRUMS = {
    "kick": 36, "stick": 37, "snare": 38, "clap": 39, "swirl": 40, "hat": 42, "pedal": 44, "lowtom": 45, "tom": 48,
    "crash": 49, "tambourine": 54, "splash": 55, "shaker": 70, "block": 76, "lowblock": 77, "triangle": 81,
}  # fmt: skip

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "m6": (0, 3, 7, 9),
    "dim7": (0, 3, 6, 9),
    "sus": (0, 5, 7, 10),
}
_NOTE = re.compile(r"([A-G][#b]?)(\d)")
_CHORD = re.compile(r"([A-G][#b]?)([^/]*)(?:/(.+))?")
_LOWEST_BASS = 34
_LOWEST_VOICE = 55


class Note(NamedTuple):
    beat: float
    beats: float
    key: int  # as in MIDI


class Stroke(NamedTuple):
    """Holds a note as it is played."""

    start: float  # seconds
    seconds: float
    key: int
    velocity: int


class Chord(NamedTuple):
    bass: int
    tones: tuple[int, ...]


def read_chords(text: str) -> list[list[Chord]]:
    """Read bars between `|`. The chords of one bar share it evenly."""
    return [[_chord(name) for name in bar.split()] for bar in text.split("|")]


def read_phrase(text: str, chords: list[list[Chord]], beats: int) -> Iterator[Note]:
    """A phrase shorter than the chords is repeated. Every bar must be exactly full."""
    bars = text.split("|")
    for number, harmony in enumerate(chords):
        bar = bars[number % len(bars)]
        following = chords[(number + 1) % len(chords)][0]
        beat, length = Fraction(0), Fraction(1)
        for sound in bar.split():
            what, _, written = sound.partition("/")
            length = Fraction(written) if written else length
            chord = harmony[min(len(harmony) - 1, beat * len(harmony) // beats)]
            for name in what.split("+"):
                for key in _keys(name, chord, following):
                    yield Note(float(number * beats + beat), float(length), key)
            beat += length
        if beat != beats:
            raise ValueError(f'The bar "{bar.strip()}" has {float(beat):g} beats, not {beats}.')


def read_run(text: str) -> list[Note]:
    """Read a phrase with no bars and no chords."""
    notes = []
    beat, length = 0.0, 1.0
    for sound in text.split():
        what, _, written = sound.partition("/")
        length = float(written or length)
        notes += [Note(beat, length, _key(name)) for name in what.split("+") if name != "r"]
        beat += length
    return notes


def _pitch_class(name: str) -> int:
    return _LETTERS[name[0]] + name.count("#") - name.count("b")


def _chord(name: str) -> Chord:
    if not (parts := _CHORD.fullmatch(name)):
        raise ValueError(f'"{name}" is not a chord.')
    root = _pitch_class(parts[1])
    return Chord(_pitch_class(parts[3] or parts[1]), tuple(root + step for step in _QUALITIES[parts[2]]))


def _above(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12


def _key(name: str) -> int:
    if note := _NOTE.fullmatch(name):
        return _pitch_class(note[1]) + 12 * (int(note[2]) + 1)
    return DRUMS[name]


def _keys(name: str, chord: Chord, following: Chord) -> list[int]:
    voices = sorted(_above(_LOWEST_VOICE, tone) for tone in chord.tones)
    match name:
        case "r":
            return []
        case "*":
            return voices
        case "R" | "T" | "F":
            return [_above(_LOWEST_BASS, {"R": chord.bass, "T": chord.tones[1], "F": chord.tones[2]}[name])]
        case ">":
            goal = _above(_LOWEST_BASS, following.bass)
            steps = [_above(goal - 6, tone) for tone in chord.tones]
            return [min((key for key in steps if key != goal), key=lambda key: abs(key - goal))]
        case _ if name.isdigit():
            octave, voice = divmod(int(name) - 1, 4)
            return [[*voices, voices[0] + 12][voice] + 12 * octave]
    return [_key(name)]
