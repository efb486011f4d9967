"""The baked files, and the scores they come from."""

import numpy as np
import pytest
import soundfile

from assets.source.sound.loop_seams import seam_of
from assets.source.sound.music.notation import read_chords, read_phrase
from assets.source.sound.music.score import arrange, tracks
from game.audio.clips import FOLDER, RATE, decode, path_of, take_counts, take_of
from game.audio.output import KEPT
from game.content.tables import load_tables

TRACKS = [f"music/{track}" for track in tracks()]
EFFECTS = [take_of(effect, take) for effect, count in take_counts().items() for take in range(count)]
LOOPS = [
    "paddle",
    "burble",
    "slide",
    "spray_water",
    "spray_drum",
    "spray_scrub",
    "bath",
    "wheel",
    "reel_in",
    "reel_out",
]


def test_the_tables_list_exactly_the_files_there_are():
    listed = {*TRACKS, *EFFECTS, *(f"voices/{stem}" for stem in load_tables().voices)}
    assert {path_of(clip) for clip in listed} == set(FOLDER.rglob("*.ogg"))


def test_a_line_lasts_as_long_as_its_recording():
    for stem, seconds in load_tables().voices.items():
        assert soundfile.info(path_of(f"voices/{stem}")).frames / RATE == pytest.approx(seconds, abs=0.01)


def test_no_effect_is_silent_or_takes_up_all_the_headroom():
    assert [clip for clip in EFFECTS if not 0.01 < np.abs(decode(clip)).max() / 2**15 < 0.45] == []


def test_all_that_is_kept_decoded_fits_in_80_mb():
    music, effects = ([soundfile.info(path_of(clip)).frames for clip in clips] for clips in (TRACKS, EFFECTS))
    assert (sum(sorted(music)[-KEPT["music"] :]) + sum(effects)) * 4 < 80e6


@pytest.mark.parametrize("clip", TRACKS + [take_of(name, 0) for name in LOOPS])
def test_a_loop_comes_round_with_no_click_and_no_gap(clip):
    assert seam_of(decode(clip)).is_clean


def test_a_loop_cut_in_the_wrong_place_or_padded_with_silence_is_noticed():
    hum = (8000 * np.sin(np.arange(RATE + 40) * 2 * np.pi / 160)).astype(np.int16)[:, None]
    assert seam_of(hum).click > 1
    assert seam_of(np.pad(decode("effects/paddle-0"), ((0, 1000), (0, 0)))).gap < 1


@pytest.mark.parametrize("track", tracks())
def test_a_track_is_exactly_as_long_as_its_score(track):
    assert soundfile.info(path_of(f"music/{track}")).frames == round(arrange(track).seconds * RATE)


def test_a_pattern_follows_the_chords():
    notes = read_phrase("R/2 *", read_chords("F | C7/E"), beats=4)
    assert [(note.beat, note.key) for note in notes] == [
        (0, 41), (2, 57), (2, 60), (2, 65), (4, 40), (6, 55), (6, 58), (6, 60), (6, 64),
    ]  # fmt: skip


def test_a_bar_with_a_beat_missing_is_refused():
    with pytest.raises(ValueError, match='"C5/1 D5 E5" has 3 beats, not 4'):
        list(read_phrase("C5/1 D5 E5", read_chords("C"), beats=4))
