"""A place in a recording, and the picture of it."""

from game.recording.reader import Recording
from game.ui.game_view import GameView


class Playhead:
    def __init__(self, recording: Recording, position: int, size: tuple[int, int]) -> None:
        """Slow, as it paints the first view."""
        self.recording = recording
        self.last = recording.length - 1
        self.size = size
        self.seek(position)
        self.view.renderer.prepare()

    def seek(self, position: int) -> None:
        self.position = min(max(0, position), self.last)
        self._take = self.recording.take_at(self.position)
        self.level = self.recording.level(self._take)
        self.view = GameView(self.level, self.size)
        for frame in self.recording.run_up(self.position):
            self.frame = frame
            self.view.feed(frame)
        self._beats = self.recording.beats(self.position + 1)

    def advance(self) -> bool:
        """False at the end."""
        if not (beat := next(self._beats, None)):
            return False
        if beat.take is self._take:
            self.position, self.frame = beat.position, beat.frame
            self.view.feed(beat.frame)
        else:
            self.seek(beat.position)
        return True
