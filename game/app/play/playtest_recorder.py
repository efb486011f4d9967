"""Records all play, and lets one button add notes and save clips."""

import sys
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from game.app.context import AppContext
from game.app.play.banners import Banners
from game.app.studio.library import new_clip_path
from game.content.atomic_files import store_new
from game.core.command import Player
from game.core.frame import Frame
from game.core.i18n import phrase, tr
from game.core.paths import user_folder
from game.input.bindings import Control
from game.input.device import Device
from game.recording.chunk_contents import NoteKind
from game.recording.recorder import Recorder
from game.sim.world import World

CHOICES: dict[str, NoteKind | None] = {
    phrase("Confusing"): NoteKind.CONFUSING,
    phrase("Too hard"): NoteKind.TOO_HARD,
    phrase("Bug"): NoteKind.BUG,
    phrase("Fun"): NoteKind.FUN,
    phrase("Never mind"): None,
}
SETTLE = 2.0  # seconds after the last tap at which a note is kept
HOLD = 0.7  # seconds that the first press must last to save a clip instead


@dataclass
class PendingNote:
    """Holds a note whose kind is still being tapped out."""

    device: Device
    frame: Frame  # of the first press, which is when and where it happened
    taps: int = 1
    untouched: float = 0.0  # seconds since the last tap

    @property
    def label(self) -> str:
        return list(CHOICES)[(self.taps - 1) % len(CHOICES)]


class PlaytestRecorder:
    def __init__(self, context: AppContext, on_disk: Recorder | None = None) -> None:
        """With no recorder of the caller's, only the last 30 s are kept, in memory."""
        self.recorder = on_disk or Recorder(None)
        self.banners = Banners()
        self.pending_notes: dict[Player, PendingNote] = {}
        self._context = context
        self._is_on_disk = on_disk is not None
        self._level_name = ""
        self._clips: list[tuple[Player, str, Future[Path]]] = []

    def begin(self, world: World) -> None:
        self.keep_notes()
        self._level_name = world.level.name
        self.recorder.begin(world)

    def tap(self, player: Player, device: Device, frame: Frame) -> None:
        if pending := self.pending_notes.get(player):
            pending.taps, pending.untouched = pending.taps + 1, 0.0
        else:
            self.pending_notes[player] = PendingNote(device, frame)
        self._context.sound.menu("move")

    def update(self, dt: float) -> None:
        self.banners.update(dt)
        for player, pending in list(self.pending_notes.items()):
            pending.untouched += dt
            if pending.taps == 1 and pending.untouched >= HOLD and pending.device.holds(Control.NOTE):
                del self.pending_notes[player]
                self._save_clip(player, phrase("The last 30 seconds are saved in Clips"))
            elif pending.untouched >= SETTLE:
                self._keep(player)
        if self._clips and self._clips[0][2].done():
            self._announce(*self._clips.pop(0))
        if self._is_on_disk and (trouble := self.recorder.trouble):
            self._is_on_disk = False
            print(trouble, file=sys.stderr)
            for player in Player:
                self.banners.show(player, phrase("The recording has stopped: it cannot be written"), seconds=6)

    def keep_notes(self) -> None:
        for player in list(self.pending_notes):
            self._keep(player)

    def close(self) -> None:
        self.keep_notes()
        self.recorder.close()
        for clip in self._clips:
            self._announce(*clip)

    def _keep(self, player: Player) -> None:
        pending = self.pending_notes.pop(player)
        if (kind := CHOICES[pending.label]) is None:
            return
        self.recorder.note(player, kind, frame=pending.frame)
        if self._is_on_disk:
            self.banners.show(player, tr("Noted: {kind}", kind=tr(pending.label)))
        else:  # or the note would be gone in half a minute
            self._save_clip(player, tr("Noted: {kind}. A clip is saved with it", kind=tr(pending.label)))

    def _save_clip(self, player: Player, news: str) -> None:
        path = new_clip_path(self._level_name)
        self._clips.append((player, news, self._context.writer.submit(store_new, path, self.recorder.clip())))

    def _announce(self, player: Player, news: str, written: Future[Path]) -> None:
        try:
            print(f"Saved {written.result()}", file=sys.stderr)
        except OSError as error:
            news = tr("The clip cannot be saved: {reason}", reason=error.strerror)
            print(f"{user_folder() / 'clips'}: {news}.", file=sys.stderr)
        self.banners.show(player, news)
