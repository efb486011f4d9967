"""Measures what was baked: the loops' seams, the mix of each chapter, and how well the lines are understood."""

from collections import Counter

import numpy as np
from scipy import signal

from assets.source.sound.asr_check import listen
from assets.source.sound.bake_effects import EFFECTS
from assets.source.sound.encode import loudness
from assets.source.sound.loop_seams import seam_of
from assets.source.sound.voice_lines import lines
from game.audio.clips import FOLDER, RATE, decode, path_of, take_of
from game.audio.mixdown import mix_down
from game.bots.pair import BotPair
from game.content.maps.loading import chapters
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bot_run import bot_frames

LOUDNESS = (-24, -18)  # LUFS
TRUE_PEAK = -1.0  # dB
WORD_ERROR_RATE = 0.08


def passes() -> bool:
    verdicts = [_seams_are_clean(), *map(_mix_is_sound, chapters()), _lines_are_understood()]
    print("passed" if all(verdicts) else "FAILED")
    return all(verdicts)


def _seams_are_clean() -> bool:
    clips = [f"music/{path.stem}" for path in sorted((FOLDER / "music").glob("*.ogg"))]
    clips += [take_of(name, 0) for name, effect in EFFECTS.items() if effect.looped]
    seams = {clip: seam_of(decode(clip)) for clip in clips}
    for clip, seam in seams.items():
        print(f"seam  {clip:24} click {seam.click:.2f}  gap {seam.gap:.2f}")
    return all(seam.is_clean for seam in seams.values())


def _mix_is_sound(chapter: str) -> bool:
    level = open_level(chapter)
    world = World(level)
    mix = mix_down(bot_frames(world, BotPair(level)), level.tables, level.music).astype(np.float64)
    stretches = [mix[start : start + 3 * RATE] for start in range(0, len(mix), 2 * RATE)]
    true_peak = 20 * np.log10(max(np.abs(signal.resample_poly(stretch, 4, 1)).max() for stretch in stretches))
    whole, short_term = loudness(mix), [loudness(stretch) for stretch in stretches[:-1]]
    if not world.frame.complete:
        print(f"mix   the bots did not finish {level.name}")
    print(
        f"mix   {chapter:7}{len(mix) / RATE:.0f} s  {whole:.1f} LUFS"
        f"  3 s stretches {min(short_term):.1f} to {max(short_term):.1f}"
        f"  true peak {true_peak:.1f} dB  clipped samples {np.count_nonzero(np.abs(mix) >= 1)}"
    )
    return world.frame.complete and bool(LOUDNESS[0] <= whole <= LOUDNESS[1] and true_peak <= TRUE_PEAK)


def _lines_are_understood() -> bool:
    errors: Counter[str] = Counter()
    words: Counter[str] = Counter()
    for line in lines():
        clip = f"voices/{line.stem}"
        if not path_of(clip).exists():
            print(f"line  {line.stem} has no recording. Bake the voices.")
            return False
        heard = listen(decode(clip)[:, 0] / 2**15, line.text)
        errors[line.speaker] += heard.errors
        words[line.speaker] += heard.words
        if heard.errors:
            print(f"line  {line.stem}  {heard.errors}/{heard.words}\n      said  {line.text}\n      heard {heard.text}")
    for speaker, count in words.items():
        print(f"words {speaker:8} {errors[speaker]}/{count}")
    print(f"words all      {errors.total()}/{words.total()} = {errors.total() / words.total():.1%}")
    return errors.total() <= WORD_ERROR_RATE * words.total()
