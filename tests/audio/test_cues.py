"""What is heard when. Each test starts from the chapter's first Frame and changes what it is about."""

import functools
import time
from typing import get_args

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.audio import clips, output
from game.audio.clips import RATE
from game.audio.cue_builder import CueBuilder
from game.audio.cues import MenuCue
from game.audio.mixdown import OfflineSpeakers, mix_down
from game.audio.mixer import Mixer, Volumes
from game.audio.sound import Sound
from game.core.command import TICK, Button, Command, Player
from game.core.events import BossHealth, FishingCue, Landed, Pounded, Quacked, ThingChanged
from game.core.frame import Stream, TalkView
from game.core.moves import MoveState
from game.sim.registry import open_level
from game.sim.world import World

DUSTIN, DARLENE = Player


@functools.cache
def cove():
    return open_level("cove")


@functools.cache
def still():
    """Two ducks far apart in an empty tub."""
    frame = World(cove()).frame
    ducks = tuple(replace(duck, x=5000.0 * n, y=0.0, ground="water") for n, duck in enumerate(frame.ducks))
    return replace(frame, ducks=ducks, things={}, events=(), talk=None)


def with_dustin(**changes):
    return replace(still(), ducks=(replace(still().ducks[0], **changes), still().ducks[1]))


def happening(*events, tick=0, **changes):
    return replace(still(), events=events, tick=tick, **changes)


def saying(speaker, text="Hello there, little ducks!", voice="", since=0):
    return replace(still(), talk=TalkView(DUSTIN, speaker, text, voice, "talk", since, since + 600, (), 0))


def longest_recording():
    return max(cove().tables.voices, key=cove().tables.voices.get)


def effects(cues):
    return [cue.clip.removeprefix("effects/").rsplit("-", 1)[0] for cue in cues.shots]


def hear(*frames):
    director = CueBuilder(cove().tables)
    return [director.hear(frame) for frame in frames]


def romp(ticks):
    """Both ducks mash their buttons in the fight with Dozer."""
    world, rng = World(cove(), at="poolside", variables={"awake": 1}), np.random.default_rng(4)
    for tick in range(ticks):
        if tick % 12 == 0:
            commands = tuple(
                Command.of(rng.uniform((-0.4, -1), 1), hold=rng.integers(32) & ~Button.INTERACT.value) for _ in Player
            )
        yield world.step(commands)


class Listener:
    """Ears at a desk."""

    def __init__(self, music=0.0, effects=0.0, voices=0.0):
        self.tape = OfflineSpeakers()
        self.desk = Mixer(self.tape)
        self.desk.volumes = Volumes(music, effects, voices)
        self.director = CueBuilder(cove().tables)

    def listen(self, frame, seconds):
        """The level of the last quarter of the time. With no Frame, the game stands still."""
        heard = []
        for _ in range(round(seconds / TICK)):
            if frame:
                self.desk.take(self.director.hear(frame))
            self.desk.advance(TICK)
            heard.append(self.tape.roll(RATE // 60))
        return float(np.concatenate(heard[-len(heard) // 4 :]).std())


def test_each_duck_quacks_in_its_own_voice_on_its_own_side():
    (cues,) = hear(happening(Quacked(DUSTIN), Quacked(DARLENE)))
    assert effects(cues) == ["dustin_quack", "darlene_quack"]
    assert cues.shots[0].pan < 0 < cues.shots[1].pan


def test_dustins_quack_is_louder_in_the_left_speaker():
    quiet = [still()] * 20
    quack = mix_down([happening(Quacked(DUSTIN)), *quiet], cove().tables) - mix_down([still(), *quiet], cove().tables)
    left, right = quack.std(axis=0)
    assert left > 2 * right > 0


def test_no_quack_sounds_like_the_one_before():
    takes = [cues.shots[0].clip for cues in hear(*(happening(Quacked(DUSTIN), tick=30 * n) for n in range(30)))]
    assert len(set(takes)) > 3
    assert all(takes[n] != takes[n + 1] for n in range(29))


def test_a_landing_tells_what_was_landed_on_and_how_hard():
    landings = [Landed(DUSTIN, 300, "water"), Landed(DUSTIN, 900, "water"), Landed(DUSTIN, 300, "towel")]
    assert [effects(cues)[0] for cues in hear(*map(happening, landings))] == ["splish", "splash", "land_soft"]


def test_a_duck_goes_under_once_however_it_crawls_about():
    states = [MoveState.CROUCHING, MoveState.CRAWLING, MoveState.CROUCHING, MoveState.IDLE]
    heard = hear(*(replace(with_dustin(state=state), tick=20 * n) for n, state in enumerate(states)))
    assert [effects(cues) for cues in heard] == [["dunk"], [], [], ["surface"]]


def test_a_gate_is_heard_in_the_half_that_is_near_it_and_not_at_all_from_afar():
    by_darlene, nowhere = (hear(happening(ThingChanged(1, "door", "open", x, 0, 0)))[0] for x in (5100, 2500))
    assert by_darlene.shots[0].pan > 0
    assert not nowhere.shots


def test_each_of_dozers_wind_ups_has_its_own_warning_that_carries_across_the_tub():
    attacks = ["slam", "flop", "lick", "bark"]
    heard = hear(*(happening(ThingChanged(1, "dozer", f"{a}_windup", 2500, 0, 0), chased=DUSTIN) for a in attacks))
    assert [effects(cues) for cues in heard] == [[f"dozer_{attack}_windup"] for attack in attacks]
    assert all(cues.shots[0].gain > 0.5 for cues in heard)


def test_ten_ducklings_scattering_at_once_are_no_louder_than_one():
    (cues,) = hear(happening(*(ThingChanged(n, "duckling", "scattered", 0, 0, 0) for n in range(10))))
    assert effects(cues) == ["peep_scared"]


def test_the_victory_fanfare_waits_for_the_last_of_the_mud():
    washing, washed = hear(happening(BossHealth(1, 60), chased=DUSTIN), happening(BossHealth(0, 60), tick=9))
    assert (effects(washing), effects(washed)) == (["scrubbed"], ["victory"])


def test_the_spray_is_heard_for_as_long_as_it_is_held():
    ears = Listener(effects=1)
    spraying = ears.listen(with_dustin(stream=Stream(0, 0, 0, "water")), 1)
    assert ears.listen(still(), 1) < spraying / 2


def test_the_music_follows_what_the_ducks_are_doing():
    fishing = with_dustin(state=MoveState.FISH_WAITING)
    heard = hear(still(), fishing, replace(fishing, chased=DARLENE), replace(still(), complete=True))
    assert [cues.music for cues in heard] == ["exploring", "fishing", "dozer", None]


def test_one_tune_fades_into_the_next_with_no_hole_between():
    ears = Listener(music=1)
    before = ears.listen(still(), 4)
    assert min(ears.listen(replace(still(), chased=DUSTIN), 0.4) for _ in range(6)) > before / 3


@pytest.mark.parametrize("why", ["speech", "pause"])
def test_the_music_steps_back_and_returns(why):
    plain, lowered = Listener(music=1), Listener(music=1)
    plain.listen(still(), 2), lowered.listen(still(), 2)
    lowered.desk.set_paused(why == "pause")
    assert lowered.listen(saying("grandma") if why == "speech" else None, 1) < plain.listen(still(), 1) / 2
    lowered.desk.set_paused(False)
    assert lowered.listen(still(), 2) == pytest.approx(plain.listen(still(), 2))


def test_skipping_a_line_stops_its_voice():
    ears = Listener(voices=1)
    assert ears.listen(saying("grandma", voice=longest_recording()), 2) > 0.01
    assert ears.listen(still(), 0.2) == 0


def test_a_paused_line_goes_on_from_where_it_was():
    line = saying("grandma", voice=longest_recording())
    straight, paused = Listener(voices=1), Listener(voices=1)
    straight.listen(line, 1), paused.listen(line, 1)
    paused.desk.set_paused(True)
    assert paused.listen(None, 1) == 0
    paused.desk.set_paused(False)
    assert paused.listen(line, 1) == straight.listen(line, 1) > 0


@pytest.mark.parametrize(
    ("speaker", "babble", "sounds"), [("pip", "duckling", 7), ("dozer", "dozer", 4), ("a_stranger", "neighbour", 7)]
)
def test_a_line_with_no_recording_is_babbled(speaker, babble, sounds):
    heard = hear(*(replace(saying(speaker, voice="never-baked"), tick=tick) for tick in range(200)))
    assert [cues.say.clip.rsplit("-", 1)[0] for cues in heard if cues.say] == [f"effects/babble_{babble}"] * sounds


def test_leaving_a_level_silences_it():
    ears = Listener(1, 1, 1)
    ears.listen(saying("grandma", voice=longest_recording()), 1)
    ears.desk.leave_level()
    assert ears.listen(None, 2.5) == 0


def test_the_same_frames_give_the_same_cues():
    frames = list(romp(300))
    assert hear(*frames) == hear(*frames)


@pytest.mark.slow
def test_a_wild_fight_does_not_clip():
    frames = list(romp(1500))
    assert any(frame.chased for frame in frames)
    assert 0.2 < np.abs(mix_down(frames, cove().tables)).max() < 1


def test_both_ducks_pounding_buttons_at_once_does_not_clip():
    blows = [event for duck in Player for event in (Landed(duck, 900, "towel"), Pounded(duck, 200), Quacked(duck))]
    buttons = [ThingChanged(n, "button", "on", 5000 * n, 0, 0) for n in range(2)]
    frames = [happening(*blows, *buttons, tick=tick) if tick % 40 == 0 else happening(tick=tick) for tick in range(240)]
    assert np.abs(mix_down(frames, cove().tables)).max() < 1


def test_every_effect_that_is_asked_for_by_name_is_baked():
    rows = [row for states in cove().tables.sounds.values() for row in states.values()]
    asked = {effect for row in rows for effect in (*row.enter, row.repeat, row.loop) if effect}
    asked |= {f"menu_{cue}" for cue in get_args(MenuCue)}
    asked |= {f"fish_{cue}" for cue in get_args(FishingCue.__annotations__["cue"])}
    for state in MoveState:
        for ground in ("water", "goo", "towel", "soap"):
            asked |= set(effects(hear(with_dustin(state=state, ground=ground))[0]))
    assert asked <= clips.take_counts().keys()


def channels_become_busy(sound):
    """Clips are decoded in the background, so this gives them time."""
    for _ in range(3000):
        sound.update(TICK)
        if pygame.mixer.get_busy():
            return True
        time.sleep(0.01)
    return False


def test_the_title_tune_reaches_the_sound_card():
    sound = Sound()
    sound.play_title()
    assert channels_become_busy(sound)
    sound.close()


@pytest.mark.preloads
def test_a_missing_file_is_reported_and_the_rest_plays_on(monkeypatch, caplog):
    real = clips.path_of
    monkeypatch.setattr(clips, "path_of", lambda clip: real(clip.replace("menu_move", "lost")))
    speakers = output.SoundCard()
    for _ in range(3000):
        if speakers.play(0, "effects/splash-0", False, (1, 1)) and "menu_move-0 stays silent" in caplog.text:
            break
        time.sleep(0.01)
    assert "menu_move-0 stays silent" in caplog.text
    assert not speakers.play(1, "effects/menu_move-0", False, (1, 1))
    speakers.close()


def test_with_no_sound_card_the_game_plays_on_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sound = Sound()
    sound.play_title()
    sound.menu("confirm")
    sound.feed(happening(Quacked(DUSTIN)), cove())
    sound.set_paused(True)
    sound.update(TICK)
    sound.leave_level()
    sound.close()
    assert pygame.mixer.get_init() is None
