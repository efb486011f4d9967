"""Plays the chimes and stingers of music/scores/chimes.toml."""

import re
from functools import partial

from msgspec import Struct

from assets.source.sound.effects.characters import EFFECTS as CRITTERS
from assets.source.sound.effects.dog import woof
from assets.source.sound.effects.water import splash
from assets.source.sound.music.fluidsynth import perform
from assets.source.sound.music.notation import Stroke, read_run
from assets.source.sound.music.score import SCORES
from assets.source.sound.waves import Effect, Rng, Wave, layer, level
from game.content.files import read_table

_CHOICE = re.compile(r"\{(.*?)\}")


class Chime(Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float
    loudness: float
    parts: list[tuple[str, float, str]]  # instrument, gain, notes
    takes: int = 1


def _ring(rng: Rng, chime: Chime) -> Wave:
    beat = 60 / chime.tempo
    parts = []
    for instrument, gain, notes in chime.parts:
        strokes = [
            Stroke(note.beat * beat, note.beats * beat * 0.92, note.key, int(rng.integers(88, 102)))
            for note in read_run(_CHOICE.sub(lambda choice: str(rng.choice(choice[1].split(","))), notes))
        ]
        parts.append((0.0, level(perform(instrument, strokes)), gain))
    return layer(*parts)


def _splash_screen(rng: Rng) -> Wave:
    return layer(
        (0, level(splash(rng, 1.8)), 0.9),
        (0.35, woof(rng, 240), 0.7),
        (0.62, woof(rng, 290), 0.7),
        (1.0, CRITTERS["dustin_squeak"].make(rng), 0.4),
        (1.2, CRITTERS["darlene_squeak"].make(rng), 0.4),
    )


EFFECTS = {
    name: Effect(partial(_ring, chime=chime), chime.loudness, chime.takes)
    for name, chime in read_table(SCORES / "chimes.toml", dict[str, Chime]).items()
} | {"menu_splash": Effect(_splash_screen, -19, takes=1)}
