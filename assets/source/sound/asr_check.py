"""Counts the words of a baked line that a speech recogniser gets wrong."""

import functools
import hashlib
from collections.abc import Callable
from typing import NamedTuple

import jiwer
import numpy as np
import torch
from numpy.typing import NDArray
from platformdirs import user_cache_path
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from assets.source.sound.waves import Wave
from game.audio.clips import RATE

MODEL = "openai/whisper-small"
MODEL_RATE = 16_000
LEAD_IN = RATE // 3  # samples of silence, as before a line in play


class Heard(NamedTuple):
    text: str
    errors: int  # words changed, dropped or added
    words: int


@functools.cache
def _whisper() -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
    logging.set_verbosity_error()
    torch.set_num_threads(1)
    return WhisperProcessor.from_pretrained(MODEL), WhisperForConditionalGeneration.from_pretrained(MODEL)


def listen(wave: Wave, text: str) -> Heard:
    """The recogniser is told nothing of the text, not even the names in it."""
    heard = _transcript(signal.resample_poly(np.pad(wave, LEAD_IN), MODEL_RATE, RATE).astype(np.float32))
    plain: Callable[[str], str] = _whisper()[0].tokenizer.normalize
    expected = plain(text) or text.lower()
    result = jiwer.process_words(expected, plain(heard) if plain(text) else heard.lower())
    return Heard(heard, result.substitutions + result.deletions + result.insertions, len(expected.split()))


def _transcript(sound: NDArray[np.float32]) -> str:
    """A line takes seconds to hear, so what was heard is kept."""
    note = user_cache_path("duckies", ensure_exists=True) / hashlib.sha256(MODEL.encode() + sound.tobytes()).hexdigest()
    if not note.exists():
        processor, model = _whisper()
        features = processor(sound, sampling_rate=MODEL_RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=80)
        note.write_text(processor.batch_decode(tokens, skip_special_tokens=True)[0].strip(), encoding="utf-8")
    return note.read_text(encoding="utf-8")
