"""Holds the parts that effects are built from. Times are in seconds and pitches in Hz."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from game.audio.clips import RATE

Wave: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator


class Effect(NamedTuple):
    make: Callable[[Rng], Wave]
    loudness: float  # LUFS of its loudest 0.4 s
    takes: int = 3
    looped: bool = False


def loop(make: Callable[[Rng], Wave], loudness: float) -> Effect:
    return Effect(make, loudness, takes=1, looped=True)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def about(rng: Rng, value: float, spread: float = 0.07) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def curve(seconds: float, *points: float) -> Wave:
    """Draw straight lines through evenly spaced points."""
    return np.interp(np.linspace(0, 1, samples(seconds)), np.linspace(0, 1, len(points)), points)


def decay(seconds: float, attack: float = 0.002) -> Wave:
    """Make an envelope that falls by 60 dB."""
    time = clock(seconds)
    return np.minimum(1, time / attack) * np.exp(-6.9 * time / seconds)


def swell(seconds: float, attack: float = 0.015, release: float = 0.04) -> Wave:
    time = clock(seconds)
    ramps: Wave = np.clip(np.minimum(time / attack, (seconds - time) / release), 0, 1)
    return np.sin(np.pi / 2 * ramps) ** 2


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def wander(rng: Rng, seconds: float, rate: float, depth: float) -> Wave:
    """Make a wobble with no beat to it."""
    return 1 + depth * curve(seconds, *rng.uniform(-1, 1, int(seconds * rate) + 2))


def level(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def band(wave: Wave, low: float, high: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave, axis=0))


def hiss(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    return level(band(rng.standard_normal(samples(seconds)), low, high))


def sine(pitch: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE)


def breath(rng: Rng, centre: Wave, width: float) -> Wave:
    """Make a band of noise that follows a moving centre."""
    lowpass = signal.butter(2, width / 2, fs=RATE, output="sos")
    noise = signal.sosfilt(lowpass, rng.standard_normal(len(centre)) + 1j * rng.standard_normal(len(centre)))
    return level((noise * np.exp(2j * np.pi * np.cumsum(centre) / RATE)).real)


def knock(rng: Rng, pitch: float, seconds: float, modes: tuple[float, ...] = (1, 1.58, 2.41, 3.87)) -> Wave:
    """Make the sound of something struck. Its higher modes die sooner; the usual ones are those of hollow plastic."""
    rings = [
        (0.0, sine(curve(seconds / mode**0.6, about(rng, pitch * mode, 0.02))) * decay(seconds / mode**0.6, 5e-4), gain)
        for mode, gain in zip(modes, 0.62 ** np.arange(len(modes)), strict=True)
    ]
    return level(layer(*rings, (0, hiss(rng, 0.012, pitch, 9000) * decay(0.012, 3e-4), 0.5)))


def thump(pitch: float, seconds: float) -> Wave:
    """Make a thump that is saturated a little, so that small speakers have overtones to play."""
    return np.tanh(2 * sine(pitch * (1 + 0.9 * np.exp(-clock(seconds) / 0.025))) * decay(seconds))


def layer(*parts: tuple[float, Wave, float]) -> Wave:
    """Mix waves, each given as (start, wave, gain)."""
    mix = np.zeros((max(samples(start) + len(wave) for start, wave, _ in parts), *parts[0][1].shape[1:]))
    for start, wave, gain in parts:
        mix[samples(start) : samples(start) + len(wave)] += gain * wave
    return mix


def wrap(wave: Wave, seconds: float) -> Wave:
    """Fold all that rings on past the end back over the start, which makes a loop with no seam."""
    length = samples(seconds)
    folded = np.zeros((length, *wave.shape[1:]))
    for start in range(0, len(wave), length):
        piece = wave[start : start + length]
        folded[: len(piece)] += piece
    return folded


def endless_hiss(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    noise = np.pad(rng.standard_normal(samples(seconds)), (0, samples(0.1)))
    return level(wrap(band(noise, low, high), seconds))


def room(wave: Wave, seconds: float, wet: float, seed: int = 0) -> Wave:
    """Add the echo off bathroom tiles, in which the highs die first. Each side has an echo of its own."""
    if wave.ndim == 2:
        return np.stack([room(wave[:, side], seconds, wet, side) for side in (0, 1)], axis=1)
    rng = np.random.default_rng(seed)
    echo = layer(
        (0.012, hiss(rng, seconds, 220, 2500) * decay(seconds, 0.01), 1),
        (0.009, hiss(rng, seconds / 2, 2500, 8000) * decay(seconds / 2, 0.01), 1),
    )
    return layer((0, wave, 1), (0, signal.oaconvolve(wave, echo / np.linalg.norm(echo)), wet))
