"""Plays notes on the FluidR3 sound bank, through FluidSynth."""

import os
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import mido
import numpy as np

from assets.source.sound.music.notation import Stroke
from assets.source.sound.waves import Wave
from game.audio.clips import RATE

BANK = Path(os.environ.get("DUCKIES_SOUND_BANK", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
RING = 2.5  # seconds left for the last note to die away

# General MIDI programs.
INSTRUMENTS = {
    "piano": 0, "celesta": 8, "glockenspiel": 9, "music_box": 10, "vibraphone": 11, "marimba": 12, "xylophone": 13,
    "accordion": 21, "harmonica": 22, "guitar": 24, "upright_bass": 32, "pizzicato": 45, "harp": 46, "timpani": 47,
    "strings": 49, "trumpet": 56, "trombone": 57, "tuba": 58, "muted_trumpet": 59, "horn": 60, "brass": 61,
    "bassoon": 70, "clarinet": 71, "flute": 73, "ocarina": 79, "banjo": 105, "steel_drum": 114,
}  # fmt: skip
KITS = {"drums": 0, "brushes": 40}

_DRUM_CHANNEL = 9
_TICKS_PER_SECOND = 960  # at MIDI's default tempo and resolution


def perform(instrument: str, strokes: Iterable[Stroke]) -> Wave:
    """Play one instrument, dry and in mono."""
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        mido.MidiFile(tracks=[_track(instrument, strokes)]).save(midi)
        dry = ["-R", "0", "-C", "0", "-g", "0.5", "-o", "synth.dynamic-sample-loading=1"]
        output = ["-r", str(RATE), "-T", "raw", "-O", "float", "-F", str(raw)]
        subprocess.run(["fluidsynth", "-niq", *dry, *output, str(BANK), str(midi)], check=True, capture_output=True)
        return np.asarray(np.fromfile(raw, np.float32).reshape(-1, 2).mean(axis=1), np.float64)


def _track(instrument: str, strokes: Iterable[Stroke]) -> mido.MidiTrack:
    channel = _DRUM_CHANNEL if instrument in KITS else 0
    track = mido.MidiTrack([mido.Message("program_change", channel=channel, program=(INSTRUMENTS | KITS)[instrument])])
    moments = []
    for start, seconds, key, velocity in strokes:
        moments.append((round(start * _TICKS_PER_SECOND), velocity, key))
        moments.append((round((start + seconds) * _TICKS_PER_SECOND), 0, key))
    now = 0
    for tick, velocity, key in sorted(moments):
        track.append(mido.Message("note_on", channel=channel, note=key, velocity=velocity, time=tick - now))
        now = tick
    track.append(mido.Message("control_change", control=7, value=100, time=round(RING * _TICKS_PER_SECOND)))
    return track
