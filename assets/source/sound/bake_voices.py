"""Bakes the synthetic voices: Piper reads a line, and Praat moves it to the character's pitch."""

import json
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import parselmouth
import soundfile
from huggingface_hub import hf_hub_download
from parselmouth.praat import call, run
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy import signal

from assets.source.sound.encode import ClipWriter, gain_of, limit, loudness, seed_of, trim
from assets.source.sound.voice_lines import Line, Voice, lines
from assets.source.sound.waves import Wave, band, layer, room, samples
from game.audio.clips import RATE, path_of
from game.core.paths import ASSETS

LOUDNESS = -18.0
CEILING = -6.0
SENTENCE_GAP = 0.22  # seconds
PITCH_RANGE = (60, 650)  # Hz


def record(line: Line) -> Wave:
    seed = seed_of(f"{line.stem} {line.take}")
    wave = _retune(_read_aloud(line, seed), line.voice, seed)
    wave = band(layer((0, wave, 1), (0.0017, wave, line.voice.tin)), 70, 11_000)
    wave = trim(room(wave, seconds=0.3, wet=0.06), floor=-50)
    for _ in range(2):  # limiting takes some loudness away, and the second round gives it back
        wave = limit(wave * gain_of(LOUDNESS - loudness(wave)), CEILING)
    return wave


def bake() -> None:
    writer = ClipWriter("voices", compression=0.8)
    rows = []
    for line in lines():
        clip = f"voices/{line.stem}"
        writer.keep(clip, repr((line, LOUDNESS, CEILING, SENTENCE_GAP)).encode(), partial(record, line))
        rows.append(f"{json.dumps(line.stem)} = {soundfile.info(path_of(clip)).duration:.2f}\n")
    writer.finish()
    heading = "# Seconds of each recorded line. Written by the voice bake.\n"
    (ASSETS / "tables" / "voices.toml").write_text(heading + "".join(rows))


def _load(model: str, seed: int) -> PiperVoice:
    """A session draws its noise from the seed it was made with. With one for each line, no line depends on another."""
    locale, name, quality = model.split("-")
    file = f"{locale[:2]}/{locale}/{name}/{quality}/{model}.onnx"
    weights, settings = (hf_hub_download("rhasspy/piper-voices", file + ending) for ending in ("", ".json"))
    onnxruntime.set_seed(seed)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # costs more than it saves
    config = PiperConfig.from_dict(json.loads(Path(settings).read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(weights, options), config)


def _read_aloud(line: Line, seed: int) -> Wave:
    """Read slowly and played back fast, a voice comes from a smaller head, with nothing smeared."""
    piper, voice = _load(line.voice.model, seed), line.voice
    manner = SynthesisConfig(length_scale=1 / (voice.pace * voice.size), noise_scale=0.55, noise_w_scale=0.6)
    rate = round(piper.config.sample_rate / voice.size / 100) * 100
    pieces = []
    for sentence in piper.synthesize(line.spoken, manner):
        pieces.append(trim(signal.resample_poly(sentence.audio_float_array, RATE, rate), floor=-42))
        pieces.append(np.zeros(samples(SENTENCE_GAP)))
    return np.concatenate(pieces)


def _retune(wave: Wave, voice: Voice, seed: int) -> Wave:
    run(f"random_initializeWithSeedUnsafelyButPredictably({seed})")
    manipulation = call(parselmouth.Sound(wave, RATE), "To Manipulation", 0.01, *PITCH_RANGE)
    tune = call(manipulation, "Extract pitch tier")
    points = range(1, call(tune, "Get number of points") + 1)
    middle = np.median([call(tune, "Get value at index", point) for point in points])
    # The bounds keep a mistaken octave in the analysis from becoming a shriek.
    swing = f"min(1.7, max(0.62, (self / {middle}) ^ {voice.lilt}))"
    call(tune, "Formula", f"{voice.pitch} * {swing} * (1 + {voice.quaver} * sin(2 * pi * 6 * x))")
    call([tune, manipulation], "Replace pitch tier")
    return np.asarray(call(manipulation, "Get resynthesis (overlap-add)").values[0])
