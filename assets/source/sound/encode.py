"""Levels a wave and writes it as Ogg, but only when what it is made from has changed."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from scipy import ndimage

from assets.source.sound.waves import Wave, samples
from game.audio.clips import FOLDER, RATE, path_of

LEDGER = Path(__file__).with_name("ledger.json")
MOMENT = 0.4  # seconds: the shortest stretch that has a loudness


def loudness(wave: Wave) -> float:
    """Measure it in LUFS. A mono wave is played on both speakers."""
    both = np.stack([wave, wave], axis=1) if wave.ndim == 1 else wave
    padded = np.pad(both, ((0, max(0, samples(MOMENT) + 1 - len(both))), (0, 0)))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(padded))


def loudest_moment(wave: Wave) -> Wave:
    power = (wave**2).reshape(len(wave), -1).sum(axis=1)
    middle = int(ndimage.uniform_filter1d(power, samples(MOMENT), mode="constant").argmax())
    start = max(0, middle - samples(MOMENT) // 2)
    return wave[start : start + samples(MOMENT)]


def gain_of(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def limit(wave: Wave, ceiling: float) -> Wave:
    """Dip the gain around each peak that is above the ceiling, in dB."""
    peaks = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    width = samples(0.008) | 1
    needed = ndimage.minimum_filter1d(1 / np.maximum(1, peaks / gain_of(ceiling)), width, mode="wrap")
    return np.asarray((wave.T * ndimage.uniform_filter1d(needed, width, mode="wrap")).T)


def trim(wave: Wave, floor: float) -> Wave:
    """Cut off both ends where they are `floor` dB below the peak."""
    heard = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain_of(floor))
    kept = wave[max(0, heard[0] - samples(0.004)) : heard[-1] + 1]
    return kept * np.minimum(1, np.arange(len(kept))[::-1] / samples(0.03))


def seed_of(name: str) -> int:
    return int(hashlib.sha256(name.encode()).hexdigest()[:7], 16)


class ClipWriter:
    """Keeps one folder of assets/sound. The ledger holds a digest of what each clip was made from."""

    def __init__(self, folder: str, compression: float) -> None:
        self._folder = folder
        self._compression = compression
        self._ledger: dict[str, str] = json.loads(LEDGER.read_text()) if LEDGER.exists() else {}
        self._kept: set[str] = set()
        self._written = 0

    def keep(self, clip: str, recipe: bytes, make: Callable[[], Wave]) -> None:
        self._kept.add(clip)
        digest = hashlib.sha256(recipe + str(self._compression).encode()).hexdigest()[:12]
        if self._ledger.get(clip) != digest or not path_of(clip).exists():
            self._write(path_of(clip), make())
            self._ledger[clip] = digest
            self._written += 1
            self._save()

    def finish(self) -> None:
        """Remove the clips that were not kept."""
        for path in (FOLDER / self._folder).glob("*.ogg"):
            if (clip := f"{self._folder}/{path.stem}") not in self._kept:
                path.unlink()
                self._ledger.pop(clip, None)
        self._save()
        print(f"{self._folder}: {len(self._kept)} clips, {self._written} baked anew")

    def _save(self) -> None:
        LEDGER.write_text(json.dumps(self._ledger, indent=0, sort_keys=True) + "\n")

    def _write(self, path: Path, wave: Wave) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=self._compression) as file:
            # The Vorbis encoder overflows its stack when handed minutes at once.
            for start in range(0, len(wave), RATE):
                file.write(wave[start : start + RATE])
