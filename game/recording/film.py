"""Declares what a video shows: clips, one after another. A plain video is a film of one clip."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.core.command import TICK, TICKS_PER_SECOND, Vec
from game.core.maths import smoothstep
from game.recording.reader import Recording
from game.view.camera.split_screen import Framing

MOST_KEYS = 200

Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=86_400)]
Speed: TypeAlias = Annotated[float, Meta(ge=0.05, le=8)]
Zoom: TypeAlias = Annotated[float, Meta(ge=0.3, le=3)]
Volume: TypeAlias = Annotated[float, Meta(ge=0, le=4)]
Offset: TypeAlias = Annotated[float, Meta(ge=-100_000, le=100_000)]
Words: TypeAlias = Annotated[str, Meta(max_length=300)]


class Key(Struct, frozen=True, omit_defaults=True):
    """Holds a key frame. Each value moves between the keys that set it."""

    time: Seconds  # into the clip, on screen
    zoom: Zoom | None = None
    pan: tuple[Offset, Offset] | None = None  # map px
    speed: Speed | None = None


class Style(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Says how a clip looks and sounds."""

    framing: Framing = Framing.SPLIT
    hud: bool = True
    pads: bool = False
    focus: str = ""  # an object to look at, in place of the ducks
    zoom: Zoom = 1.0
    pan: tuple[Offset, Offset] = (0.0, 0.0)
    speed: Speed = 1.0
    keys: Annotated[tuple[Key, ...], Meta(max_length=MOST_KEYS)] = ()
    caption: Words = ""
    caption_at: Literal["top", "bottom"] = "bottom"
    logo: bool | str = False  # the game's, or a picture file
    title: Words = ""
    blur: bool = False
    cross_fade: Annotated[float, Meta(ge=0, le=10)] = 0.0  # s for which the clip before plays on, fading away
    fade_in: Seconds = 0.0
    fade_out: Seconds = 0.0
    fade_colour: Literal["black", "white"] = "black"
    effects: Volume = 1.0
    voices: Volume = 1.0

    def zoom_at(self, time: float) -> float:
        return _eased([(key.time, key.zoom) for key in self.keys if key.zoom], time, self.zoom)

    def pan_at(self, time: float) -> Vec:
        x, y = (
            _eased([(key.time, key.pan[axis]) for key in self.keys if key.pan], time, self.pan[axis]) for axis in (0, 1)
        )
        return x, y

    def speed_at(self, time: float) -> float:
        return self.played_by(time + TICK) - self.played_by(time) if time >= 0 else 1.0

    def played_by(self, time: float) -> float:
        """Returns the ticks of play that have gone by.

        Speed runs straight from key to key, so this adds up trapezoids.
        """
        keys = [(key.time, key.speed) for key in self.keys if key.speed] or [(0.0, self.speed)]
        points, played = [(0.0, keys[0][1]), *keys, (max(time, keys[-1][0]), keys[-1][1])], 0.0
        for (start, early), (end, late) in pairwise(points):
            if (span := min(time, end) - start) > 0:
                played += span * (early + (late - early) * span / (end - start) / 2)
        return round(played * TICKS_PER_SECOND, 6)  # a whole tick must not come out a hair short


def _eased(keys: list[tuple[float, float]], time: float, unkeyed: float) -> float:
    for (start, early), (end, late) in pairwise(keys):
        if time < end:
            return early + (late - early) * smoothstep((time - start) / (end - start))
    return keys[-1][1] if keys else unkeyed


@dataclass(frozen=True, eq=False)
class Clip:
    recording: Recording
    start: int  # a position in it
    length: int  # ticks on screen
    style: Style
    logo: bytes = b""  # the picture file that its style names

    @property
    def seconds(self) -> float:
        return self.length * TICK

    def position_at(self, time: float) -> float:
        played = self.style.played_by(time) if time >= 0 else round(time * TICKS_PER_SECOND, 6)
        return max(0, min(self.start + played, self.recording.length - 1))

    def faded(self, time: float) -> float:
        """Returns 1 when the clip is in full view, and 0 when it has faded away."""
        if time < 0:  # as the studio may look
            return 1.0
        fades = (time, self.style.fade_in), (self.seconds - time, self.style.fade_out)
        return min(smoothstep(within / fade) if fade else 1.0 for within, fade in fades)


@dataclass(frozen=True)
class Music:
    """Puts one tune under the whole film, in place of the game's own."""

    file: Path
    start: float = 0.0
    volume: float = 1.0
    fade_in: float = 0.0
    fade_out: float = 0.0


@dataclass(frozen=True)
class Film:
    clips: tuple[Clip, ...]
    music: Music | Literal["as in play", "none"] = "as in play"
    size: tuple[int, int] | None = None
    fps: int | None = None

    @cached_property
    def cuts(self) -> list[int]:
        """Returns the tick of the film on which each clip begins, and its end."""
        return list(accumulate((clip.length for clip in self.clips), initial=0))

    @property
    def length(self) -> int:
        return self.cuts[-1]

    def clip_at(self, tick: float) -> tuple[int, float]:
        """Returns the number of the clip on screen, and how many seconds it has been."""
        number = min(bisect_right(self.cuts, tick), len(self.clips)) - 1
        return number, (tick - self.cuts[number]) * TICK
