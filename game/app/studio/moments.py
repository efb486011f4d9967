"""Picks the moments of play that are worth showing: for the studio's marks, and for a chapter's highlights."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.app.studio.library import new_clip_path, new_cut_list
from game.content.atomic_files import store_new
from game.core import events
from game.core.command import TICK, ticks
from game.core.frame import Frame
from game.recording.cut_list import CutList, WrittenClip
from game.recording.reader import Recording
from game.view.camera.split_screen import Framing

MOST = 5
BEFORE, AFTER = ticks(3), ticks(2)
APART = ticks(20)
LONGEST_SEARCH = ticks(600)  # of a recording, for its marks


def worth_of(frame: Frame) -> int:
    return max(map(_worth, frame.events), default=0)


def _worth(event: events.Event) -> int:
    match event:
        case events.BossHealth(health=0):
            return 6
        case events.Catch(caught=True):
            return 5
        case events.Launched():
            return 4
        case events.KnockedOut():
            return 3
        case events.Reacted(says=says) if says:
            return 2
        case events.QuestDone() | events.SceneChanged(on=True):
            return 1
    return 0


def moments_in(recording: Recording) -> list[int]:
    """Read the whole recording, which is slow. It opens the file anew, so that another thread may run it."""
    with Recording(recording.path) as own:
        beats = zip(range(LONGEST_SEARCH), own.beats(), strict=False)
        return [position for position, beat in beats if worth_of(beat.frame)]


class _Highlight(NamedTuple):
    worth: int
    tick: int
    recording: bytes = b""


class Highlights:
    """Watches a level, and keeps clips of its best moments in memory. Each kind counts less the second time."""

    def __init__(self, clip: Callable[[], bytes]) -> None:
        self._clip = clip
        self._kept: list[_Highlight] = []
        self._coming: _Highlight | None = None
        self._seen = 0  # ticks. What the recorder holds from before these is of another level
        self.film: Path | None = None  # once it has been written

    def __bool__(self) -> bool:
        return bool(self._kept)

    def see(self, frame: Frame) -> None:
        self._seen += 1
        if self._seen > BEFORE and (worth := worth_of(frame)) > (self._coming.worth if self._coming else 0):
            self._coming = _Highlight(worth, frame.tick)
        if (coming := self._coming) and frame.tick >= coming.tick + AFTER:
            self._coming, rivals = None, [it for it in self._kept if coming.tick - it.tick < APART]
            if all(rival.worth < coming.worth for rival in rivals):
                best = self._best([*(it for it in self._kept if it not in rivals), coming])
                self._kept = [it._replace(recording=self._clip()) if it is coming else it for it in best]

    def write(self, level: str) -> CutList:
        """Write the clips, and return a film of them. Raises OSError."""
        clips: list[WrittenClip] = []
        for highlight in self._kept:
            path = store_new(new_clip_path(level), highlight.recording)
            with Recording(path) as recording:
                length = min(BEFORE + AFTER, recording.length - 1)
                start, seconds = round((recording.length - 1 - length) * TICK, 3), round(length * TICK, 3)
            clip = WrittenClip(source=path.name, start=start, length=seconds, framing=Framing.SHARED, hud=False)
            clips.append(replace(clip, cross_fade=0.4) if clips else clip)
        cut_list = new_cut_list(tuple(clips))
        self.film = cut_list.path
        return cut_list

    @staticmethod
    def _best(found: list[_Highlight]) -> list[_Highlight]:
        ranked = sorted(found, key=lambda it: (sum(o.worth == it.worth and o.tick < it.tick for o in found), -it.worth))
        return sorted(ranked[:MOST], key=lambda it: it.tick)
