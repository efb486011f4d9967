"""The studio: plays a film as it will be exported, and takes the buttons that trim it and move its camera."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace as replace_clip

import pygame
from msgspec.structs import replace

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.film.renderer import FilmRenderer
from game.app.navigation.states import AppState
from game.app.screens.screen import Act, Screen
from game.app.studio.free_camera import CLOSEST, FreeCamera
from game.app.studio.moments import moments_in
from game.app.studio.project import Project, time_at
from game.app.studio.strip import HEIGHT, Strip
from game.content.files import ContentError
from game.content.level import Level
from game.core.command import TICK, Vec
from game.core.frame import Frame
from game.core.i18n import phrase, tr
from game.core.maths import clamp
from game.input.bindings import Control
from game.input.device import Press
from game.recording.film import Clip, Film
from game.recording.reader import Recording
from game.ui.kit.palette import CORAL, CREAM, INK
from game.view.camera.split_screen import Lens

SKIP = 0.5  # s
SETTLE = 0.16  # s that the knob must rest before the picture follows a step back, which is slow
WIDEST = 0.5
SHAPE = 16, 9


class Studio(Screen):
    state = AppState.STUDIO

    def __init__(self, context: AppContext, project: Project, open_menu: Callable[["Studio"], None]) -> None:
        super().__init__(context)
        self.project, self._open_menu = project, open_menu
        self.number, self.time = 0, 0.0  # the chosen clip, and seconds from its in point
        self.is_playing = False
        self.camera: FreeCamera | None = None  # while a key is being set
        self._flown: Film | None = None  # the film as it is shown meanwhile
        self._strip, self._renderer = Strip(), FilmRenderer(project.film, pygame.Surface((1, 1)))
        self._picture = pygame.Surface((1, 1))
        self._moved_at, self._is_dragging = -SETTLE, False
        self._moments: dict[Recording, Future[list[int]]] = {}

    @property
    def clip(self) -> Clip:
        return self.project.film.clips[self.number]

    def edit(self, change: Callable[[], object]) -> None:
        """Make a change, and keep the knob on the moment that it showed."""
        recording, position = self.clip.recording, self.clip.position_at(self.time)
        try:
            change()
        except ContentError as error:
            self.context.notices.append((phrase("That cannot be done"), str(error)))
        self.number = min(self.number, len(self.project.film.clips) - 1)
        self.time = time_at(self.clip, position) if self.clip.recording is recording else 0.0

    def go_to_clip(self, number: int) -> None:
        self.number, self.time = number % len(self.project.film.clips), 0.0
        self.context.sound.leave_level()

    def press(self, press: Press) -> None:
        if self.camera:
            self._press_while_flying(press)
        elif any(press.step):
            self._seek(self.time + press.step[0] * SKIP - press.step[1] * TICK)
        elif act := self._buttons().get(press.control):
            act()
        else:
            super().press(press)

    def key(self, key: int) -> None:
        if key == pygame.K_z and pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._undo()

    def click(self, pointer: Vec) -> None:
        self._is_dragging = not self.camera and self._strip.track.inflate(20, 40).collidepoint(pointer)
        if not self.camera and (number := self._strip.clip_at(pointer)) is not None:
            self.go_to_clip(number)
        elif self._is_dragging:
            self.point(pointer, dragging=True)
        else:
            super().click(pointer)

    def right_click(self, pointer: Vec) -> None:
        """Does nothing, as a stray right click must not close the studio."""

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        self._is_dragging &= dragging
        if self.camera:
            self.camera.drag(pointer, self._picture.height / 1080 * self.camera.zoom, dragging=dragging)
        elif self._is_dragging:
            self._seek(time_at(self.clip, self._strip.position_at(pointer[0], self.clip)))

    def close(self) -> None:
        if self.project.trouble:
            self.project.save()
        if self.project.trouble:
            self.context.notices.append((phrase("The film cannot be saved"), self.project.trouble))
        super().close()
        self.project.close()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.camera:
            self.camera.fly(self.context, dt)
        elif self.is_playing:
            self.time += dt
            if self.time >= self.clip.seconds:
                self.is_playing, self.time = self.number + 1 < len(self.project.film.clips), self.clip.seconds
                if self.is_playing:
                    self.go_to_clip(self.number + 1)
        self.context.sound.set_paused(not self.is_playing)

    def draw(self, canvas: Canvas) -> None:
        surface, kit = canvas.surface, canvas.kit
        stage = pygame.Rect(0, 0, surface.width, max(2, surface.height - kit.px(HEIGHT)))
        frame = pygame.Rect((0, 0), self.project.film.size or SHAPE).fit(stage)
        if frame.size != self._picture.size:
            self._picture = pygame.Surface(frame.size, 0, surface)
            self._renderer, self._moved_at = FilmRenderer(self.project.film, self._picture, self._hear), -SETTLE
        if self.age - self._moved_at >= SETTLE:
            self._show()
        surface.fill(INK, stage)
        surface.blit(self._picture, frame)
        self._strip.draw(canvas, self.project.film, self.number, self.clip.position_at(self.time), self._marks())
        self.hotspots += self._strip.draw_offers(canvas, self._offers(kit.glyphs.is_pad))
        if remark := self._remark():
            kit.panel(kit.text(remark, 28, INK, 1200), CREAM, CORAL).draw(surface, midtop=(stage.centerx, kit.px(16)))

    def _show(self) -> None:
        self._renderer.film = self._flown or self.project.film
        lens = Lens(self.camera.zoom, self.camera.pan) if self.camera else None
        try:
            self._renderer.show_clip(self.number, self.time, lens)
        except ContentError as error:  # the recording is damaged further on
            if self.is_playing or not self.context.notices:
                self.context.notices.append((phrase("This one cannot be played"), str(error)))
            self.is_playing, self._moved_at = False, float("inf")

    def _hear(self, frame: Frame, level: Level) -> None:
        if self.is_playing:
            self.context.sound.feed(frame, level)

    def _marks(self) -> list[int]:
        if (recording := self.clip.recording) not in self._moments:
            self._moments[recording] = self.context.loader.submit(moments_in, recording)
        found = self._moments[recording]
        return found.result() if found.done() and not found.exception() else []

    def _remark(self) -> str:
        if self.project.trouble:
            return f"{tr('The film cannot be saved')}: {self.project.trouble}"
        is_inside = -TICK / 2 <= self.time <= self.clip.seconds + TICK / 2
        return "" if is_inside else phrase("This part is not in the film")

    def _buttons(self) -> dict[Control, Act]:
        return {
            Control.JUMP: self._toggle,
            Control.CROUCH: lambda: self.edit(lambda: self.project.begin_at(self.number, self.time)),
            Control.INTERACT: self._end_here,
            Control.SPRAY: self._take_off,
            Control.SWAP: lambda: self.go_to_clip(self.number + 1),
            Control.NOTE: self._undo,
            Control.PAUSE: self._menu,
        }

    def _offers(self, is_pad: bool) -> dict[str, Act | None]:
        if self.camera:
            return {
                phrase("{move} Move"): None,
                phrase("{spray} Closer"): None,
                phrase("{crouch} Further"): None,
                phrase("{jump} Set a key here"): lambda: self._land(keep=True),
                phrase("{quack} Cancel"): lambda: self._land(keep=False),
            }
        buttons = self._buttons()
        return {
            phrase("{move} Seek, step"): None,
            phrase("{jump} Pause") if self.is_playing else phrase("{jump} Play"): self._toggle,
            phrase("{crouch} Begin here"): buttons[Control.CROUCH],
            phrase("{interact} End here"): self._end_here,
            phrase("{spray} Camera") if is_pad else phrase("Camera"): self._take_off,
            phrase("{swap} Next clip"): buttons[Control.SWAP],
            phrase("{note} Undo"): self._undo,
            phrase("{pause} More"): self._menu,
            phrase("{quack} Done"): self.back,
        }

    def _seek(self, time: float) -> None:
        clip, self.is_playing = self.clip, False
        time = clamp(time, time_at(clip, 0), time_at(clip, clip.recording.length - 1))
        self._moved_at = self.age if time < self.time or self.age - self._moved_at < SETTLE else -SETTLE
        self.time = time

    def _toggle(self) -> None:
        self.is_playing, self._moved_at = not self.is_playing, -SETTLE
        if self.is_playing and self.time >= self.clip.seconds:
            self.go_to_clip(self.number + 1)

    def _end_here(self) -> None:
        if self.time <= 0:
            self.context.sound.menu("deny")
        else:
            self.edit(lambda: self.project.end_at(self.number, self.time))

    def _undo(self) -> None:
        self.edit(lambda: self.context.sound.menu("back" if self.project.undo() else "deny"))

    def _menu(self) -> None:
        self.is_playing = False
        self._open_menu(self)

    def _take_off(self) -> None:
        """While the camera flies, the clip is drawn sharp enough for any zoom that it may be given."""
        film, style = self.project.film, self.clip.style
        self.is_playing, self.time, self._moved_at = False, clamp(self.time, 0, self.clip.seconds), -SETTLE
        self.camera = FreeCamera(style.zoom_at(self.time), style.pan_at(self.time), WIDEST)
        unkeyed = tuple(replace(key, zoom=None) for key in style.keys)
        flown = replace_clip(self.clip, style=replace(style, zoom=CLOSEST, keys=unkeyed))
        self._flown = replace_clip(film, clips=(*film.clips[: self.number], flown, *film.clips[self.number + 1 :]))

    def _press_while_flying(self, press: Press) -> None:
        if press.confirms or press.backs_out:
            self._land(keep=press.confirms)

    def _land(self, *, keep: bool) -> None:
        camera, self.camera, self._flown = self.camera, None, None
        self.context.sound.menu("confirm" if keep else "back")
        if camera and keep:
            self.edit(lambda: self.project.key_camera(self.number, self.time, camera.zoom, camera.pan))
