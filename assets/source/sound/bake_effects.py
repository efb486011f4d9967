"""Bakes every take of every effect."""

import pkgutil
from importlib import import_module

import numpy as np

from assets.source.sound import effects
from assets.source.sound.encode import ClipWriter, gain_of, limit, loudest_moment, loudness, seed_of, trim
from assets.source.sound.waves import Effect, Wave, room, wrap
from game.audio.clips import INDEX, RATE, take_of


def _all_effects() -> dict[str, Effect]:
    """Merge the `EFFECTS` of every module in `effects`."""
    found: dict[str, Effect] = {}
    for module in pkgutil.iter_modules(effects.__path__, f"{effects.__name__}."):
        more = import_module(module.name).EFFECTS
        if twice := found.keys() & more.keys():
            raise KeyError(f'{module.name} brings a second "{min(twice)}"')
        found |= more
    return dict(sorted(found.items()))


EFFECTS = _all_effects()
CEILING = -10.0  # dB: the mixer has no limiter, so several must fit on top of each other


def render(effect: Effect, seed: int) -> Wave:
    dry = effect.make(np.random.default_rng(seed))
    wave = room(dry, seconds=0.45, wet=0.18)
    wave = wrap(wave, len(dry) / RATE) if effect.looped else trim(wave, floor=-40)
    return limit(wave * gain_of(effect.loudness - loudness(loudest_moment(wave))), CEILING)


def bake() -> None:
    writer = ClipWriter("effects", compression=0.6)
    for name, effect in EFFECTS.items():
        for take in range(effect.takes):
            clip = take_of(name, take)
            wave = render(effect, seed_of(clip))
            writer.keep(clip, np.round(wave * 2**12).astype(np.int16).tobytes(), wave.copy)
    writer.finish()
    rows = "".join(f"{name} = {EFFECTS[name].takes}\n" for name in sorted(EFFECTS))
    INDEX.write_text(f"# How many takes each effect has. Written by the effects bake.\n{rows}")
