"""What should be heard after one tick. A clip is a file under assets/sound, named without its ending."""

from typing import Literal, TypeAlias

from msgspec import Struct

MenuCue: TypeAlias = Literal["move", "confirm", "back", "join", "leave", "deny", "pause", "splash", "results"]


class Noise(Struct, frozen=True):
    """An effect, before one of its takes is picked."""

    effect: str
    gain: float = 1.0  # 1 is as baked, and the most there can be
    pan: float = 0.0  # -1 is the left speaker alone


class SoundCue(Struct, frozen=True):
    clip: str
    gain: float = 1.0
    pan: float = 0.0


class Cues(Struct, frozen=True):
    shots: tuple[SoundCue, ...]  # start now and ring out
    loops: dict[str, SoundCue]  # by who makes them; each sounds for as long as it is listed
    music: str | None
    is_theme: bool  # the music is the level's own
    say: SoundCue | None  # starts now, and cuts off what was being said
    hush: bool  # the line is over or was skipped
    talking: bool  # a conversation is on, so all else steps back
