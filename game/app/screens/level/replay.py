"""Shows a recording, with a timeline to seek on."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.play.banners import put_in_half
from game.app.screens.screen import Act, Screen
from game.app.timestep import Timestep
from game.app.widgets.note_picker import note_chip
from game.app.widgets.timeline import Timeline, above_timeline
from game.core.command import TICK, Vec, ticks
from game.core.i18n import phrase
from game.input.bindings import Control
from game.input.device import Press
from game.recording.playback import Playhead
from game.ui.kit.palette import CREAM, DUCK
from game.ui.names import name_of

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8)
SKIP = ticks(5)
LEAD_UP = ticks(3)  # shown before a note
NOTE_STAYS = ticks(3)
SETTLE = 0.16  # seconds that the knob must rest before the picture follows, which is longer than a held key's repeat


class Replay(Screen):
    state = AppState.REPLAYING

    def __init__(self, context: AppContext, playhead: Playhead, leave: Act, film: Callable[[Path, int], None]) -> None:
        """`film` opens the studio on a recording, at a position."""
        super().__init__(context)
        self.playhead = playhead
        self.timeline = Timeline(playhead.recording)
        self.is_paused = False
        self.speed: float = 1
        self._leave, self._film = leave, film
        self._timestep = Timestep()
        self._undrawn = 0.0
        self._sought: int | None = None  # where the knob is, until the picture gets there
        self._sought_at = 0.0
        self._is_dragging = False

    def press(self, press: Press) -> None:
        across, down = press.step
        if across:
            self._seek(self._knob + across * SKIP)
        elif down and not press.repeated:
            self._change_speed(-down)
        elif press.confirms:
            self._toggle()
        elif press.control in (Control.INTERACT, Control.CROUCH):
            self._go_to_note(1 if press.control is Control.INTERACT else -1)
        elif press.control is Control.SWAP:
            self._to_the_studio()
        elif press.control is Control.SPRAY:
            self._step(1)
        else:
            super().press(press)

    def key(self, key: int) -> None:
        if key in (pygame.K_HOME, pygame.K_END):
            self._seek(self.playhead.last * (key == pygame.K_END))
        elif key in (pygame.K_COMMA, pygame.K_PERIOD):
            self._step(1 if key == pygame.K_PERIOD else -1)

    def click(self, pointer: Vec) -> None:
        self._is_dragging = False
        if (noted := self.timeline.note_at(pointer)) is not None:
            self._seek(noted - LEAD_UP)
        elif self.timeline.track_area.collidepoint(pointer):
            self._is_dragging = True
            self.point(pointer, dragging=True)
        elif pointer[1] < self.playhead.size[1]:
            self._toggle()
        else:
            super().click(pointer)

    def right_click(self, pointer: Vec) -> None:
        """Does nothing, as a stray right click must not close the window."""

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        self._is_dragging &= dragging
        if self._is_dragging:
            self._seek(self.timeline.position_at(pointer[0]))

    def close(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._sought is not None and self.age - self._sought_at >= SETTLE:
            self.context.sound.leave_level()
            self.playhead.seek(self._sought)
            self._sought, self._undrawn = None, 1.0  # the panels are to be where they were, not on their way in
        elif self._sought is None and not self.is_paused:
            self._undrawn += dt * self.speed
            for _ in range(self._timestep.ticks_due(dt * min(1, self.speed)) * round(max(1, self.speed))):
                self._advance()
        self.context.sound.set_paused(self.is_paused or self.speed != 1)

    def draw(self, canvas: Canvas) -> None:
        playhead = self.playhead
        playhead.size = above_timeline(canvas.surface.size)
        above = Canvas(canvas.surface.subsurface((0, 0), playhead.size), canvas.kit)
        playhead.view.view_as(self.context.settings.viewing)
        playhead.draw(above.surface, 1.0 if self.is_paused else self._timestep.blend, self._undrawn)
        self._undrawn = 0.0
        kit = canvas.kit
        for position, note in playhead.recording.notes:
            if 0 <= playhead.position - position < NOTE_STAYS:
                words = kit.row(kit.text(f"{name_of(note.player)}:", 32), note_chip(kit, note.kind.capitalize()))
                pane = playhead.view.renderer.own_half(note.player)
                put_in_half(above, kit.panel(words, CREAM, DUCK[note.player]), 1, pane)
        offers: dict[str, Act | None] = {
            phrase("{move} Seek, speed"): None,
            phrase("{jump} Play") if self.is_paused else phrase("{jump} Pause"): self._toggle,
            phrase("{spray} Step") if kit.glyphs.is_pad else phrase(", . Step"): lambda: self._step(1),
        }
        if playhead.recording.notes:
            offers[phrase("{crouch} {interact} Notes")] = lambda: self._go_to_note(1)
        offers[phrase("{swap} Studio")] = self._to_the_studio
        offers[phrase("{quack} Quit")] = self.back
        self.hotspots += self.timeline.draw(
            canvas, self._knob, playhead.level.title, self.is_paused, self.speed, offers
        )
        self.hotspots += [(self.timeline.button, self._toggle), (self.timeline.speed_tab, self._cycle_speed)]

    @property
    def _knob(self) -> int:
        return self.playhead.position if self._sought is None else self._sought

    def _advance(self) -> None:
        if self.playhead.position == self.playhead.last:
            self.is_paused = True
            return
        self.playhead.advance_to(self.playhead.position + 1)
        if self.speed == 1 and not self.is_paused:
            self.context.sound.feed(self.playhead.frame, self.playhead.level)

    def _seek(self, position: int) -> None:
        self._sought, self._sought_at = min(max(0, position), self.playhead.last), self.age

    def _step(self, step: int) -> None:
        self.is_paused = True
        if step > 0 and self._sought is None:
            self._advance()
            self._undrawn += TICK
        else:
            self._seek(self._knob + step)

    def _to_the_studio(self) -> None:
        self.is_paused = True
        self._film(self.playhead.recording.path, self._knob)

    def _toggle(self) -> None:
        self.is_paused = not self.is_paused
        if not self.is_paused and self._knob == self.playhead.last:
            self._seek(0)

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[min(max(0, SPEEDS.index(self.speed) + step), len(SPEEDS) - 1)]
        self.context.sound.leave_level()  # or a line would be taken up again where it no longer belongs

    def _cycle_speed(self) -> None:
        self._change_speed(1 if self.speed < SPEEDS[-1] else -len(SPEEDS))

    def _go_to_note(self, step: int) -> None:
        """Going back skips a note whose lead-up has only just begun, so that pressing again goes further."""
        starts = sorted(max(0, position - LEAD_UP) for position, _ in self.playhead.recording.notes)
        ahead = [start for start in starts if start > self._knob]
        behind = [start for start in reversed(starts) if start < self._knob - ticks(1)]
        if found := (ahead if step > 0 else behind):
            self._seek(found[0])
        else:
            self.context.sound.menu("deny")
